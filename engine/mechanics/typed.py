"""Words as people type them on a phone."""

import re
import unicodedata

from engine.words import ENGLISH

_APOSTROPHES = dict.fromkeys(map(ord, "'’‘`´ʼ"))
_UNDECOMPOSED = str.maketrans({"œ": "oe", "æ": "ae", "ø": "o"})
_WORD = re.compile(r"[^\W_]+")
_E_OF_AN_UMLAUT = re.compile(r"(?<=[ao])e|(?<=(?<![aeq])u)e")

_PLURALS = {
    ENGLISH: "/s /es y/ies f/ves fe/ves man/men ouse/ice oot/eet ooth/eeth oose/eese",
    "es": "/s /es z/ces",
    "pt-BR": "/s r/res s/ses z/zes ao/oes ao/aes l/is il/is il/eis m/ns",
    "fr": "/s u/ux al/aux ail/aux",
    "de": "/s /e /n /en /er s/sse in/innen um/en",
}
"""Each ending of a singular, and what it becomes in the plural, without accents."""


def words_in(text: str) -> list[str]:
    """In lower case, without accents or apostrophes. Anything else comes between words."""
    spelt_out = unicodedata.normalize("NFKD", text.translate(_APOSTROPHES)).casefold()
    plain = "".join(c for c in spelt_out if unicodedata.category(c) not in ("Mn", "Cf"))
    return _WORD.findall(plain.translate(_UNDECOMPOSED))


def folded(text: str) -> str:
    """For comparing: "Ice-cream." and "ice cream" are the same."""
    return "".join(words_in(text))


def compared(text: str, language: str) -> str:
    """Folded, and in German the same whether it was typed as "Bär", "Baer" or "Bar"."""
    return _E_OF_AN_UMLAUT.sub("", folded(text)) if language == "de" else folded(text)


def is_guess_of(word: str, guess: str, language: str = ENGLISH) -> bool:
    """A guess in the plural counts."""
    word = folded(word)
    plurals = (
        word.removesuffix(one) + many for one, many in endings(language) if word.endswith(one)
    )
    forms = {compared(form, language) for form in (word, *plurals)}
    return bool(word) and compared(guess, language) in forms


def endings(language: str) -> list[list[str]]:
    """The ways that it has of making a plural, each as a singular's ending and a plural's."""
    return [pair.split("/") for pair in _PLURALS[language].split()]
