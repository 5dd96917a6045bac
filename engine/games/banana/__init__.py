from engine.achievements import declared_in
from engine.computer import Level
from engine.game import Game
from engine.games.banana import achievements, computer, pieces, rules, screens, verbs
from engine.words import N_

GAME = Game(
    key="banana",
    title=N_("Win, Lose, Banana"),
    tagline=N_("Three cards. One of them is a banana."),
    seats=range(1, 4),
    minutes=1,
    pieces=pieces,
    options=pieces.Options,
    rules=rules.WinLoseBanana,
    screens=screens.BananaScreens(),
    achievements=declared_in(achievements),
    verbs=verbs.VERBS,
    terms={"bananas-owed": N_("bananas owed")},
    computers={Level.EASY: computer.easy, Level.SMART: computer.smart},
    rated=False,
)
