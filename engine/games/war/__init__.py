from engine.achievements import declared_in
from engine.computer import Level
from engine.game import Game
from engine.games.war import achievements, computer, pieces, rules, screens, verbs
from engine.words import N_

GAME = Game(
    key="war",
    title=N_("War"),
    tagline=N_("Turn a card. The highest takes them all."),
    seats=range(2, 5),
    minutes=3,
    pieces=pieces,
    options=pieces.Options,
    rules=rules.War,
    screens=screens.WarScreens(),
    achievements=declared_in(achievements),
    verbs=verbs.VERBS,
    computers={Level.EASY: computer.play, Level.SMART: computer.play},
    standing_orders=(),
    rated=False,
    timed=True,
)
