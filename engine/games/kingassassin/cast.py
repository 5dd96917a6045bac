"""The cards that the house rule `cast` can add."""

import re
from collections.abc import Iterable

from engine.moves import Refusal
from engine.text import listed, literal, shortened, unaccented
from engine.words import NP_, _, pgettext

# They are numbered on from the playing cards, and the numbers are saved.
PHYSICIAN, POISONER = 53, 54
RED_SPY, BLACK_SPY = SPIES = 55, 56
RED_SHY, BLACK_SHY = SHY = 57, 58
RED_COY, BLACK_COY = COY = 59, 60
HEIR, UNDERSTUDY = 61, 62
COURTIER, RIVAL, MARTYR, SURVIVOR = GREYS = 63, 64, 65, 66

REDS = (PHYSICIAN, RED_SPY, RED_SHY, RED_COY, HEIR)
BLACKS = (POISONER, BLACK_SPY, BLACK_SHY, BLACK_COY, UNDERSTUDY)

NO_CAST = "none"
CHOICES = {
    "physician": (PHYSICIAN, POISONER),
    "spies": SPIES,
    "shy": SHY,
    "coy": COY,
    "heir": (HEIR, UNDERSTUDY),
    "courtier": (COURTIER,),
    "rival": (RIVAL,),
    "martyr": (MARTYR,),
    "survivor": (SURVIVOR,),
}
"""By the word for each in the house rule."""
_ALSO_CALLED = {"poisoner": "physician", "spy": "spies", "understudy": "heir"}
_WORDS = {
    str(word): word
    for word in (
        NP_("one word, typed in the house rule Cast", "physician"),
        NP_("one word, typed in the house rule Cast", "spies"),
        NP_("one word, typed in the house rule Cast", "shy"),
        NP_("one word, typed in the house rule Cast", "coy"),
        NP_("one word, typed in the house rule Cast", "heir"),
        NP_("one word, typed in the house rule Cast", "courtier"),
        NP_("one word, typed in the house rule Cast", "rival"),
        NP_("one word, typed in the house rule Cast", "martyr"),
        NP_("one word, typed in the house rule Cast", "survivor"),
        NP_("one word, typed in the house rule Cast", "poisoner"),
        NP_("one word, typed in the house rule Cast", "spy"),
        NP_("one word, typed in the house rule Cast", "understudy"),
    )
}


def tidy_cast(typed: str) -> str:
    """ "Spy and Poisoner." is "physician, spies"."""
    # Translators: the small words that people put between names, with spaces between them.
    small = unaccented(pgettext("ignored in the house rule Cast", "and the")).split()
    english = {unaccented(_(word)): key for key, word in _WORDS.items()} | {k: k for k in _WORDS}
    found = re.findall(r"[^\W_]+", unaccented(typed))
    words = [english.get(word, word) for word in found if word not in ("and", "the", *small)]
    named = [_ALSO_CALLED.get(word, word) for word in words if word != NO_CAST]
    if unknown := next((word for word in named if word not in CHOICES), None):
        raise Refusal(
            _(
                "The cast has no “{typed}”. Choose from {choices}.",
                typed=literal(shortened(unknown, 40)),
                choices=listed(f"`{_(_WORDS[key])}`" for key in CHOICES),
            )
        )
    return ", ".join(key for key in CHOICES if key in named) or NO_CAST


def translate_cast(cast: str) -> str:
    return ", ".join(_(_WORDS[key]) for key in chosen(cast))


def chosen(cast: str) -> list[str]:
    return [key for key in cast.split(", ") if key != NO_CAST]


def cards_of(cast: str) -> tuple[int, ...]:
    return tuple(card for key in chosen(cast) for card in CHOICES[key])


def needs_colours(cards: Iterable[int]) -> bool:
    return any(card in SPIES or card in COY for card in cards)
