"""The pseudo-language as a translator would have it: only what Babel can find is translated."""

import re
from functools import cache

from engine.icons import resolved
from engine.pseudo import PseudoLanguage, disguised
from engine.words import add_language
from tools.compiling import forms
from tools.extraction import template

# Discord's tags, links, things to type, a long name cut short, and one letter by itself.
NOT_WORDS = re.compile(r"<[@#:t/a][^>]*>|https?://\S+|`[^`]*`|\d\dW+…")
ENGLISH_WORD = re.compile(r"[A-Za-z]{2,}")


class Extracted(PseudoLanguage):
    def __init__(self):
        super().__init__()
        self.known = {(m.context, form) for m in template() for form in forms(m.id)}

    def gettext(self, message):
        return self.pgettext(None, message)

    def pgettext(self, context, message):
        return disguised(message) if (context, message) in self.known else message


@cache
def pseudo_language():
    """Its code, for `in_language` or for a locale."""
    add_language("extracted", Extracted())
    return "extracted"


def unmarked(text, allowed=()):
    """The words that did not come through the catalogue, apart from names and the like."""
    known = {word.lower() for text in allowed for word in ENGLISH_WORD.findall(text)}
    words = ENGLISH_WORD.findall(NOT_WORDS.sub("", resolved(text)))
    return [word for word in words if word.lower() not in known]
