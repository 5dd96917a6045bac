import pytest

from bot.conformance.suite import check_game, choices_of, screen_of
from engine.cards import JOKER
from engine.chance import Chance
from engine.games.kingassassin import GAME
from engine.games.kingassassin import cast as c
from engine.games.kingassassin.computer import easy, smart
from engine.games.kingassassin.pieces import (
    ASSASSIN,
    KING,
    Glimpse,
    HandOver,
    Options,
    Part,
    Phase,
    Point,
    Predict,
    Send,
    Show,
    ShowRoom,
    Swap,
    Team,
)
from engine.moves import Refusal
from engine.selfplay import play_out
from tests.engine.games.kingassassin import kit
from tests.engine.games.kingassassin.positions import (
    A,
    B,
    C,
    D,
    E,
    F,
    G,
    H,
    J,
    K,
    known,
    last_round,
    led_by,
    play,
    ring,
    table,
)
from tests.engine.tables import NAMES, arrange, choices, deal, refused, time_out

EVERYONE = ", ".join(c.CHOICES)


def court(cast, cards, players=10, undealt=None):
    """The worked game's table, where C is the King and J the Assassin, with these cards instead."""
    match = table(players, cast=cast, colours=players > 10)
    dealt = [cards.get(seat, card) for seat, card in enumerate(match.state.cards)]
    return arrange(match, cards=dealt, undealt=undealt)


def end(match, *, together):
    """E crosses the other way from J, or from G."""
    match = ring(last_round(led_by(match, B, H)))
    return play(match, (B, Send((E,))), (H, Send((J if together else G,))))


def result(match):
    return GAME.screens.result(match.scene(None, NAMES))


def buttons(match, seat):
    return [choice.label for choice in choices_of(screen_of(match, seat))]


def test_the_cast_is_read_as_people_type_it():
    assert c.tidy_cast(" “Spy, the Poisoner\nand RIVAL.” ") == "physician, spies, rival"
    assert c.tidy_cast("") == c.tidy_cast("None") == "none"
    with pytest.raises(Refusal, match=r"no “wizard”.*`physician`"):
        c.tidy_cast("shy, wizard")


def test_a_cast_that_cannot_be_played_says_why():
    assert "Show colours" in GAME.misfit(12, Options(cast="coy"))
    assert "15 players" in GAME.misfit(14, Options(colours=True, cast=EVERYONE))
    assert GAME.misfit(6, Options(cast="physician, heir, rival")) is None


@pytest.mark.parametrize(
    ("players", "cast", "gambler"),
    [(7, "rival", False), (8, "rival", True), (8, "rival, martyr", False), (6, "heir", True)],
)
def test_a_grey_card_replaces_the_gambler_or_comes_with_another(players, cast, gambler):
    state = deal(GAME, players, cast=cast).state
    kit.conserved(state)
    assert (JOKER in [*state.cards, state.undealt]) == gambler


def test_any_card_but_the_physician_and_the_poisoner_may_be_undealt():
    undealt = {deal(GAME, 6, str(n), cast="physician, heir").state.undealt for n in range(40)}
    assert undealt == {KING, ASSASSIN, JOKER, c.HEIR, c.UNDERSTUDY}


class TestPhysicianAndPoisoner:
    def match(self, players=10):
        return court("physician", {A: c.PHYSICIAN, G: c.POISONER}, players)

    def test_a_team_wins_once_it_has_swapped(self):
        match = play(self.match(), (A, Swap(C)), (C, Swap(A)), (G, Show(J)), (J, ShowRoom()))
        assert "You have swapped with **the Physician**" in str(screen_of(match, C).blocks)
        assert end(match, together=False).state.winner is Team.RED
        assert end(match, together=True).state.winner is Team.BLACK

    @pytest.mark.parametrize(("together", "lapse"), [(False, "Physician"), (True, "Poisoner")])
    def test_showing_one_way_is_not_enough_and_both_teams_lose(self, together, lapse):
        match = end(play(self.match(), (A, Show(C)), (J, Show(G))), together=together)
        assert match.outcome.winners == ()
        assert "Both teams lose" in result(match) and f"swapped with the {lapse}" in result(match)

    def test_the_gambler_loses_with_them(self):
        silent, betting = (end(self.match(11), together=False) for _ in range(2))
        time_out(silent)
        assert silent.outcome.winners == play(betting, (K, Predict(Team.RED))).outcome.winners == ()

    @pytest.mark.parametrize("player", [easy, smart])
    def test_a_computer_king_shows_the_physician(self, player):
        assert choices(player, play(self.match(), (A, Show(C))), C) - {None} == {Show(A)}

    def test_a_smart_leader_sends_the_physician_after_the_king(self):
        match = court("physician", {F: c.PHYSICIAN, D: ASSASSIN, J: c.POISONER})
        match = play(match, *[(seat, Show(H)) for seat in (F, G, 8, J)])
        assert choices(smart, ring(led_by(match, B, H)), H) == {Send((F,))}


