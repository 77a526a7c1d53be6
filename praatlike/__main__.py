"""The entry point of the program, as a process of its own."""

import gc


def run() -> int:
    # Scripts make few cycles, and looking for them often would cost a tenth of a short run.
    gc.set_threshold(200_000, 10, 10)
    try:
        from praatlike.cli import main
    except KeyboardInterrupt:
        return 130
    status = main()
    gc.freeze()  # The process is about to end: nothing is worth collecting.
    return status


if __name__ == "__main__":
    raise SystemExit(run())
