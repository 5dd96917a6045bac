from engine.games.farkle.scoring import ways


def conserved(state):
    assert 1 <= len(state.dice) <= 6 and set(state.dice) <= set(range(1, 7))
    assert state.over or ways(state.dice)
    assert all(points >= 0 and points % 50 == 0 for points in [*state.scores, state.at_stake])


def reshuffle(state, viewer, chance):
    """Nothing is hidden."""


def reveals(event, viewer):
    return False
