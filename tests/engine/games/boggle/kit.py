from engine.games.boggle.grid import can_trace, everyday_words
from engine.games.boggle.pieces import RoundEnded


def conserved(state):
    assert len(state.grid) == 16
    assert all(len(set(words)) == len(words) for words in state.words)
    assert all(can_trace(words[-1], state.grid) for words in state.words if words)


def reshuffle(state, viewer, chance):
    for seat in set(range(len(state.words))) - {viewer} if state.writing else ():
        words = everyday_words(state.grid)
        state.words[seat] = list(words[chance.below(len(words)) :][:4])


def reveals(event, viewer):
    return isinstance(event, RoundEnded)
