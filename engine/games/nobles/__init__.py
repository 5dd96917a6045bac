from dataclasses import replace

from engine.achievements import declared_in
from engine.computer import Level, Observation
from engine.game import Game
from engine.games.nobles import achievements, computer, pieces, rules, screens, verbs
from engine.moves import Move
from engine.standing_orders import ALLOW_UNLESS_AIMED, FORCED_MOVES
from engine.versions import Upgrade
from engine.words import N_


def _forced_move(seen: Observation[pieces.View]) -> Move | None:
    """Ready is never forced: only its player knows when they have learnt the cards."""
    return None if seen.view.stage is pieces.Stage.DEAL else FORCED_MOVES.choose(seen)


GAME = Game(
    key="nobles",
    title=N_("Nobles"),
    tagline=N_("Claim to be the King. You may even be right."),
    seats=range(3, 7),
    minutes=15,
    pieces=pieces,
    options=pieces.Options,
    rules=rules.Nobles,
    screens=screens.NoblesScreens(),
    achievements=declared_in(achievements),
    verbs=verbs.VERBS,
    standing_orders=(replace(FORCED_MOVES, choose=_forced_move), ALLOW_UNLESS_AIMED),
    terms={
        "witch-hunters": N_("Witch Hunters"),
        "guild-of-shadows": N_("Guild of Shadows"),
        "anarchists": N_("Anarchists"),
        "merchants": N_("Merchants"),
    },
    computers={Level.EASY: computer.easy, Level.SMART: computer.smart},
    # Version 2: a turn with nothing left in it ends by itself, and a challenger who loses the
    # lot is told so.
    upgrades=[Upgrade()],
)
