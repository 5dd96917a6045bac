"""Words as people type them on a phone."""

import re
import unicodedata

_APOSTROPHES = dict.fromkeys(map(ord, "'’‘`´ʼ"))
_UNDECOMPOSED = str.maketrans({"œ": "oe", "æ": "ae", "ø": "o"})
_WORD = re.compile(r"[^\W_]+")


def words_in(text: str) -> list[str]:
    """In lower case, without accents or apostrophes. Anything else comes between words."""
    spelt_out = unicodedata.normalize("NFKD", text.translate(_APOSTROPHES)).casefold()
    plain = "".join(c for c in spelt_out if unicodedata.category(c) not in ("Mn", "Cf"))
    return _WORD.findall(plain.translate(_UNDECOMPOSED))


def folded(text: str) -> str:
    """For comparing: "Ice-cream." and "ice cream" are the same."""
    return "".join(words_in(text))


def is_guess_of(word: str, guess: str) -> bool:
    """A guess in the plural counts."""
    word, guess = folded(word), folded(guess)
    return bool(word) and guess in (word, *_plurals(word))


def _plurals(word: str) -> list[str]:
    endings = {"y": "ies", "f": "ves", "fe": "ves", "man": "men", "ouse": "ice", "oot": "eet"}
    endings |= {"ooth": "eeth", "oose": "eese"}
    irregular = (
        word.removesuffix(one) + many for one, many in endings.items() if word.endswith(one)
    )
    return [f"{word}s", f"{word}es", *irregular]
