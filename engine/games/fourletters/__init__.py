from engine.achievements import declared_in
from engine.computer import Level
from engine.game import Game
from engine.games.fourletters import (
    achievements,
    computer,
    feats,
    length,
    pieces,
    rules,
    screens,
    verbs,
)
from engine.versions import Upgrade
from engine.words import ENGLISH, N_

GAME = Game(
    key="fourletters",
    title=N_("Four Letters"),
    tagline=N_("Draft five cards, then spell a four-letter word for the pips."),
    seats=range(1, 11),
    minutes=15,
    length=length.minutes,
    pieces=pieces,
    options=pieces.Options,
    rules=rules.FourLetters,
    screens=screens.FourLettersScreens(),
    achievements=declared_in(achievements),
    verbs=verbs.VERBS,
    terms=feats.TERMS,
    languages=(ENGLISH,),
    computers={Level.EASY: computer.easy, Level.SMART: computer.smart},
    starter=rules.shortest_name,
    upgrades=[Upgrade()],  # Version 2: the added words count, and rounds can be "auto".
)
