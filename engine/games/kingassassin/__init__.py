from engine.computer import Level
from engine.game import Game
from engine.games.kingassassin import computer, pieces, rules, screens, verbs
from engine.words import N_

GAME = Game(
    key="kingassassin",
    title="King and Assassin",
    tagline="Two teams, two rooms, and a clock. Who is with the King at the last bell?",
    seats=range(6, 31),
    minutes=10,
    pieces=pieces,
    options=pieces.Options,
    rules=rules.KingAndAssassin,
    screens=screens.KingAndAssassinScreens(),
    verbs=verbs.VERBS,
    terms={
        "king": N_("King"),
        "assassin": N_("Assassin"),
        "gambler": N_("Gambler"),
        "red": N_("Red"),
        "black": N_("Black"),
    },
    computers={Level.EASY: computer.easy, Level.SMART: computer.smart},
    timed=True,
)
