"""Small pieces of language and of Discord's Markdown."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from engine.words import N_, _, pgettext

_MARKUP = re.compile(r"[\\*_~|`\[\]<>#:/]|^[-+]|(?<=^\d)\.|(?<=^\d\d)\.")
_EMOJI_JOINER = "\u200d"
_LISTS = {"and": N_("{others} and {last}"), "or": N_("{others} or {last}")}


def one_line(text: str) -> str:
    """Text without line breaks, or invisible characters that could reorder what follows it."""
    spaced = " ".join(text.split())
    if spaced.isprintable():
        return spaced
    kept = (c for c in spaced if c == _EMOJI_JOINER or unicodedata.category(c)[0] != "C")
    return "".join(kept).strip()


@lru_cache(maxsize=256)
def literal(text: str) -> str:
    """Someone's own text, escaped so that no markup, link or mention in it takes effect."""
    return _MARKUP.sub(r"\\\g<0>", one_line(text)).replace("@", "@\u200b")


def shortened(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def listed(items: Iterable[str], conjunction: str = "and") -> str:
    """ "A, B and C"."""
    *rest, last = list(items) or [""]
    pattern = _LISTS.get(conjunction, f"{{others}} {conjunction} {{last}}")
    return _(pattern, others=", ".join(rest), last=last) if rest else last


def labelled(label: object, text: str) -> str:
    """ "Coup: 3 wins". Some languages put a space before the colon."""
    return _("{label}: {text}", label=label, text=text)


def labelled_in_bold(label: object, text: str) -> str:
    return _("**{label}:** {text}", label=label, text=text)


def figure(number: float, decimals: int = 0) -> str:
    """ "1,234.5", with the reader's own separators."""
    thousands = pgettext("between thousands, as in 10,000", ",")
    point = pgettext("before decimals, as in 0.5", ".")
    return f"{number:,.{decimals}f}".translate({ord(","): thousands, ord("."): point})


def unaccented(text: str) -> str:
    """In lower case and without accents, to compare what people type."""
    spelt_out = unicodedata.normalize("NFKD", text).casefold().replace("œ", "oe")
    return "".join(c for c in spelt_out if not unicodedata.combining(c))


def counted(count: int, noun: str, plural: str = "") -> str:
    """ "1 card", "2 cards", for the operator. Players' words go through `ngettext`."""
    return f"{count} {noun if abs(count) == 1 else plural or noun + 's'}"
