from engine.achievements import declared_in
from engine.computer import Level
from engine.game import Game
from engine.games.boggle import achievements, computer, pieces, rules, screens, verbs
from engine.words import ENGLISH, N_

GAME = Game(
    key="boggle",
    title=N_("Boggle"),
    tagline=N_("Find the words in the grid that nobody else will."),
    seats=range(1, 21),
    minutes=4,
    length=lambda players, options: options.rounds * (options.minutes + 0.6),
    pieces=pieces,
    options=pieces.Options,
    rules=rules.Boggle,
    screens=screens.BoggleScreens(),
    achievements=declared_in(achievements),
    verbs=verbs.VERBS,
    languages=(ENGLISH,),
    computers={Level.EASY: computer.easy, Level.SMART: computer.smart},
    standing_orders=(),
    timed=True,
    steady=True,
    terms={"words-found": N_("words found"), "one-grid": N_("points in one grid")},
)
