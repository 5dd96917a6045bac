"""Uno positions, written as people name the cards. Seat 0 is to play."""

from collections import Counter

from engine.events import EVERYONE, Entry
from engine.games.uno import GAME
from engine.games.uno.deck import CARDS, DECK, Colour, colour_of, name_of
from engine.games.uno.pieces import Play, RoundBegan
from engine.mechanics.turns import Turns
from tests.engine.tables import arrange, deal

BY_NAME = {name_of(card): card for card in CARDS}
FILLER = "Green 1, Green 2, Green 3"


def cards(names):
    return [BY_NAME[name] for name in names.split(", ") if name]


def table(*hands, top="Red 5", deck="", **options):
    """`deck` names the next cards to be drawn, in order."""
    match = deal(GAME, len(hands), **options)
    hands, discards, coming = [cards(hand) for hand in hands], cards(top), cards(deck)
    rest = Counter(DECK) - Counter(sum(hands, discards + coming))
    match.history[:] = [Entry(RoundBegan(1, 0, discards[-1]), EVERYONE)]
    return arrange(
        match,
        hands=hands,
        discards=discards,
        colour=colour_of(discards[-1]),
        deck=[*rest.elements(), *reversed(coming)],
        turns=Turns(len(hands), 0),
        starter=0,
    )


def play(name, colour=None):
    return Play(BY_NAME[name], colour and Colour[colour.upper()])


def counts(match):
    return [len(hand) for hand in match.state.hands]


def turn(match):
    return match.state.turns.current
