"""Love Letter's computer players."""

from engine.chance import Chance
from engine.computer import Observation
from engine.games.loveletter.beliefs import unseen_cards
from engine.games.loveletter.features import decision
from engine.games.loveletter.outlook import Outlook
from engine.games.loveletter.pieces import Card, Keep, Play, View, rank
from engine.mechanics.policy import shipped_policy
from engine.moves import Move

WHIM = 0.02
"""Plays this close in value are chosen between at random, so that habits cannot be read."""


def easy(seen: Observation[View], chance: Chance) -> Play | Keep:
    """Mostly keeps the higher card, and guesses one that is not on the table. It forgets looks."""
    view, plays = seen.view, seen.prompt.of(Play)
    if view.keeping:
        return max(seen.prompt.of(Keep), key=lambda keep: rank(keep.card))
    unseen = unseen_cards(view)
    low, high = view.hand

    def appeal(play: Play) -> float:
        if play.card is Card.PRINCESS or (play.target == seen.seat and high is Card.PRINCESS):
            return 0
        rash = play.target == seen.seat or (
            play.card is Card.BARON and rank(high) < rank(Card.PRINCE)
        )
        hopeless = play.guess is not None and not unseen[play.guess]
        return (1 + (play.card is low) / 2) / (1 + rash + hopeless) * chance.between(1, 2)

    return max(plays, key=appeal)


def smart(seen: Observation[View], chance: Chance) -> Move:
    """Counts cards, remembers looks and reads discards."""
    if len(seen.view.tokens) == 2:
        return shipped_policy(__package__).choose(decision(seen), chance)
    # At a larger table a trained policy did no better than the rules of thumb.
    outlook = Outlook(seen)
    if seen.view.keeping:
        return max(seen.prompt.of(Keep), key=outlook.keeping)
    plays = seen.prompt.of(Play)
    return max(plays, key=lambda play: outlook.after(play) * chance.between(1, 1 + WHIM))
