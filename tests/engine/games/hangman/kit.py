from engine.games.hangman.pieces import ALPHABET, BLANK, Lost, Named, Solved, Tried


def conserved(state):
    assert len(set(state.named)) == len(state.named)
    wrong = sum(letter not in state.word for letter in state.named) + len(state.tried)
    assert wrong <= state.misses <= state.options.misses


def reshuffle(state, viewer, chance):
    """The blanks, and the words to come, could hold any letters not yet named."""
    unused = [letter for letter in ALPHABET if letter not in state.named]
    if state.setter is None or viewer != state.setter:
        state.word = "".join(chance.choice(unused) if c == BLANK else c for c in state.shown)
    state.stock = ["".join(chance.choice(ALPHABET) for _ in word) for word in state.stock]


def reveals(event, viewer):
    return isinstance(event, Named | Tried | Solved | Lost)
