# Sourced by the other scripts: makes .venv if need be, installs the checkout into it, and puts it
# first on PATH. Usage: prepare [EXTRA,EXTRA]

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

find_python() {
    local name
    for name in ${PYTHON:-} python3 python python3.14 python3.13 python3.12 python3.11; do
        if "$name" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
            echo "$name"
            return
        fi
    done
    echo "praatlike needs Python 3.11 or later. Install it, or set PYTHON to its path." >&2
    return 1
}

prepare() {
    local extras=${1:-} venv="$root/.venv" python bin stamp
    if [ ! -e "$venv/.made" ]; then
        python=$(find_python)
        echo "Making .venv" >&2
        "$python" -m venv "$venv"
        touch "$venv/.made"
    fi
    bin="$venv/bin"
    [ -d "$bin" ] || bin="$venv/Scripts"
    export PATH="$bin:$PATH"
    stamp="$venv/.installed-$extras"
    if [ ! -e "$stamp" ] || [ "$root/pyproject.toml" -nt "$stamp" ]; then
        echo "Installing praatlike and what it needs" >&2
        (cd "$root" && python -m pip install --quiet --disable-pip-version-check --editable ".${extras:+[$extras]}")
        touch "$stamp"
    fi
    # Where Python may not write bytecode by itself, every start would compile the package anew.
    python -m compileall -q "$root/praatlike"
}
