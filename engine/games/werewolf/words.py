"""The reasons that players give, and what a Seer finds, in words."""

from engine.games.werewolf.pieces import Suspicion, Trust
from engine.words import N_, _

REASONS: dict[Suspicion | Trust, str] = {
    Suspicion.HUNCH: N_("just a hunch"),
    Suspicion.QUIET: N_("too quiet"),
    Suspicion.NAMED: N_("named by a Seer"),
    Suspicion.FALSE_CLAIM: N_("that claim rings false"),
    Suspicion.SPARED_WOLF: N_("went easy on a wolf"),
    Suspicion.HOUNDED: N_("voted out an innocent"),
    Suspicion.AGAINST_ME: N_("too keen to blame me"),
    Suspicion.CROWD: N_("we have to agree on someone"),
    Trust.NO_EVIDENCE: N_("there is no evidence"),
    Trust.CLEARED: N_("cleared by a Seer"),
    Trust.TRUE_CLAIM: N_("that claim rings true"),
    Trust.CAUGHT_WOLF: N_("helped to catch a wolf"),
}


def nature(wolf: bool) -> str:
    """As a label, never as part of a sentence."""
    return _("werewolf") if wolf else _("not a werewolf")
