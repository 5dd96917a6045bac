"""The catalogue: every word that a player sees is asked for here, in English, and comes back in
the language of whoever is about to read it.

    _("{name} loses {the_card}.", name=who.name(seat), the_card=card.the)
    ngettext("{count} coin", "{count} coins", coins)
    TITLE = N_("The deal")  # Marked for the catalogue now, and shown with _(TITLE).
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from gettext import GNUTranslations, NullTranslations
from importlib.resources import files

from engine.pseudo import PseudoLanguage

ENGLISH, PSEUDO = "en", "pseudo"
DOMAIN = "gamenight"
LOCALES = files("engine") / "locales"

_catalogues: dict[str, NullTranslations] = {ENGLISH: NullTranslations(), PSEUDO: PseudoLanguage()}
_language = ContextVar("language", default=ENGLISH)


def _(message: str, /, **values: object) -> str:
    words = message and _catalogues[_language.get()].gettext(message)
    return words.format_map(values) if values else words


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """The form that suits `count`, which also fills `{count}`."""
    words = _catalogues[_language.get()].ngettext(singular, plural, abs(count))
    return words.format(count=count, **values)


def pgettext(context: str, message: str, /, **values: object) -> str:
    """For English that means two things, such as "Draw"."""
    words = _catalogues[_language.get()].pgettext(context, message)
    return words.format_map(values) if values else words


def N_(message: str) -> str:  # noqa: N802 (gettext's own name for it)
    return message


def document(markdown: str) -> str:
    """A manual, of which each line is an entry in the catalogue."""
    return "\n".join(map(_, markdown.split("\n")))


def language() -> str:
    return _language.get()


def add_language(code: str, catalogue: NullTranslations) -> None:
    _catalogues[code] = catalogue
    language_for.cache_clear()


@lru_cache(maxsize=128)
def language_for(locale: str) -> str:
    """The nearest language that there is a catalogue for: `es` for `es-419`, or else English."""
    for code in (locale, locale.partition("-")[0]):
        if code in _catalogues:
            return code
        compiled = LOCALES / code.replace("-", "_") / "LC_MESSAGES" / f"{DOMAIN}.mo"
        if compiled.is_file():
            with compiled.open("rb") as file:
                add_language(code, GNUTranslations(file))
            return code
    return ENGLISH


@contextmanager
def in_language(locale: str) -> Iterator[None]:
    """Word everything within for a reader with this locale. Other tasks are not affected."""
    before = _language.set(language_for(locale))
    try:
        yield
    finally:
        _language.reset(before)
