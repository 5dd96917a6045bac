from engine.computer import Level
from engine.game import Game
from engine.games.coup import computer, pieces, rules, screens, verbs

GAME = Game(
    key="coup",
    title="Coup",
    tagline="Claim any power you like. Just don't get caught.",
    seats=range(2, 7),
    minutes=10,
    pieces=pieces,
    options=pieces.Options,
    rules=rules.Coup,
    screens=screens.CoupScreens(),
    verbs=verbs.VERBS,
    computers={Level.EASY: computer.easy, Level.SMART: computer.smart},
)
