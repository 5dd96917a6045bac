import re

from engine.games.charades.pieces import CameClose, Dealt, Missed, Solved, Unsolved, Word


def conserved(state):
    assert len({word.text for word in state.words}) == len(state.words) == 2 * len(state.actors)
    assert state.turn < state.drawn <= 2 * (state.turn + 1)
    if state.options.teams:
        assert sum(state.scores[:2]) == len(state.solved)
    else:
        assert sum(state.scores) == 2 * len(state.solved)


def reshuffle(state, viewer, chance):
    """A word's kind and its number of words are no secret."""
    acting = viewer == state.actor
    for place in range(state.drawn - (not acting), len(state.words)):
        word = state.words[place]
        text = re.sub(r"\w", lambda _: chance.choice("bcdfghjkqvwxz"), word.text)
        state.words[place] = Word(text, word.kind)
    if not acting:
        state.attempts = [a for a in state.attempts if not a.close or a.seat == viewer]


def reveals(event, viewer):
    return isinstance(event, Dealt | Missed | CameClose | Solved | Unsolved)
