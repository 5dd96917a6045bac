from engine.game import Game
from engine.games.opentable import pieces, rules, screens, verbs

GAME = Game(
    key="opentable",
    title="Open Table",
    tagline="A deck, dice and a score pad, for any game that you already know.",
    seats=range(1, 11),
    minutes=30,
    pieces=pieces,
    options=pieces.Options,
    rules=rules.OpenTable,
    screens=screens.OpenTableScreens(),
    verbs=verbs.VERBS,
    rated=False,
    timed=True,
)
