from collections import Counter

from engine.games.codenames.pieces import Given, Guessed, is_spymaster


def conserved(state):
    assert len(set(state.words)) == 25
    assert sorted(Counter(state.key).values()) == [1, 7, 8, 9]
    assert len(set(state.found)) == len(state.found)


def reshuffle(state, viewer, chance):
    if viewer is None or not is_spymaster(viewer, state.players):
        owners = chance.shuffled(state.key[place] for place in state.showing)
        for place, owner in zip(state.showing, owners, strict=True):
            state.key[place] = owner


def reveals(event, viewer):
    return isinstance(event, Guessed | Given)
