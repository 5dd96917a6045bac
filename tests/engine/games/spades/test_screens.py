from bot.conformance.suite import choices_of
from engine.games.spades import GAME
from engine.icons import resolved
from tests.engine.games.spades.positions import finished, play, table
from tests.engine.tables import NAMES

FOUR = NAMES[:4]


def test_the_board_shows_the_trick_and_what_each_team_needs():
    match = table("Kh", "Ah 2h 2s", bids=(4, 3, 0, 3), won=(2, 4, 1, 3), scores=(-48, 60))
    play(match, "Kh")
    board = GAME.screens.board(match.scene(None, FOUR))
    assert resolved("\n".join(board.blocks)).splitlines()[:6] == [
        "🔵 **−48** · bid 4, needs 2 more",
        "🟠 **60** · made 6, and 1 over",
        "▫️ **P0** · 🔵 2/4 · K♥",
        "▶️ **P1** · 🟠 4/3",
        "▫️ **P2** · 🔵 1/~~nil~~",
        "▫️ **P3** · 🟠 3/3",
    ]
    panel = GAME.screens.panel(match.scene(1, FOUR))
    assert [choice.label for choice in choices_of(panel)] == ["A♥", "2♥"]


def test_the_score_is_explained():
    match = finished((3, 0, 3, 4), (5, 1, 4, 3), scores=(8, -70), carried=(8, 0))
    scene = match.scene(None, FOUR)
    assert GAME.screens.last_move(scene)[0].splitlines() == [
        "🔵 **P0** and **P2** · **−29**",
        "-# **−37** · Bid 6, took 9. 3 bags. Too many bags: −100.",
        "🟠 **P1** and **P3** · **−209**",
        "-# **−139** · Set: bid 4, took 3. **P1** missed nil: −100. 1 bag.",
    ]
    assert GAME.screens.result(scene).splitlines() == [
        "🏆 **P0** and **P2** win, with a score of −29.",
        "The game ends when a side falls to −200.",
    ]


def test_a_player_who_waits_to_bid_is_told_the_last_score():
    match = finished((3, 3, 3, 3), (4, 3, 3, 3))
    bidder, waiting = (GAME.screens.panel(match.scene(seat, FOUR)) for seat in (1, 2))
    assert (bidder.recent, waiting.recent) == (0, 1)
    assert [choice.label for choice in choices_of(bidder)] == ["Nil", *"1234567", "8+"]
