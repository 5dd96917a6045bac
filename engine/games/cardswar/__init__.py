from engine.achievements import declared_in
from engine.computer import Level
from engine.game import Game
from engine.games.cardswar import achievements, computer, pieces, rules, screens, verbs
from engine.words import N_, NP_

GAME = Game(
    key="cardswar",
    title=N_("Cards War"),
    tagline=N_("Two against two, and nobody knows their ally. Raise an army and find out."),
    seats=range(4, 5),
    minutes=15,
    pieces=pieces,
    options=pieces.Options,
    rules=rules.CardsWar,
    screens=screens.CardsWarScreens(),
    achievements=declared_in(achievements),
    verbs=verbs.VERBS,
    terms={
        "werewolf": NP_("a role", "Werewolf"),
        "vampire": N_("Vampire"),
        "hunter": N_("Hunter"),
        "knight": N_("Knight"),
    },
    computers={Level.EASY: computer.easy, Level.SMART: computer.smart},
)
