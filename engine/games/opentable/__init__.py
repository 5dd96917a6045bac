from engine.game import Game
from engine.games.opentable import pieces, rules, screens, verbs
from engine.versions import Upgrade
from engine.words import N_

GAME = Game(
    key="opentable",
    title=N_("Open Table"),
    tagline=N_("A deck, dice and a score pad, for any game that you already know."),
    seats=range(1, 11),
    minutes=30,
    pieces=pieces,
    options=pieces.Options,
    rules=rules.OpenTable,
    screens=screens.OpenTableScreens(),
    verbs=verbs.VERBS,
    rated=False,
    timed=True,
    standing_orders=(),
    upgrades=[Upgrade()],  # Version 2: late seats, undo, a pot and a turn marker.
)
