"""Build the dictionary from Debian's `scowl` package.

    sudo apt-get install scowl
    python -m tools.make_word_list [--share /usr/share]

The words in `slurs.txt`, a model-labelled selection, are left out. `added.txt` is
model-written, and is not built here.
"""

import re
import shutil
from collections.abc import Iterable
from pathlib import Path

import typer

from engine.mechanics.dictionary import FOLDER
from engine.mechanics.typed import folded

SHARE = Path("/usr/share")
SCOWL = SHARE / "dict/scowl"
UNSAID = Path(__file__).with_name("unsaid_clues.txt")
SPELLINGS = ("english", "american", "british")
LEVELS = {"full": 70, "everyday": 35}
COMMON_LEVEL = 20
ENDINGS = ("s", "es", "ed", "ing", "er", "ers", "est", "ly")
ALSO_UNSAID = {"cums", "enslave", "incestuous", "vaginae", "dos", "hes", "ins", "mes", "ohs", "pis"}
ALSO_UNSAID |= {"chi", "ifs", "non", "qua", "wot"}
"""Coarse, or not words to most people. Model-labelled."""


def scowl_words(scowl: Path, level: int) -> set[str]:
    """SCOWL has a file for each spelling and level, and the higher levels hold the rarer words."""
    return {
        word
        for spelling in SPELLINGS
        for file in scowl.glob(f"{spelling}-words.*")
        if int(file.suffix[1:]) <= level
        for word in file.read_text(encoding="utf-8").split()
        if len(word) >= 3 and word.isalpha() and word == word.lower()
    }


def inflected(words: Iterable[str]) -> set[str]:
    """Every way in which these might take an ending. Most are not words."""
    return {
        stem + ending
        for word in words
        for ending in ENDINGS
        for stem in _stems(word, before_a_vowel=ending[0] in "ei")
    }


def _stems(word: str, before_a_vowel: bool) -> set[str]:
    stems = {word, re.sub("y$", "i", word)}
    return stems | {word.removesuffix("e"), word + word[-1]} if before_a_vowel else stems


def lists(scowl: Path) -> dict[str, set[str]]:
    slurs = set((FOLDER / "slurs.txt").read_text(encoding="utf-8").split())
    known = scowl_words(scowl, LEVELS["full"]) - slurs
    full = set(filter(str.isascii, known))
    everyday = full & scowl_words(scowl, LEVELS["everyday"])
    coarse = set(re.sub("#.*", "", UNSAID.read_text(encoding="utf-8")).split())
    unsaid = everyday & (coarse | inflected(coarse) | ALSO_UNSAID)
    settable = everyday - unsaid - inflected(everyday | {"do", "go", "be"})
    common = settable & scowl_words(scowl, COMMON_LEVEL)
    return {
        "full": full,
        "everyday": everyday,
        "accented": set(map(folded, known - full)) - full,
        "unsaid": unsaid,
        "common": common,
        "uncommon": settable - common,
    }


def main(share: Path = SHARE) -> None:
    scowl = share / "dict/scowl"
    if not scowl.is_dir():
        raise SystemExit(f"{scowl} is missing. Install Debian's scowl package.")
    for name, words in lists(scowl).items():
        (FOLDER / f"{name}.txt").write_bytes("".join(f"{w}\n" for w in sorted(words)).encode())
        print(f"{name}: {len(words)} words")
    shutil.copyfile(share / "doc/scowl/copyright", FOLDER.parent / "SCOWL-COPYRIGHT")


if __name__ == "__main__":
    typer.run(main)
