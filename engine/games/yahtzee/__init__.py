from engine.achievements import declared_in
from engine.computer import Level
from engine.game import Game
from engine.games.yahtzee import achievements, computer, pieces, rules, screens, verbs
from engine.words import N_

GAME = Game(
    key="yahtzee",
    title=N_("Yahtzee"),
    tagline=N_("Five dice, three rolls, and thirteen boxes to fill."),
    seats=range(1, 7),
    minutes=15,
    length=lambda players, options: 4 + players if options.turns == "together" else 5 * players,
    pieces=pieces,
    options=pieces.Options,
    rules=rules.Yahtzee,
    screens=screens.YahtzeeScreens(),
    achievements=declared_in(achievements),
    verbs=verbs.VERBS,
    terms={pieces.SOLO_RECORD: N_("points"), pieces.YAHTZEES: N_("Yahtzees")},
    computers={Level.EASY: computer.easy, Level.SMART: computer.smart},
)
