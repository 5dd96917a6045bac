"""The reasons that players give, and what roles find and do, in words."""

from collections.abc import Iterable

from engine.games.werewolf.pieces import Note, Role, Suspicion, Trust
from engine.games.werewolf.roles import ROLES
from engine.moves import Seat
from engine.scene import Names
from engine.text import literal, shortened
from engine.words import N_, _

BRIEF_NAME = 14
"""Each name stands once in full. Twenty seats fit only if it is shortened where it recurs."""
MOST_IN_FULL = 3

REASONS: dict[Suspicion | Trust, str] = {
    Suspicion.HUNCH: N_("just a hunch"),
    Suspicion.QUIET: N_("too quiet"),
    Suspicion.NAMED: N_("named by a Seer"),
    Suspicion.FALSE_CLAIM: N_("that claim rings false"),
    Suspicion.SPARED_WOLF: N_("went easy on a wolf"),
    Suspicion.HOUNDED: N_("voted out an innocent"),
    Suspicion.AGAINST_ME: N_("too keen to blame me"),
    Suspicion.CROWD: N_("we have to agree on someone"),
    Suspicion.FOUND_OUT: N_("my role points to them"),
    Trust.NO_EVIDENCE: N_("there is no evidence"),
    Trust.CLEARED: N_("cleared by a Seer"),
    Trust.TRUE_CLAIM: N_("that claim rings true"),
    Trust.CAUGHT_WOLF: N_("helped to catch a wolf"),
    Trust.VOUCHED: N_("my role clears them"),
}


def nature(wolf: bool) -> str:
    """As a label, never as part of a sentence."""
    return _("werewolf") if wolf else _("not a werewolf")


def briefly(seats: Iterable[Seat], scene: Names) -> str:
    return ", ".join(literal(shortened(scene.label(seat), BRIEF_NAME)) for seat in seats)


def worded(note: Note, who: Names, *, brief: bool = False) -> str:
    shorten = brief and len(note.others) > MOST_IN_FULL
    return _(
        ROLES[note.role].notes[note.what],
        name=who.name(note.seat),
        names=briefly(note.others, who) if shorten else who.names(note.others),
        target=who.names(note.others[:1]),
        rest=briefly(note.others[1:], who) if shorten else who.names(note.others[1:]),
        a_role=_(ROLES[note.shown or note.role].a_role),
    )


def power_label(role: Role, key: str) -> str:
    """A wolf also has the powers that are on the plain Werewolf's card."""
    return _(ROLES[role].labels.get(key) or ROLES[Role.WEREWOLF].labels[key])
