"""Random hands, card for card, against OpenSpiel.

In its Spades, spades never break, partners may not bid more than 13 together, bags are the score's
last digit, and a failed nil's tricks help the partner. `test_rules` has our side of each.
"""

import pytest

from engine.cards import Suit, playing_card
from engine.chance import Chance
from engine.games.spades import GAME
from engine.games.spades.pieces import Bid, Play, Scored, Standing
from engine.mechanics.tricks import SUITS, Tricks
from tests.engine.tables import arrange, deal
from tests.judges import SCALE

pytestmark = pytest.mark.judges

CARDS = [playing_card((action + 1) % 13 + 1, Suit(action // 13)) for action in range(52)]
MOVES = [*map(Play, CARDS), *map(Bid, range(14))]
ACTIONS = {move: action for action, move in enumerate(MOVES)}


def both_play(theirs, match, chance):
    for seat in range(4):
        assert match.awaited() == [theirs.current_player()]
        action = chance.choice(theirs.legal_actions()[: chance.choice([5, 5, 5, 14])])
        match.play(seat, MOVES[action])
        theirs.apply_action(action)
    state = match.state
    for _ in range(48):
        seat, legal = theirs.current_player(), theirs.legal_actions()
        offered = [move.card for move in match.prompt(seat).moves]
        if state.broken and not state.tricks.current.cards:
            assert sorted(offered) == sorted(state.hands[seat])
            offered = [card for card in offered if SUITS[card] is not Suit.SPADES] or offered
        assert sorted(ACTIONS[Play(card)] for card in offered) == legal
        action = chance.choice(legal)
        match.play(seat, MOVES[action])
        theirs.apply_action(action)
    while not theirs.is_terminal():
        (last_card,) = theirs.legal_actions()
        theirs.apply_action(last_card)


def test_openspiel_agrees_on_every_card_trick_and_score():
    game = pytest.importorskip("pyspiel").load_game("spades")
    compared = []
    for number in range(3000 * SCALE):
        chance = Chance("openspiel", number)
        theirs, order = game.new_initial_state(), chance.shuffled(range(52))
        totals = [chance.below(200), chance.below(200)]
        theirs.set_current_scores(totals)
        for action in order:
            theirs.apply_action(action)
        match = arrange(
            deal(GAME, 4, points=500),
            dealer=3,
            hands=[[CARDS[action] for action in order[seat::4]] for seat in range(4)],
            tricks=Tricks.led_by(0, Suit.SPADES),
            standings=[Standing(total, total % 10) for total in totals],
        )
        both_play(theirs, match, chance)
        (scored,) = (entry.event for entry in match.history if isinstance(entry.event, Scored))
        for side, score in enumerate(scored.scores):
            nil_failed = any(points < 0 for _, points in score.nils)
            if not (nil_failed and score.won < score.bid):
                assert score.gain == theirs.returns()[side], str(theirs)
                compared.append(score)
    assert any(score.penalty for score in compared) and any(score.nils for score in compared)
