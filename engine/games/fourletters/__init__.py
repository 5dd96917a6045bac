from engine.computer import Level
from engine.game import Game
from engine.games.fourletters import computer, feats, pieces, rules, screens, verbs

GAME = Game(
    key="fourletters",
    title="Four Letters",
    tagline="Draft five cards, then spell a four-letter word for the pips.",
    seats=range(1, 11),
    minutes=15,
    pieces=pieces,
    options=pieces.Options,
    rules=rules.FourLetters,
    screens=screens.FourLettersScreens(),
    verbs=verbs.VERBS,
    terms=feats.TERMS,
    computers={Level.EASY: computer.easy, Level.SMART: computer.smart},
    starter=rules.shortest_name,
)
