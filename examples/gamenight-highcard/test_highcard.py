from bot.conformance import check
from gamenight_highcard import GAME


class Kit:
    def conserved(self, state):
        assert sorted(state.cards + state.deck) == list(range(1, 14))

    def reshuffle(self, state, viewer, chance):
        others = [seat for seat in range(len(state.cards)) if seat != viewer]
        state.deck = chance.shuffled(state.deck + [state.cards[seat] for seat in others])
        for seat in others:
            state.cards[seat] = state.deck.pop()

    def reveals(self, event, viewer):
        return event.swapped and event.seat == viewer


def test_conforms():
    check(GAME, Kit())