def test_a_spy_shows_as_the_other_colour_and_a_smart_king_is_not_taken_in():
    match = court("spies", {A: c.RED_SPY, D: c.BLACK_SPY}, 11)
    play(match, (A, Show(C, Part.COLOUR)), (D, Show(C, Part.COLOUR)), (D, Show(B)))
    assert (known(match, C)[A], known(match, C)[D]) == (Glimpse(Team.BLACK), Glimpse(Team.RED))
    assert known(match, B)[D] == Glimpse(Team.BLACK, c.BLACK_SPY)
    assert Show(D) not in choices(smart, led_by(match, D, H), C)
    without_spies = play(table(11, colours=True), (A, Show(C, Part.COLOUR)))
    assert choices(smart, led_by(without_spies, A, H), C) == {Show(A)}


def test_the_shy_show_nothing_and_an_offer_does_not_find_them_out():
    match = play(court("shy", {A: c.RED_SHY, D: c.BLACK_SHY}), (B, Swap(A)))
    for move in Show(B), Swap(B), ShowRoom():
        refused(match, A, move, "You are Shy")
    assert buttons(match, A) == ["Name leader"]
    assert "You are Shy" in str(screen_of(match, A, Show()).blocks)


def test_the_coy_show_only_their_colour():
    match = play(court("coy", {A: c.RED_COY, D: c.BLACK_COY}, 11), (A, Swap(B, Part.COLOUR)))
    refused(match, A, Show(B), "You are Coy")
    assert buttons(match, A) == ["Show colour", "Swap colours", "Name leader"]
    assert known(play(match, (B, Show(A))), B)[A] == Glimpse(Team.RED)


class TestStandIns:
    def test_the_heir_is_the_king_only_if_the_king_is_undealt(self):
        match = end(court("heir", {C: c.HEIR, G: c.UNDERSTUDY}, undealt=KING), together=True)
        assert match.state.winner is Team.BLACK and "the Heir stood in" in result(match)
        match = end(court("heir", {F: c.HEIR, G: c.UNDERSTUDY}, undealt=JOKER), together=False)
        assert match.state.winner is Team.RED and "Not dealt" in result(match)

    def test_the_understudy_needs_the_poisoner(self):
        cards = {A: c.PHYSICIAN, B: c.HEIR, G: c.POISONER, J: c.UNDERSTUDY}
        match = court("physician, heir", cards, undealt=ASSASSIN)
        assert end(match, together=True).state.winner is None
        assert (
            end(play(match, (G, Swap(J)), (J, Swap(G))), together=True).state.winner is Team.BLACK
        )


class TestGreys:
    CAST = "courtier, rival, martyr, survivor"

    @pytest.mark.parametrize(
        ("card", "wins"),
        [(c.COURTIER, {A}), (c.RIVAL, {F}), (c.MARTYR, {F}), (c.SURVIVOR, {A})],
    )
    def test_each_wins_in_one_room(self, card, wins):
        ends = {seat: end(court(self.CAST, {seat: card}), together=False) for seat in (A, F)}
        assert {seat for seat, match in ends.items() if seat in match.outcome.winners} == wins

    def test_a_colour_does_not_tell_one_from_the_gambler(self):
        match = court("rival", {A: c.RIVAL}, 11)
        play(match, (A, Show(B, Part.COLOUR)), (K, Show(B, Part.COLOUR)))
        assert known(match, B)[A] == known(match, B)[K]

    def test_a_smart_one_plays_for_itself(self):
        def beside_the_king(card, leader):
            return led_by(play(court(self.CAST, {A: card}), (C, Show(A))), leader, H)

        assert choices(smart, beside_the_king(c.COURTIER, B), A) == {Point(A)}
        assert choices(smart, beside_the_king(c.RIVAL, A), A) == {HandOver(B)}
        assert choices(smart, ring(last_round(beside_the_king(c.RIVAL, A))), A) == {Send((C,))}


@pytest.mark.parametrize(
    ("players", "chosen"),
    [(6, {"cast": "physician, heir, rival"}), (16, {"cast": EVERYONE, "colours": "on"})],
)
def test_a_cast_conforms_and_leaks_nothing(players, chosen):
    check_game(GAME, kit, players, chosen, seed="cast")


def test_computers_play_the_whole_cast():
    match = deal(GAME, 15, cast=EVERYONE, colours=True)
    assert play_out(match, [smart, easy, smart] * 5, Chance("cast")).state.phase is Phase.OVER
