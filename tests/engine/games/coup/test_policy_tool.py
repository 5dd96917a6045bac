"""The tool that trains the policy plays the real game, and sees what the computer sees."""

import numpy as np
import pytest

from engine.chance import Chance
from engine.games.coup import GAME, policy
from engine.games.coup.pieces import Act, Allow, Block, Challenge, Stage
from engine.games.coup.situation import MOVES, inputs, move_number, situations
from tests.engine.tables import deal
from tools.coup_policy.decisions import Decisions
from tools.coup_policy.tables import STAGE, Tables
from tools.coup_policy.training import Trainer


class Mirror:
    """One of the tool's tables, which follows a real match and is dealt the same cards."""

    def __init__(self, match):
        self.match, self.state, self.starter = match, match.state, match.state.actor
        self.tables = Tables(1, np.random.default_rng(1))
        edition = self.state.edition
        options = self.state.published, edition.fifth.name == "INQUISITOR", edition.factions
        self.tables.seat(np.array([0]), np.array([len(match.seats)]), *options)

    def player(self, seat):
        return (seat - self.starter) % len(self.match.seats)

    def copy_cards(self):
        state, tables = self.state, self.tables
        assert (
            tables.hand.sum() + tables.deck.sum() + tables.drawn.sum() + tables.face_up.sum() == 15
        )
        piles = [(tables.deck, 0, state.deck), (tables.drawn, 0, state.drawn)]
        piles += [(tables.hand, self.player(seat), hand) for seat, hand in enumerate(state.hands)]
        for counts, column, cards in piles:
            assert counts[:, column].sum() == len(cards)
            counts[:, column] = [cards.count(card) for card in state.edition.cards]

    def offers(self):
        """The inputs and the legal moves, by player and rival."""
        open_, offers = Decisions(self.tables), {}
        for owner, column, move in zip(open_.owners, open_.situations, open_.moves, strict=True):
            pair = open_.players[owner], open_.rivals[column]
            offers.setdefault(pair, (open_.inputs[:, column].tolist(), set()))[1].add(move)
        return offers

    def real_offers(self):
        offers = {}
        for seat in self.match.awaited():
            seen = self.match.observation(seat)
            for rival, situation in situations(seen).items():
                moves = [m for m in seen.prompt.moves if target(m) in (None, seat, rival)]
                numbers = {move_number(move, seat) for move in moves}
                offers[self.player(seat), self.player(rival)] = inputs(situation), numbers
        return offers

    def play(self, moves):
        for seat, move in moves.items():
            self.match.play(seat, move)
        rows = [
            (self.player(seat), move_number(move, seat), self.player(target(move) or 0))
            for seat, move in moves.items()
        ]
        self.tables.play(*np.array(rows).T)
        while self.asks_about_a_last_card():
            open_ = Decisions(self.tables)
            self.tables.play(open_.players, open_.moves, open_.rivals)

    def asks_about_a_last_card(self):
        tables = self.tables
        choosing = tables.stage[0] in (STAGE[Stage.LOSS], STAGE[Stage.SHOW])
        return choosing and tables.influence[tables.awaited].tolist() == [1]


def target(move):
    return move.target if isinstance(move, Act) else None


def random_moves(match, chance):
    """At most one player does more than allow, since the tool draws lots for who is first."""
    *others, last = chance.shuffled(match.awaited())
    moves = match.prompt(last).moves
    weights = [{Challenge: 0.5, Block: 0.7}.get(type(move), 1) for move in moves]
    return dict.fromkeys(others, Allow()) | {last: chance.weighted(moves, weights)}


@pytest.mark.parametrize("rules", ["highwire", "published"])
@pytest.mark.parametrize(("fifth", "factions"), [("ambassador", False), ("inquisitor", True)])
@pytest.mark.parametrize("players", [2, 3, 6])
def test_the_tools_tables_follow_the_real_rules(players, rules, fifth, factions):
    match = deal(GAME, players, rules, rules=rules, fifth=fifth, factions=factions)
    mirror, chance = Mirror(match), Chance(rules)
    while not match.outcome:
        mirror.copy_cards()
        assert mirror.offers() == mirror.real_offers()
        mirror.play(random_moves(match, chance))
    assert mirror.tables.finished().tolist() == [0]
    assert mirror.tables.influence[mirror.player(match.outcome.winners[0])]


def test_the_computer_scores_moves_as_the_trained_network_does():
    trainer = Trainer(tables=8, seed=1)
    before = trainer.policy.packed()
    trainer.train(0)
    assert trainer.policy.packed() != before
    given = Decisions(trainer.tables).inputs[:, :1]
    expected = trainer.policy(given)[:, 0]
    scores = policy.Network(trainer.policy.packed()).scores(given[:, 0].tolist(), range(MOVES))
    assert scores == pytest.approx(expected, abs=1e-3)
