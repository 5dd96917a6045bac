import pytest
from msgspec.structs import replace

from bot.conformance.limits import assert_fits
from bot.conformance.suite import check_screens, choices_of, screen_of
from engine.games.cardswar import GAME
from engine.games.cardswar import pieces as p
from engine.games.cardswar.deck import Role
from engine.icons import resolved
from engine.standing_orders import ordered_move
from tests.engine.games.cardswar.positions import attack, cards, defend, table, use
from tests.engine.tables import time_out, told

HAND = "J♥ K♦ 9♠ 10♥ 4♣ 2♦ A♦"


def press(screen, label):
    return next(c for c in choices_of(screen) if getattr(c, "label", "").startswith(label))


def test_an_army_is_chosen_in_two_menus_that_show_its_strength_before_it_is_sent():
    match = table(HAND)
    screen = screen_of(match, 0, press(screen_of(match, 0), "01").action)
    screen = screen_of(match, 0, press(screen, "J♥").action)
    soldiers = screen.controls[1]
    assert (soldiers.draft, soldiers.most) == (True, 2)
    screen = screen_of(match, 0, replace(soldiers.action, soldiers=cards("4♣ 10♥")))
    assert "= **18**" in screen.blocks[-1]
    send = press(screen, "Send this army (18)")
    assert (send.action, send.draft) == (attack(1, "J♥", "10♥ 4♣"), False)


def test_a_lesser_general_keeps_the_best_of_the_chosen_soldiers():
    screen = screen_of(table(HAND), 0, attack(1, "J♥", "2♦ 9♠ 10♥"))
    assert press(screen, "Send").action == attack(1, "J♥", "9♠ 10♥")


def test_the_strongest_defence_is_one_press():
    match = table("J♠ 2♣", HAND)
    match.play(0, attack(1, "J♠", "2♣"))
    strongest = press(screen_of(match, 1), "Defend with 37")
    assert (strongest.action, strongest.draft) == (defend("K♦", "10♥ 9♠ 2♦ 4♣"), False)


def test_the_strongest_army_wastes_no_general():
    screen = screen_of(table("K♦ J♥ 9♠ 4♣"), 0, p.Attack(1))
    assert press(screen, "Send").action == attack(1, "J♥", "9♠ 4♣")


@pytest.mark.parametrize(
    "draft", [p.Attack(9), p.Attack(1, (999,), (-1,)), p.Defend(), p.Use(999), p.Discard((5,))]
)
def test_a_forged_draft_offers_nothing_illegal(draft):
    match, moves = table(HAND), []
    choices = list(choices_of(screen_of(match, 0, draft)))
    assert choices, "the player is left with no way on"
    for choice in choices:
        following = choices_of(screen_of(match, 0, choice.action)) if choice.draft else [choice]
        moves += [each.action for each in following if not each.draft]
    assert moves
    for move in moves:
        match.check(0, move)


def test_the_largest_army_fits_its_controls():
    match = table("Q♣ K♠' K♠ J♣ K♣ " + " ".join(f"{rank}♠'" for rank in range(2, 11)) + " 10♠")
    match.play(0, use("Q♣"))
    check_screens(match, 0)
    draft = attack(3, "K♠' Captain", "4♠' 5♠' 6♠' 7♠' 8♠' 9♠' 10♠'")
    screen = screen_of(match, 0, draft)
    assert_fits(match, 0, draft)
    assert press(screen, "Send this army (98)")


def test_cards_can_be_typed_without_suit_symbols():
    scene = table().scene(0, "ABCD")
    labels = [GAME.screens.label("soldiers", card, scene) for card in cards("7♠ A♥' Captain")]
    assert labels == ["7 spades", "A hearts", "Captain"]


def test_the_recap_shows_the_army_that_nobody_saw():
    match = table("J♠ A♥", HAND, lives=(4, 1, 4, 0))
    match.play(0, attack(1, "J♠", "A♥"))
    match.play(1, p.GiveWay())
    story = match.story("ABCD")
    lines = [line for chapter in GAME.screens.recap(story) for line in chapter.lines]
    assert "🎭 The unseen army was J♠ leading A♥, worth 1. A defence of 37 stayed at home." in lines
    assert ("Paper tiger", (0,)) in [(h.title, h.seats) for h in GAME.screens.honours(story)]


def test_a_camps_second_death_is_told_as_its_end():
    match = table("J♠ 2♣", lives=(4, 1, 4, 0))
    match.play(0, attack(1, "J♠", "2♣"))
    match.play(1, p.GiveWay())
    scene = match.scene(None, "ABCD")
    fall = GAME.screens.narrate(p.Fell(1, Role.HUNTER, by=0), scene)
    assert fall.endswith("the **Hunter**, of Justice.")
    assert GAME.screens.result(scene).splitlines() == [
        "🌙 **Evil** wins. Victory to **A** and **C**!",
        "**Justice** has nobody left.",
    ]
    assert GAME.screens.last_move(scene)[-1] == "**B** gives way, and loses 1 life."


def test_a_war_that_runs_out_of_rounds_says_how_it_was_decided():
    match = table(lives=(1, 4, 2, 1), turn=3)
    match.state.turns.round = p.ROUNDS
    while not match.outcome:
        time_out(match)
    assert GAME.screens.result(match.scene(None, "ABCD")).endswith("by 5 lives to 3.")


def test_a_turn_with_nothing_to_do_is_forced_though_the_role_could_be_shown():
    def ordered(hand):
        return ordered_move(GAME.standing_orders, table(hand).observation(0))

    assert [ordered(hand) for hand in ("2♣", "J♣", "J♥ 2♣")] == [p.Pass(), None, None]


def test_an_only_army_and_a_skills_only_target_need_no_page_of_their_own():
    screen = screen_of(table("", "K♦ 2♣", lives=(4, 4, 4, 0), turn=1), 1)
    choices = [press(screen, "00"), press(screen, "Revive")]
    assert [(choice.action, choice.draft) for choice in choices] == [
        (attack(0, "K♦", "2♣"), False),
        (use("K♦", 3), False),
    ]


def test_a_skill_is_told_to_its_target_alone():
    match = table("J♣")
    match.play(0, use("J♣", 2))
    [used] = told(match, None, p.Used)
    messages = [GAME.screens.tell_player(used, match.scene(seat, "ABCD")) for seat in match.seats]
    assert messages == [None, None, "✨ **A** plays J♣: **C** will miss a turn.", None]


def test_the_table_marks_the_viewers_camp_as_secret_and_the_others_as_unknown():
    lines = resolved(GAME.screens.panel(table("2♣").scene(0, "ABCD")).blocks[-2]).splitlines()
    assert lines[:2] == ["▶️ **A** · ❤️4 🃏1 🌙 Werewolf ♣, Evil 🔒", "▫️ **B** · ❤️4 🃏0 ❓"]
