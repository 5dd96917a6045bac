from engine.computer import Level
from engine.game import Game
from engine.games.werewolf import computer, pieces, rules, screens, verbs
from engine.words import N_

GAME = Game(
    key="werewolf",
    title="Werewolf",
    tagline="Wolves hide in the village. Find them by day, before they find you by night.",
    seats=range(5, 21),
    minutes=25,
    pieces=pieces,
    options=pieces.Options,
    rules=rules.Werewolf,
    screens=screens.WerewolfScreens(),
    verbs=verbs.VERBS,
    terms={
        "werewolf": N_("Werewolf"),
        "seer": N_("Seer"),
        "assassin": N_("Assassin"),
        "duke": N_("Duke"),
        "contessa": N_("Contessa"),
        "villager": N_("Villager"),
    },
    computers={Level.EASY: computer.easy, Level.SMART: computer.smart},
)
