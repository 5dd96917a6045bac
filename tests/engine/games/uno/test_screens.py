import pytest

from bot.conformance.suite import check_screens, choices_of, screen_of
from engine.games.uno import GAME
from engine.games.uno import pieces as p
from engine.games.uno.deck import CARDS, DECK, WILD, name_of
from engine.games.uno.faces import face, icon
from engine.icons import resolved
from engine.screen import Cards
from engine.standing_orders import ordered_move
from tests.engine.games.uno.positions import FILLER, play, table
from tests.engine.tables import NAMES, arrange


def buttons(match, viewer, draft=None):
    return {choice.label: choice for choice in choices_of(screen_of(match, viewer, draft))}


def test_an_ordinary_card_is_one_press_and_a_wild_is_two():
    match = table("Red 1, Wild, Blue 2", FILLER)
    ordinary, wild = buttons(match, 0).values()
    assert (ordinary.action, ordinary.draft, wild.draft) == (play("Red 1"), False, True)
    assert (ordinary.label, ordinary.icon) == ("Red 1", icon(ordinary.action.card))
    blue = buttons(match, 0, wild.action)["🔵 blue (1 held)"]
    assert (blue.action, blue.draft) == (play("Wild", "blue"), False)


@pytest.mark.parametrize("draft", [p.Play(WILD), p.Play(999), p.Draw()])
def test_a_draft_that_does_not_fit_shows_the_usual_panel(draft):
    match = table("Red 1, Blue 1, Blue 2", FILLER)
    assert screen_of(match, 0, draft) == screen_of(match, 0)


def test_every_card_differs_in_words_and_in_shape_without_its_ink():
    faces = [face(card) for card in CARDS]
    assert len({each.label for each in faces}) == len(CARDS)
    assert len({(each.emblem, each.index, each.suit) for each in faces}) == len(CARDS)


@pytest.mark.parametrize("size", [21, 26, 60])
def test_a_large_hand_is_shown_sorted_and_every_legal_card_can_be_reached(size):
    widest = sorted(set(DECK), key=lambda c: "Red" in name_of(c) or " 5" in name_of(c) or c >= WILD)
    hand = [*DECK[1:12:2], *widest][-size:]
    match = table("Red 1", "Red 1", *[FILLER] * 8, rules="published")
    match = arrange(match, hands=[hand, *match.state.hands[1:]], silent=1)
    assert len({move.card for move in match.prompt(0).of(p.Play)}) == 18
    check_screens(match, 0)
    shown = [block for block in screen_of(match, 0).blocks if isinstance(block, Cards)][-1]
    assert [each.label for each in shown.faces] == [name_of(card) for card in sorted(hand)]


@pytest.mark.parametrize(("other", "marked"), [("Red 1", True), ("Blue 1", False)])
def test_the_panel_marks_a_draw_four_that_would_be_a_bluff(other, marked):
    labels = buttons(table(f"Wild Draw 4, {other}, Blue 2", FILLER), 0)
    assert any("bluff" in label for label in labels) is marked


def test_the_board_offers_the_call_the_catch_and_the_challenge():
    match = table("Wild Draw 4, Blue 2", FILLER)
    match.play(0, play("Wild Draw 4", "red"))
    offered = {choice.action for choice in buttons(match, None).values()}
    assert offered == {p.Call(), p.Catch(), p.Accept(), p.Challenge()}


def test_the_recap_tells_of_a_bluff_that_nobody_called():
    match = table("Wild Draw 4, Red 1", FILLER)
    match.play(0, play("Wild Draw 4", "red"))
    match.play(1, p.Accept())
    match.play(0, play("Red 1"))
    story = match.story(NAMES[:2])
    [chapter] = GAME.screens.recap(story)
    assert "🎭 A bluff: **P0** was holding Red 1." in chapter.lines
    assert ("Straight face", (0,)) in [(h.title, h.seats) for h in GAME.screens.honours(story)]


def test_a_wild_that_alone_fits_is_one_press():
    choices = buttons(table("Wild, Blue 1, Blue 2", FILLER), 0).values()
    assert [(choice.action.card, choice.draft) for choice in choices] == [(WILD, False)] * 4


def ordered(match, seat):
    return ordered_move(GAME.standing_orders, match.observation(seat))


@pytest.mark.parametrize(
    ("hand", "move"),
    [
        ("Red 1, Blue 1, Blue 2", play("Red 1")),
        ("Blue 1, Blue 2", p.Draw()),
        ("Wild", play("Wild", "red")),
        ("Wild, Blue 1, Blue 2", None),
        ("Red 1, Red 2, Blue 2", None),
    ],
)
def test_a_standing_order_makes_only_a_forced_move(hand, move):
    assert ordered(table(hand, FILLER), 0) == move


def test_a_standing_order_neither_calls_uno_nor_plays_before_the_call():
    match = table("Red 1, Blue 2", FILLER)
    assert ordered(match, 0) is None
    match.play(0, p.Call())
    assert ordered(match, 0) == play("Red 1")


def test_a_chance_to_catch_does_not_hide_a_forced_move_and_is_never_taken_by_order():
    match = table("Red 1, Blue 2", "Blue 3, Blue 4", FILLER)
    match.play(0, play("Red 1"))
    assert [ordered(match, seat) for seat in match.seats] == [None, p.Draw(), None]


@pytest.mark.parametrize(
    ("card", "news"),
    [
        ("Red Skip", "🚫 **P0** made you miss a turn."),
        ("Red Draw 2", "💥 You missed a turn and drew Blue 7, Blue 8."),
    ],
)
def test_a_blow_stays_on_your_hand_until_you_move_and_sends_no_message(card, news):
    def hand():
        return resolved(str(GAME.screens.panel(match.scene(1, NAMES)).blocks[1]))

    match = table(
        f"{card}, Red 1, Red 2, Red 3",
        "Red 4, Red 6, Red 7",
        "Red 8, Red 9, Blue 1",
        deck="Blue 7, Blue 8",
    )
    match.play(0, play(card))
    match.play(2, play("Red 8"))
    match.play(0, play("Red 1"))
    assert hand() == news
    scene = match.scene(1, NAMES)
    assert not any(GAME.screens.tell_player(event, scene) for event in scene.events)
    match.play(1, play("Red 4"))
    assert hand() == ""
