"""Large tables, the Inquisitor and factions."""

from collections import Counter
from itertools import chain

import pytest

from engine.chance import Chance
from engine.computer import at_random
from engine.games.coup import GAME
from engine.games.coup import pieces as p
from engine.games.coup.computer import easy, smart
from engine.games.coup.pieces import Act, Deed, Faction
from engine.selfplay import play_out
from tests.engine.games.coup.kit import conserved
from tests.engine.games.coup.positions import (
    ASSASSIN,
    CAPTAIN,
    CONTESSA,
    DUKE,
    INQUISITOR,
    all_allow,
    favourite,
    table,
)
from tests.engine.tables import arrange, deal, refused, time_out, told

LOYAL, REFORM = Faction
HANDS = ([INQUISITOR, ASSASSIN], [DUKE, CONTESSA], [CAPTAIN, DUKE])


def inquisition(*hands):
    return table(*hands or HANDS, fifth="inquisitor")


def divided(*hands, sides=(LOYAL, REFORM, LOYAL), reserve=0, coins=None):
    match = table(*hands or HANDS, coins=coins, fifth="inquisitor", factions=True)
    return arrange(match, factions=list(sides), reserve=reserve)


@pytest.mark.parametrize(("players", "copies"), [(6, 3), (7, 4), (8, 4), (9, 5), (10, 5)])
def test_larger_tables_have_more_of_each_card(players, copies):
    state = deal(GAME, players).state
    assert list(Counter(chain(state.deck, *state.hands)).values()) == [copies] * 5


class TestInquisitor:
    def examining(self, *hands):
        match = inquisition(*hands)
        match.play(0, Act(Deed.EXAMINE, 1))
        all_allow(match)
        return match

    def test_takes_the_ambassadors_place(self):
        refused(table(), 0, Act(Deed.EXAMINE, 1), "no Inquisitor")
        refused(match := inquisition(), 0, Act(Deed.SWAP), "Use Exchange")
        match.play(0, Act(Deed.STEAL, 1))
        assert [block.card for block in match.prompt(1).of(p.Block)] == [CAPTAIN, INQUISITOR]

    def test_exchanges_with_one_card(self):
        match = inquisition()
        match.play(0, Act(Deed.EXCHANGE))
        all_allow(match)
        [drawn] = match.state.drawn
        match.play(0, p.Keep(tuple(sorted([drawn, ASSASSIN]))))
        assert sorted(match.state.hands[0]) == sorted([drawn, ASSASSIN])
        conserved(match.state)

    @pytest.mark.parametrize("replace", [False, True])
    def test_sees_the_card_that_a_rival_chooses_and_may_have_it_replaced(self, replace):
        match = self.examining()
        top = match.state.deck[-1]
        match.play(1, p.Show(DUKE))
        assert [match.state.view(v).shown for v in (0, 1, 2, None)] == [DUKE, DUKE, None, None]
        assert not told(match, 2, p.Shown)
        match.play(0, p.Verdict(replace))
        assert top is not DUKE
        assert sorted(match.state.hands[1]) == sorted([top if replace else DUKE, CONTESSA])
        conserved(match.state)

    def test_a_last_card_is_shown_unasked_but_a_pair_is_asked(self):
        assert self.examining(HANDS[0], [DUKE]).state.shown is DUKE
        assert list(self.examining(HANDS[0], [DUKE, DUKE]).awaited()) == [1]

    def test_silence_shows_a_card_and_leaves_it(self):
        match = self.examining()
        time_out(match)
        time_out(match)
        assert told(match, None, p.Examined) == [p.Examined(0, 1, replaced=False)]

    def test_smart_shows_its_worse_card(self):
        assert favourite(self.examining(), 1) == p.Show(CONTESSA)


class TestFactions:
    def test_sides_alternate_from_the_starter(self):
        state = deal(GAME, 5, factions=True).state
        sides = [state.factions[(state.actor + place) % 5] for place in range(5)]
        assert sides == [LOYAL, REFORM, LOYAL, REFORM, LOYAL]

    @pytest.mark.parametrize("deed", [Deed.COUP, Deed.ASSASSINATE, Deed.STEAL, Deed.EXAMINE])
    def test_ones_own_side_is_spared_until_it_is_the_only_one(self, deed):
        refused(divided(coins=[7] * 3), 0, Act(deed, 2), "on your side")
        assert (
            Act(deed, 2)
            in divided(HANDS[0], [], HANDS[2], coins=[7] * 3, sides=[LOYAL] * 3).prompt(0).moves
        )

    def test_only_the_other_side_blocks_foreign_aid(self):
        match = divided()
        match.play(0, Act(Deed.FOREIGN_AID))
        assert list(match.awaited()) == [1]
        refused(match, 2, p.Block(DUKE), "your own side")

    @pytest.mark.parametrize(("target", "cost"), [(0, 1), (2, 2)])
    def test_converting_pays_into_the_reserve(self, target, cost):
        match = divided()
        match.play(0, Act(Deed.CONVERT, target))
        state = match.state
        assert (state.factions[target], state.coins[0], state.reserve) == (REFORM, 3 - cost, cost)

    def test_what_cannot_be_done_is_explained(self):
        refused(divided(coins=[1] * 3), 0, Act(Deed.CONVERT, 1), "costs 2 coins")
        refused(divided(), 0, Act(Deed.EMBEZZLE), "reserve is empty")
        refused(table(), 0, Act(Deed.CONVERT, 0), "no factions")

    def test_an_honest_embezzler_shows_and_replaces_both_cards(self):
        match = divided(reserve=4)
        match.play(0, Act(Deed.EMBEZZLE))
        match.play(2, p.Challenge())
        match.play(2, p.Lose(DUKE))
        assert told(match, None, p.Challenged)[0].shown == (ASSASSIN, INQUISITOR)
        assert sorted(match.state.hands[0]) != [ASSASSIN, INQUISITOR]
        assert (match.state.coins[0], match.state.reserve) == (7, 0)
        conserved(match.state)

    def test_an_embezzler_with_a_duke_loses_a_card_and_takes_nothing(self):
        match = divided([DUKE, ASSASSIN], *HANDS[1:], reserve=4)
        match.play(0, Act(Deed.EMBEZZLE))
        match.play(1, p.Challenge())
        match.play(0, p.Lose(ASSASSIN))
        assert (match.state.hands[0], match.state.coins[0], match.state.reserve) == ([DUKE], 3, 4)

    def test_smart_takes_a_full_reserve(self):
        assert favourite(divided(reserve=6, coins=[2] * 3), 0) == Act(Deed.EMBEZZLE)

    def test_smart_leaves_a_side_on_which_it_is_the_only_target(self):
        hands = [[CONTESSA, CONTESSA], *HANDS[1:], HANDS[0]]
        match = divided(*hands, sides=[LOYAL, *[REFORM] * 3], coins=[2, 7, 7, 7])
        assert favourite(match, 0).deed is Deed.CONVERT


@pytest.mark.parametrize("player", [easy, smart])
def test_ten_computers_finish_with_everything_on(player):
    match = deal(GAME, 10, fifth="inquisitor", factions=True)
    assert play_out(match, [player] * 10, Chance("ten")).outcome


def test_smart_beats_random_players_with_everything_on():
    wins = 0
    for seed in map(str, range(20)):
        match = deal(GAME, 4, seed, fifth="inquisitor", factions=True)
        wins += 0 in play_out(match, [smart, *[at_random] * 3], Chance(seed)).outcome.winners
    assert wins >= 12
