"""Poker against real hands, and against pokerkit and phevaluator."""

from collections import Counter

import pytest

from engine import record
from engine.cards import STANDARD_DECK
from engine.chance import Chance
from engine.games.poker import GAME
from engine.games.poker import pieces as p
from engine.games.poker.hand import Hand
from engine.games.poker.ranking import BEST, CODES, best_five, strength
from tests.bench.poker_strength import played
from tests.engine.games.poker.positions import cards, run_out
from tests.engine.tables import arrange, deal, told
from tests.judges import SCALE, judge_rows

pytestmark = [pytest.mark.judges, pytest.mark.filterwarnings("ignore::UserWarning")]


def one_hand(stacks, holes, board, blinds, ante):
    players = [p.Player(seat, stack, tuple(holes[seat])) for seat, stack in enumerate(stacks)]
    hand = Hand.begin(players, list(board), blinds, ante)
    match = deal(GAME, len(stacks), format="cash")
    return arrange(match, hand=hand, stacks=list(stacks), bought=list(stacks))


def written(some):
    return "".join(CODES[card] for card in some)


def test_real_hands_are_legal_and_end_with_the_same_stacks():
    for row in judge_rows("poker/hands.jsonl"):
        actions = [action.split("#")[0].split() for action in row["actions"]]
        holes = [cards(words[3]) for words in actions if words[:2] == ["d", "dh"]]
        board = cards("".join(words[2] for words in actions if words[:2] == ["d", "db"]))
        blinds, ante = row["blinds_or_straddles"][:2], sum(row["antes"])
        match = one_hand(row["starting_stacks"], holes, board, blinds, ante)
        for who, deed, *rest in actions:
            if deed in ("f", "cc", "cbr"):
                move = p.Raise(int(rest[0])) if rest else p.Fold() if deed == "f" else p.Call()
                match.play(int(who[1:]) - 1, move)
        within = 0.5 if "halfchip" in row["tags"] else 0
        assert run_out(match) == pytest.approx(row["finishing_stacks"], abs=within), row["id"]


def test_hands_rank_as_phevaluator_ranks_them():
    evaluate = pytest.importorskip("phevaluator").evaluate_cards
    chance = Chance("ranks")
    # Small decks make the rare hands common.
    decks = STANDARD_DECK, range(26), [card for card in STANDARD_DECK if card % 13 < 6]
    for number in range(9000 * SCALE):
        hand = chance.sample(decks[number % 3], 5 + chance.below(3))
        assert BEST + 1 - strength(hand) == evaluate(*(CODES[card] for card in hand))
        assert number % 20 or strength(best_five(hand)) == strength(hand)


def lively(seen, chance):
    """Mostly calls, so that many players reach the showdown."""
    view, roll = seen.view, chance.fraction()
    if view.raise_range and roll < 0.35:
        least, most = view.raise_range
        return p.AllIn() if roll < 0.12 else p.Raise(min(most, least + chance.below(60)))
    return p.Fold() if view.owed and roll > 0.85 else p.Call()


def timid(seen, chance):
    """Lets the blinds wear its stack down."""
    return lively(seen, chance) if seen.view.big_blind > 100 else p.Fold()


def agree(ours, theirs, wins):
    """pokerkit gives all of a pot's odd chips to one player, which shows when three share."""
    sharers = len({won.seat for won in wins if won.shared})
    return list(theirs) == pytest.approx(list(ours), abs=sharers if sharers > 2 else 0)


def test_random_hands_go_move_for_move_as_in_pokerkit():
    pokerkit = pytest.importorskip("pokerkit")
    by_hand = {"HOLE_DEALING", "BOARD_DEALING", "CARD_BURNING"}
    automations = tuple(each for each in pokerkit.Automation if each.name not in by_hand)
    chance, met = Chance("oracle"), Counter()
    for _number in range(600 * SCALE):
        count, ante = 2 + chance.below(5), chance.choice([0, 20])
        stacks = [41 + chance.below(chance.choice([60, 400])) for _seat in range(count)]
        deck = chance.shuffled(STANDARD_DECK)
        holes = [[deck.pop(), deck.pop()] for _seat in stacks]
        match = one_hand(stacks, holes, deck[:5], (10, 20), ante)
        theirs = pokerkit.NoLimitTexasHoldem.create_state(
            automations, False, {1: ante}, (10, 20), 20, stacks, count
        )
        for hole in holes:
            theirs.deal_hole(written(hole))
        while match.state.stage is p.Stage.BETTING:
            seat = match.state.hand.turn
            catch_up(theirs, match.state.hand.board)
            met["closed to a raise"] += compare_choices(match, seat, theirs)
            match.play(seat, lively(match.observation(seat), chance))
            match told(match, None, p.Acted)[-1]:
                case p.Acted(deed=p.Deed.FOLD):
                    theirs.fold()
                case p.Acted(deed=p.Deed.CHECK | p.Deed.CALL):
                    theirs.check_or_call()
                case p.Acted(bet=bet):
                    theirs.complete_bet_or_raise_to(bet)
        ours, wins = run_out(match), told(match, None, p.Won)
        catch_up(theirs, match.state.hand.board)
        assert not theirs.status and agree(ours, theirs.stacks, wins)
        met["side pots"] += len(match.state.hand.pots) > 1
        met["shared"] += any(won.shared for won in wins)
    assert met["side pots"] > 200 * SCALE and min(met.values()) > 0, met


def catch_up(theirs, board):
    while True:
        if theirs.can_burn_card("??"):
            theirs.burn_card("??")
            dealt = len(theirs.board_cards)
            theirs.deal_board(written(board[dealt : max(3, dealt + 1)]))
        elif theirs.checking_or_calling_amount == 0 and not theirs.can_complete_bet_or_raise_to():
            theirs.check_or_call()  # It asks a player who can only check.
        else:
            return


def compare_choices(match, seat, theirs):
    """Returns whether a short all-in has left the betting closed to this player."""
    view, hand = match.state.view(seat), match.state.hand
    assert (seat, view.owed) == (theirs.actor_index, theirs.checking_or_calling_amount)
    allowed = (
        theirs.min_completion_betting_or_raising_to_amount,
        theirs.max_completion_betting_or_raising_to_amount,
    )
    is_closed = not hand.is_open_to(hand.player(seat))
    # In pokerkit, short all-ins reopen the betting on a street that has had no full raise.
    if not (is_closed and theirs.completion_betting_or_raising_amount < 20):
        assert (view.raise_range or (None, None)) == allowed
    return is_closed


def test_pokerkit_reads_the_export_back_to_the_same_stacks():
    pokerkit = pytest.importorskip("pokerkit")
    short_blinds = 0
    for number in range(20 * SCALE):
        ante = number % 20 >= 10
        players = [timid if number % 2 else lively] * (2 + number % 5)
        match = played(players, f"{number}", stack=500, blinds="fast", ante=ante)
        text, wins = record.exported(match).decode(), []
        hands = pokerkit.HandHistory.loads_all(text)
        for event in match.story([]).events:
            if isinstance(event, p.Won):
                wins.append(event)
            elif isinstance(event, p.HandEnded):
                hand = next(hands)
                *_earlier, end = hand
                assert not end.status and agree(event.stacks, end.stacks, wins), hand.dumps()
                wins, short_blinds = [], short_blinds + (hand.min_bet == 1)
    assert short_blinds
