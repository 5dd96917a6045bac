from collections import Counter
from itertools import chain

from engine.games.nobles.factions import FACTION_CARDS
from engine.games.nobles.pieces import HuntFailed, Killed, Missed, Noble, Shown, Stage


def conserved(state):
    assert (
        Counter(chain(state.deck, state.cards, state.milled, *state.piles)) == state.options.court
    )
    assert Counter(state.factions) <= Counter(FACTION_CARDS)


def reshuffle(state, viewer, chance):
    """Screens remember nothing, so every face-down card is redealt, the viewer's own too."""
    if state.stage is Stage.DEAL:
        in_sight = range(len(state.cards))
    elif viewer == state.actor and state.has_just_used(Noble.INVESTIGATOR):
        in_sight = [state.target]
    else:
        in_sight = []
    hidden = [seat for seat in range(len(state.cards)) if seat not in in_sight]
    cards = chance.shuffled([*state.deck, *state.milled, *(state.cards[s] for s in hidden)])
    for seat in hidden:
        state.cards[seat] = cards.pop()
    state.milled, state.deck = cards[: len(state.milled)], cards[len(state.milled) :]

    if state.factions:
        factions = chance.shuffled(FACTION_CARDS)
        if viewer is not None:
            factions.remove(state.factions[viewer])
            factions.insert(viewer, state.factions[viewer])
        state.factions = factions[: len(state.factions)]

    if state.stage is Stage.CHALLENGES:
        answered = set(state.others) - {viewer, *state.awaited}
        own = [reaction for reaction in state.window.reactions if reaction[0] == viewer]
        state.window.reactions = own + [(s, None) for s in sorted(answered) if chance.happens(0.5)]


def reveals(event, viewer):
    return isinstance(event, Shown | Killed | Missed | HuntFailed)
