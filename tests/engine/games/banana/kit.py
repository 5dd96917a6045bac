from engine.games.banana.pieces import Card, Flipped


def conserved(state):
    assert sorted(state.cards) == list(Card)


def reshuffle(state, viewer, chance):
    seen = {state.picker, viewer} if state.dealt_out else {flip.place for flip in state.flips}
    hidden = [place for place in range(3) if place not in seen]
    cards = chance.shuffled(state.cards[place] for place in hidden)
    for place in hidden:
        state.cards[place] = cards.pop()


def reveals(event, viewer):
    return isinstance(event, Flipped)
