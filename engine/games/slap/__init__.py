from engine.achievements import declared_in
from engine.computer import Level
from engine.game import Game
from engine.games.slap import achievements, computer, pieces, rules, screens, verbs
from engine.words import N_

GAME = Game(
    key="slap",
    title=N_("Slap"),
    tagline=N_("Be the first to slap the Jack."),
    seats=range(2, 9),
    minutes=4,
    pieces=pieces,
    options=pieces.Options,
    rules=rules.Slap,
    screens=screens.SlapScreens(),
    achievements=declared_in(achievements),
    verbs=verbs.VERBS,
    computers={Level.EASY: computer.easy, Level.SMART: computer.smart},
    timed=True,
    steady=True,
)
