from engine.computer import Level
from engine.game import Game
from engine.games.nobles import computer, pieces, rules, screens, verbs
from engine.words import N_

GAME = Game(
    key="nobles",
    title="Nobles",
    tagline="Claim to be the King. You may even be right.",
    seats=range(3, 7),
    minutes=15,
    pieces=pieces,
    options=pieces.Options,
    rules=rules.Nobles,
    screens=screens.NoblesScreens(),
    verbs=verbs.VERBS,
    terms={
        "witch-hunters": N_("Witch Hunters"),
        "guild-of-shadows": N_("Guild of Shadows"),
        "anarchists": N_("Anarchists"),
        "merchants": N_("Merchants"),
    },
    computers={Level.EASY: computer.easy, Level.SMART: computer.smart},
)
