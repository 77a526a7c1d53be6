"""The entry point of the program, as a process of its own."""

import gc

from praatlike.numerics.parallel import keep_freed_memory, limits_blas
from praatlike.tools.process import exit_on_termination, hidden, limit_to_one_thread


def run() -> int:
    # Scripts make few cycles, and looking for them often would cost a tenth of a short run.
    gc.set_threshold(200_000, 10, 10)
    # The matrices here are small enough for one thread, and several that spin while they wait for
    # each other are three times slower on a busy machine.
    limit_to_one_thread(["OPENBLAS_NUM_THREADS"])
    limits_blas.set(False)
    keep_freed_memory()
    try:
        with hidden("regex"):  # lark would import it for an option that we do not use.
            import lark  # noqa: F401
        from praatlike.tools.cli import main
    except KeyboardInterrupt:
        return 130
    with exit_on_termination():
        status = main()
    gc.freeze()  # The process is about to end: nothing is worth collecting.
    return status


if __name__ == "__main__":
    raise SystemExit(run())
