from engine.games.password.pieces import Dropped, Missed, Shown, Solved


def conserved(state):
    assert len(set(state.words)) == len(state.words)
    assert 5 * len(state.solvers) <= sum(state.scores) <= 10 * len(state.solvers)


def reshuffle(state, viewer, chance):
    known = state.number if viewer in state.givers else state.number - 1
    state.words[known:] = chance.shuffled(state.words[known:])


def reveals(event, viewer):
    return isinstance(event, Shown | Solved | Missed | Dropped)
