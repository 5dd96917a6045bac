"""A made-up language that accents and lengthens English, to show what the catalogue has missed
and what would overflow in a longer language."""

import re
from functools import lru_cache
from gettext import NullTranslations
from math import ceil
from string import ascii_letters

GROWTH = 0.3
"""About what German and French add to English."""

_ACCENTED = str.maketrans(ascii_letters, "áƀçðéƒĝĥíĵķĺɱñóƥɋŕšţúṽŵẋýžÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓƤɊŔŠŢÚṼŴẊÝŽ")
# Placeholders, things to type and Discord's own tags are the same in every language.
_UNTRANSLATED = re.compile(r"(\{\w*\}|`[^`]*`|<[^>]*>|https?://\S+)")
_LAST_LETTER = re.compile(r"[^\W\d_](?=[\W\d_]*$)")


@lru_cache(maxsize=4096)
def disguised(english: str) -> str:
    parts = _UNTRANSLATED.split(english)
    parts[::2] = map(_accented, parts[::2])
    return "".join(parts)


def _accented(text: str) -> str:
    padding = "ø" * ceil(len(text) * GROWTH)
    return _LAST_LETTER.sub(lambda last: last[0] + padding, text.translate(_ACCENTED))


class PseudoLanguage(NullTranslations):
    def gettext(self, message: str) -> str:
        return disguised(message)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self.gettext(msgid1 if n == 1 else msgid2)

    def pgettext(self, context: str, message: str) -> str:
        return self.gettext(message)
