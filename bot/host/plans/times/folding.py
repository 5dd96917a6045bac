"""Typed text without the differences that mean nothing."""

import re
import unicodedata

from engine.text import one_line


def tidied(typed: str) -> str:
    """On one line, and without quotation marks or emojis."""
    plain = "".join(filter(_is_plain, one_line(typed)))
    return one_line(re.sub(r'["“”„«»`\\]', " ", plain)).strip("'‘’ ")


def _is_plain(character: str) -> bool:
    """Any other could count for more than one in the length of a control's id."""
    is_narrow = character.isprintable() and ord(character) <= 0xFFFF
    return is_narrow and unicodedata.category(character) != "So"


def folded(typed: str) -> str:
    """In lower case too, and without accents."""
    letters = unicodedata.normalize("NFKD", tidied(typed).casefold().replace("’", "'"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
