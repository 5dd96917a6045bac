"""What the boxes are called."""

from engine.games.yahtzee.card import Box
from engine.words import N_, NP_, _

_NAMES = {
    Box.ONES: N_("Ones"),
    Box.TWOS: N_("Twos"),
    Box.THREES: N_("Threes"),
    Box.FOURS: N_("Fours"),
    Box.FIVES: N_("Fives"),
    Box.SIXES: N_("Sixes"),
    Box.THREE_OF_A_KIND: NP_("a box in Yahtzee", "Three of a kind"),
    Box.FOUR_OF_A_KIND: NP_("a box in Yahtzee", "Four of a kind"),
    Box.FULL_HOUSE: N_("Full house"),
    Box.SMALL_STRAIGHT: N_("Small straight"),
    Box.LARGE_STRAIGHT: N_("Large straight"),
    Box.YAHTZEE: NP_("five dice alike", "Yahtzee"),
    Box.CHANCE: N_("Chance"),
}
_BRIEF = {
    Box.THREE_OF_A_KIND: N_("3 of a kind"),
    Box.FOUR_OF_A_KIND: N_("4 of a kind"),
    Box.SMALL_STRAIGHT: N_("Sm straight"),
    Box.LARGE_STRAIGHT: N_("Lg straight"),
}


def named(box: Box) -> str:
    return _(_NAMES[box])


def briefly(box: Box) -> str:
    """For the card, which has two columns."""
    return _(_BRIEF.get(box, _NAMES[box]))
