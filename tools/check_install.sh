#!/usr/bin/env bash
# Installs the last commit outside the checkout, from a wheel and from a git URL, and plays a game
# with each. The wheel gets the pinned versions; the URL gets the newest, as a user's would.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export PIP_QUIET=1 PIP_DISABLE_PIP_VERSION_CHECK=1 PYTHONUTF8=1
unset PYTHONPATH

check() {
    local venv=$1 packages file
    packages=$("$venv/bin/python" -c 'import sysconfig; print(sysconfig.get_path("purelib"))')
    git -C "$checkout" ls-tree -r --name-only HEAD bot cogs engine gamenight_aliases | while read -r file; do
        [ -f "$packages/$file" ] || { echo "$venv: $file was not installed" >&2; exit 1; }
        case $file in *.po)
            [ -s "$packages/${file%.po}.mo" ] || { echo "$venv: $file was not compiled" >&2; exit 1; }
        esac
    done
    "$venv/bin/gamenight" demo coup --auto --seed 1 --language de > "$venv.txt"
    grep -q 'played to its result' "$venv.txt" || { tail -n 40 "$venv.txt" >&2; exit 1; }
    "$venv/bin/gamenight" demo werewolf --auto --seed 1 > "$venv.txt"
    grep -q 'played to its result' "$venv.txt" || { tail -n 40 "$venv.txt" >&2; exit 1; }
    echo "$venv: every catalogue, word list, table and other file is installed, and Werewolf was played to its result"
}

"${PYTHON:-python3}" -m venv wheel
wheel/bin/pip wheel --no-deps --wheel-dir dist "git+file://$checkout"
wheel/bin/pip install -c "$checkout/constraints.txt" "$(echo dist/*.whl)[demo]"
check wheel

git -C "$checkout" archive HEAD examples | tar -x
wheel/bin/pip install --no-deps ./examples/gamenight-highcard
wheel/bin/gamenight demo highcard --auto --seed 1 > highcard.txt
grep -q 'played to its result' highcard.txt || { tail -n 40 highcard.txt >&2; exit 1; }
wheel/bin/gamenight simulate highcard --games 10 > /dev/null
wheel/bin/python -c 'import runpy, sys; runpy.run_path(sys.argv[1])["test_conforms"]()' \
    examples/gamenight-highcard/test_highcard.py
echo "wheel: the example game is installed, plays, and passes the conformance suite"

"${PYTHON:-python3}" -m venv git-url
# The pip that comes with Python 3.11 refuses a URL with no host.
git-url/bin/pip install "gamenight[demo] @ git+file://localhost$checkout"
check git-url
