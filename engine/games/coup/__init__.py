from engine.achievements import declared_in
from engine.computer import Level
from engine.game import Game
from engine.games.coup import achievements, computer, pieces, rules, screens, verbs
from engine.options import Preset
from engine.standing_orders import ALLOW_UNLESS_AIMED, FORCED_MOVES
from engine.versions import Upgrade
from engine.words import N_

GAME = Game(
    key="coup",
    title=N_("Coup"),
    tagline=N_("Claim any power you like. Just don't get caught."),
    seats=range(2, 11),
    minutes=10,
    length=lambda players, options: 3.3 * (players - 1),
    pieces=pieces,
    options=pieces.Options,
    rules=rules.Coup,
    screens=screens.CoupScreens(),
    achievements=declared_in(achievements),
    verbs=verbs.VERBS,
    standing_orders=(FORCED_MOVES, ALLOW_UNLESS_AIMED),
    computers={Level.EASY: computer.easy, Level.SMART: computer.smart},
    presets=(
        Preset(
            "highwire",
            N_("Highwire"),
            N_("Anyone may block an attack, for themselves or for a friend"),
            {"rules": "highwire"},
        ),
        Preset(
            "published",
            N_("Published"),
            N_("The printed rules: only its target may block an attack"),
            {"rules": "published"},
        ),
    ),
    upgrades=[Upgrade()],  # Version 2: a player is told that their block lapsed; the editions.
)
