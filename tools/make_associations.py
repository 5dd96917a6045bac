"""Build the table from which computers give and guess clues. Run it after changing the word list.

    sudo apt-get install scowl wordnet-base
    pip install spacy sentence-transformers && python -m spacy download en_core_web_lg
    python -m tools.make_associations

It takes a few minutes. `engine/mechanics/associations.py` describes the file, and
`engine/mechanics/data/CREDITS.md` its sources.
"""

import re
from argparse import ArgumentParser
from functools import cache
from pathlib import Path

import numpy as np
import spacy
from numpy.typing import NDArray
from sentence_transformers import SentenceTransformer

from engine.mechanics import associations as table
from engine.mechanics.typed import folded
from engine.mechanics.word_list import our_words

SENTENCE_MODEL = "sentence-transformers/all-mpnet-base-v2"
UNSAID = Path(__file__).with_name("unsaid_clues.txt")
FAMILIAR_LEVEL, EVERYDAY_LEVEL, KNOWN_LEVEL = 20, 35, 60
"""SCOWL's higher levels hold the rarer words."""
WEIGHTS = (2, 1)
"""Of the sentence model and of the static vectors."""

Matrix = NDArray[np.float32]


def scowl_words(share: Path, level: int) -> set[str]:
    return {
        word
        for file in (share / "dict/scowl").glob("*.*")
        if re.fullmatch(r"(english|american|british)-(words|upper|proper-names)", file.stem)
        if int(file.suffix[1:]) <= level
        for word in file.read_text(encoding="utf-8").split()
    }


def headwords(share: Path) -> set[str]:
    """Nouns, verbs and adjectives as a dictionary lists them."""
    files = (share / f"wordnet/index.{kind}" for kind in ("noun", "verb", "adj"))
    return {line.split()[0] for file in files for line in file.read_text().splitlines()}


def known_words(share: Path, common: set[str]) -> list[str]:
    """Everyday words, common words and names, and ours. Plurals are left to the reader."""
    dictionary = scowl_words(share, KNOWN_LEVEL)
    everyday = scowl_words(share, EVERYDAY_LEVEL) & headwords(share)
    chosen = everyday | {word for word in dictionary if word.lower() in common}
    plain = (word for word in sorted(chosen) if re.fullmatch("[A-Za-z][a-z]{2,17}", word))
    single = (w for w in plain if not (w.endswith("s") and w[:-1] in chosen) or w in everyday)
    known = {folded(word): word for word in [*single, *our_words()]}
    return [known[key] for key in sorted(known)]


def sentence_vectors(model: SentenceTransformer, words: list[str], file: Path | None) -> Matrix:
    kept = dict(zip(*np.load(file).values(), strict=True)) if file and file.exists() else {}
    if missing := [word for word in words if word not in kept]:
        made = model.bfloat16().encode(missing, batch_size=256, show_progress_bar=True)
        kept |= zip(missing, made, strict=True)
    if file:
        np.savez(file, list(kept), np.array(list(kept.values())))
    return np.array([kept[word] for word in words])


def static_vectors(vocab: spacy.Vocab, words: list[str]) -> Matrix:
    @cache
    def vector(word: str) -> Matrix:
        found = np.asarray(vocab.get_vector(word))
        return found / (np.linalg.norm(found) or 1)

    return np.array([sum(map(vector, word.replace("'s", "").split())) for word in words])


def standardised(vectors: Matrix, targets: list[int]) -> Matrix:
    """Each word's cosine with each target, against what is usual for that word and that target."""
    centred = vectors - vectors.mean(axis=0)
    unit = centred / np.linalg.norm(centred, axis=1, keepdims=True)
    cosines = unit @ unit[targets].T
    cosines -= (cosines.mean(axis=0) + cosines.mean(axis=1, keepdims=True)) / 2
    return (cosines - cosines.mean()) / cosines.std()


def packed(words: list[str], targets: list[int], strengths: Matrix, sayable: list[bool]) -> bytes:
    levels = np.clip(np.rint(strengths * table.LEVELS_A_POINT), 0, table.LEVELS - 1).astype(int)
    nearest = np.argsort(-strengths, axis=1, kind="stable")[:, : table.TARGETS_A_WORD]
    rows = nearest * table.LEVELS + np.take_along_axis(levels, nearest, axis=1)
    said = np.where(np.array(sayable)[:, None], strengths, -np.inf)
    clues = np.argsort(-said.T, axis=1, kind="stable")[:, : table.CLUES_A_TARGET]
    numbers = [np.array(part).astype("<u2").tobytes() for part in (targets, rows, clues)]
    sayable_places = np.unique(clues)
    numbers.append(np.array([len(sayable_places), *sayable_places], "<u2").tobytes())
    between = np.convolve(table.FAINT, [0.5, 0.5], "valid")
    faint = np.digitize(strengths[sayable_places], between).astype(np.uint8)
    bits = np.stack([faint & 1, faint >> 1], axis=-1).reshape(len(faint), -1)
    numbers.append(np.packbits(bits, axis=1, bitorder="little").tobytes())
    names = "".join(folded(word).ljust(table.WORD_BYTES) for word in words).encode()
    return np.array([len(words), len(targets)], "<u2").tobytes() + names + b"".join(numbers)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--share", type=Path, default=Path("/usr/share"))
    parser.add_argument("--spacy-model", default="en_core_web_lg")
    parser.add_argument("--cache", type=Path, help="an .npz file that keeps the slow vectors")
    given = parser.parse_args()

    model = SentenceTransformer(SENTENCE_MODEL)
    common = set(model.tokenizer.get_vocab())  # Only a common word has a token to itself.
    words = known_words(given.share, common)
    targets = list(map(words.index, our_words()))
    models = (
        sentence_vectors(model, words, given.cache),
        static_vectors(spacy.load(given.spacy_model).vocab, words),
    )
    each = np.array([standardised(vectors, targets) for vectors in models])
    strengths = np.average(each, axis=0, weights=WEIGHTS)

    unsaid = set(re.sub("#.*", "", UNSAID.read_text(encoding="utf-8")).split())
    plain = scowl_words(given.share, EVERYDAY_LEVEL) & headwords(given.share)
    familiar = common | scowl_words(given.share, FAMILIAR_LEVEL) | set(our_words())
    sayable = plain & familiar - unsaid
    table.FILE.write_bytes(packed(words, targets, strengths, [word in sayable for word in words]))
    print(f"{len(words)} words, {len(sayable)} to say, {table.FILE.stat().st_size} bytes")


if __name__ == "__main__":
    main()
