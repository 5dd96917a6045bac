"""Bridge against tournament tables, a book's bidding problems, OpenSpiel and endplay."""

from itertools import product

import pytest

from bot.conformance.suite import check_computers, check_plain_data
from engine import record
from engine.cards import Suit, playing_card
from engine.chance import Chance
from engine.computer import at_random
from engine.games.bridge import GAME, computer, pbn
from engine.games.bridge import pieces as p
from engine.games.bridge.auction import BIDS, Contract, level_of, strain_of
from engine.games.bridge.scoring import duplicate_score
from engine.selfplay import play_out
from tests.engine.games.bridge import kit
from tests.engine.games.bridge.notation import (
    SEATS,
    VULNERABLE,
    bid_out,
    calls_made,
    dealt,
    make,
    play,
)
from tests.engine.games.bridge.notation import card as card_named
from tests.engine.tables import NAMES, arrange, deal, told
from tests.judges import SCALE, judge_rows

pytestmark = pytest.mark.judges


def test_tournament_tables_are_legal_and_score_as_they_did():
    for table in judge_rows("bridge/boards.jsonl"):
        match = bid_out(
            dealt(table["deal"], table["dealer"], table["vul"], deals=1), table["auction"]
        )
        for name in table["play"][:48]:
            make(match, p.Play(card_named(name)))
        while not told(match, None, p.Scored):
            state = match.state
            if state.may_claim:
                side = state.contract.declarer % 2
                left = table["tricks"] - state.tricks.won_by(side, side + 2)
                make(match, p.Claim(left), p.Accept(), p.Accept())
            else:
                make(match, match.prompt(match.awaited()[0]).moves[0])
        (board,) = (event.board for event in told(match, None, p.Scored))
        if contract := board.auction.contract():
            name = f"{contract.level}{'CDHSN'[contract.strain]}{'X' * contract.doubled}"
            ours = name, SEATS[contract.declarer], board.tricks
            assert ours == (table["contract"], table["declarer"], table["tricks"]), table["id"]
            assert list(map(pbn.card, board.play.played))[: len(table["play"])] == table["play"]
        else:
            assert table["contract"] == "Pass", table["id"]
        assert table["score_ns"] in (None, board.score), table["id"]


def test_smart_makes_the_standard_american_call():
    made = calls_made(computer.smart, judge_rows("sayc/calls.jsonl"))
    assert sum(made) >= 0.6 * len(made)


def test_openspiel_agrees_on_every_call_card_and_score():
    pyspiel = pytest.importorskip("pyspiel")
    cards = [playing_card((action // 4 + 1) % 13 + 1, Suit(action % 4)) for action in range(52)]
    moves = [*map(p.Play, cards), p.Pass(), p.Double(), p.Redouble(), *map(p.move_for, BIDS)]
    actions = {move: action for action, move in enumerate(moves)}
    games = {
        name: pyspiel.load_game(
            "bridge", {"use_double_dummy_result": False, "dealer_vul": ns, "non_dealer_vul": ew}
        )
        for name, (ns, ew) in VULNERABLE.items()
    }
    for number in range(1000 * SCALE):
        chance = Chance("openspiel", number)
        vulnerable = chance.choice(list(games))
        theirs, order = games[vulnerable].new_initial_state(), chance.shuffled(range(52))
        for action in order:
            theirs.apply_action(action)
        hands = [[cards[action] for action in order[seat::4]] for seat in range(4)]
        match = arrange(dealt(vulnerable=vulnerable, deals=1), hands=hands)
        while not isinstance(match.history[-1].event, p.Scored | p.Holds) or not match.log:
            (seat,) = match.awaited()
            offered = [move for move in match.prompt(seat).moves if move in actions]
            assert seat == theirs.current_player()
            assert sorted(map(actions.get, offered)) == theirs.legal_actions()
            # Even chances would end nearly every auction in seven.
            calls = [offered[0]] * 12 + offered[:9] + offered[-1:] * chance.happens(0.1)
            move = chance.choice(offered if match.state.tricks else calls)
            match.play(seat, move)
            theirs.apply_action(actions[move])
        while not theirs.is_terminal():
            (last_card,) = theirs.legal_actions()
            theirs.apply_action(last_card)
        assert told(match, None, p.Scored)[0].board.score == theirs.returns()[0]


def test_endplay_agrees_on_the_score_of_every_result():
    types = pytest.importorskip("endplay.types")
    for call, doubled, tricks, vulnerable in product(BIDS, range(3), range(14), (False, True)):
        ours = Contract(level_of(call), strain_of(call), 0, doubled)
        theirs = types.Contract(f"{ours.level}{pbn.STRAINS[ours.strain]}N{'x' * doubled}")
        theirs.result = tricks - ours.target
        score = theirs.score(types.Vul.both if vulnerable else types.Vul.none)
        assert duplicate_score(ours, tricks, vulnerable) == score, (ours, tricks)


@pytest.mark.parametrize("player", [computer.smart, at_random])
def test_endplay_reads_our_files_back_to_the_same_results(player):
    parser = pytest.importorskip("endplay.parsers.pbn")
    for number in range(5 * SCALE):
        match = deal(GAME, 4, seed=str(number))
        if number == 0:
            bid_out(match, "P P P P")
        play_out(match, [player] * 4, Chance("file", number))
        boards = [event.board for event in told(match, None, p.Scored)]
        for ours, theirs in zip(boards, parser.loads(record.exported(match).decode()), strict=True):
            assert theirs.deal.to_pbn() == pbn.deal(ours.hands)
            assert len(theirs.auction) == len(ours.auction.calls)
            sign = -1 if theirs.contract.declarer % 2 else 1
            assert theirs.info["Score"] == f"NS {sign * theirs.contract.score(theirs.vul)}"
            assert theirs.info["Score"] == f"NS {ours.score}"
            read = [card.suit.name[0].upper() + card.rank.abbr for card in theirs.play]
            assert read == list(map(pbn.card, ours.play.played if ours.play else []))
        north_south, east_west = match.outcome.scores[:2]
        assert north_south - east_west == sum(board.score for board in boards)


def test_the_expert_plays_legally_and_only_from_what_it_can_see():
    pytest.importorskip("endplay")
    match, chance = deal(GAME, 4, deals=1), Chance("expert")
    while not match.outcome:
        seat, tricks = match.awaited()[0], match.state.tricks
        if tricks and tricks.left in (4, 8):
            check_plain_data(match, seat)
            check_computers(match, kit, seat, chance)
        match.play(seat, computer.easy(match.observation(seat), chance))


def test_the_recap_gives_par():
    pytest.importorskip("endplay")
    cold = "AKQJ.AKQ.AKQ.AKQ T98.JT98.JT9.JT9 765.765.8765.876 432.432.432.5432"
    match = play(bid_out(dealt(cold, deals=1), "3N P P P"), "ST")
    make(match, p.Claim(13), p.Accept(), p.Accept())
    (chapter,) = GAME.screens.analysis(match.story(NAMES[:4]))
    assert chapter.lines[1] == "**Deal 1:** 7NT by N, for N–S 1520. At the table: N–S 520."
