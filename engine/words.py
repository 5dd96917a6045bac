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
from importlib.resources.abc import Traversable

from engine.pseudo import PseudoLanguage

ENGLISH, PSEUDO = "en", "pseudo"
DOMAIN = "gamenight"
LOCALES = files("engine") / "locales"

_catalogues: dict[str, NullTranslations] = {ENGLISH: NullTranslations(), PSEUDO: PseudoLanguage()}
_language = ContextVar("language", default=ENGLISH)


class _InContext(str):
    context: str


def _(message: str, /, **values: object) -> str:
    if type(message) is _InContext:
        return pgettext(message.context, str(message), **values)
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


def NP_(context: str, message: str) -> str:  # noqa: N802 (to match N_)
    """`N_` for English that means two things. It cannot be saved, as in a `phrase`."""
    marked = _InContext(message)
    marked.context = context
    return marked


def document(markdown: str) -> str:
    """A manual, of which each line is an entry in the catalogue."""
    return "\n".join(map(_, markdown.split("\n")))


def language() -> str:
    return _language.get()


def add_language(code: str, catalogue: NullTranslations) -> None:
    _catalogues[code] = catalogue
    language_for.cache_clear()


def languages() -> list[str]:
    """English, and the code of every compiled catalogue."""
    codes = (folder.name for folder in LOCALES.iterdir())
    return [ENGLISH, *sorted(code for code in codes if _compiled(code).is_file())]


def language_name(code: str) -> str:
    with in_language(code):
        # Translators: not the word for English, but your language's name for itself.
        name = pgettext("the name of this language", "English")
    return code if name == "English" and code != ENGLISH else name


@lru_cache(maxsize=128)
def language_for(locale: str) -> str:
    """The nearest language that there is a catalogue for: `es` for `es-419`, or else English."""
    if locale in _catalogues:
        return locale
    wanted, codes = locale.strip().lower().replace("-", "_"), languages()
    kin = [code for code in codes if code.partition("_")[0] == wanted.partition("_")[0]]
    code = next((code for code in kin if code.lower() == wanted), kin[0] if kin else ENGLISH)
    if code not in _catalogues:
        with _compiled(code).open("rb") as file:
            _catalogues[code] = GNUTranslations(file)
    return code


def _compiled(code: str) -> Traversable:
    return LOCALES / code / "LC_MESSAGES" / f"{DOMAIN}.mo"


@contextmanager
def in_language(locale: str) -> Iterator[None]:
    """Word everything within for a reader with this locale. Other tasks are not affected."""
    before = _language.set(language_for(locale))
    try:
        yield
    finally:
        _language.reset(before)
