from engine.achievements import declared_in
from engine.computer import Level
from engine.game import Game
from engine.games.zipzapzop import achievements, computer, pieces, rules, screens, verbs
from engine.words import N_

GAME = Game(
    key="zipzapzop",
    title=N_("Zip Zap Zop"),
    tagline=N_("One team, one chain, three seconds a turn."),
    seats=range(3, 13),
    minutes=1,
    pieces=pieces,
    options=pieces.Options,
    rules=rules.ZipZapZop,
    screens=screens.ZipZapZopScreens(),
    achievements=declared_in(achievements),
    verbs=verbs.VERBS,
    terms={
        "longest-chain": N_("longest chain"),
        "longest-chain-with-all-twelve-cards": N_("longest chain with all twelve cards"),
    },
    computers={Level.EASY: computer.easy, Level.SMART: computer.smart},
    rated=False,
    timed=True,
    steady=True,
)
