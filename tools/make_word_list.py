"""Build Four Letters' word lists from Debian's `scowl` package.

    sudo apt-get install scowl
    python tools/make_word_list.py

The words in `slurs.txt`, a model-labelled selection, are left out. `added.txt` is
model-written, and is not built here.
"""

import re
import shutil
from pathlib import Path

SCOWL = Path("/usr/share/dict/scowl")
NOTICE = Path("/usr/share/doc/scowl/copyright")
SHIPPED = Path(__file__).parent.parent / "engine/games/fourletters/words"
SPELLINGS = ("english", "american", "british")
LEVELS = {"full": 70, "everyday": 35}


def four_letter_words(scowl: Path, level: int) -> set[str]:
    """SCOWL has a file for each spelling and level, and the higher levels hold the rarer words."""
    return {
        word
        for spelling in SPELLINGS
        for file in scowl.glob(f"{spelling}-words.*")
        if int(file.suffix[1:]) <= level
        for word in file.read_text(encoding="utf-8").split()
        if re.fullmatch("[a-z]{4}", word)
    }


def main() -> None:
    if not SCOWL.is_dir():
        raise SystemExit(f"{SCOWL} is missing. Install Debian's scowl package.")
    slurs = set((SHIPPED / "slurs.txt").read_text(encoding="utf-8").split())
    for name, level in LEVELS.items():
        words = sorted(four_letter_words(SCOWL, level) - slurs)
        (SHIPPED / f"{name}.txt").write_text("\n".join(words) + "\n", encoding="utf-8")
        print(f"{name}: {len(words)} words")
    shutil.copyfile(NOTICE, SHIPPED / "SCOWL-COPYRIGHT")


if __name__ == "__main__":
    main()
