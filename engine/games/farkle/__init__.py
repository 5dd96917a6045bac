from engine.achievements import declared_in
from engine.computer import Level
from engine.game import Game
from engine.games.farkle import achievements, computer, pieces, rules, screens, verbs
from engine.words import N_

GAME = Game(
    key="farkle",
    title=N_("Farkle"),
    tagline=N_("Six dice. Bank your points, or risk them on one more roll."),
    seats=range(1, 9),
    minutes=10,
    length=lambda players, options: 1 + players * options.points / 2000,
    pieces=pieces,
    options=pieces.Options,
    rules=rules.Farkle,
    screens=screens.FarkleScreens(),
    achievements=declared_in(achievements),
    verbs=verbs.VERBS,
    terms={
        pieces.SOLO_RECORDS[2500]: N_("points a turn, playing to 2,500"),
        pieces.SOLO_RECORDS[5000]: N_("points a turn, playing to 5,000"),
        pieces.SOLO_RECORDS[10000]: N_("points a turn, playing to 10,000"),
    },
    computers={Level.EASY: computer.easy, Level.SMART: computer.smart},
)
