from bot.conformance.suite import choices_of
from engine.games.nobles import GAME
from engine.games.nobles.pieces import (
    Allow,
    Claim,
    Dealt,
    EndTurn,
    Expose,
    Look,
    Noble,
    Redraw,
    Saw,
    Swap,
)
from engine.icons import resolved
from engine.screen import Cards
from engine.standing_orders import ordered_move
from tests.engine.games.nobles.positions import (
    ASSASSIN,
    INVESTIGATOR,
    KING,
    QUEEN,
    THIEF,
    claim,
    idle,
    table,
)
from tests.engine.tables import NAMES, arrange, deal, time_out, told


def reading(match, viewer):
    """Every word and picture that a viewer is shown, apart from the controls."""
    scene = match.scene(viewer, NAMES)
    screen = GAME.screens.board(scene) if viewer is None else GAME.screens.panel(scene)
    lines = [GAME.screens.narrate(event, scene) for event in scene.events]
    return "\n".join(map(str, [*screen.blocks, *filter(None, lines)]))


def nobles_named(match, viewer):
    return {noble for noble in Noble if str(noble) in reading(match, viewer)}


def marked_as_bluffs(match):
    panel = GAME.screens.panel(match.scene(match.state.actor, NAMES))
    return {choice.action.noble for choice in choices_of(panel) if "🎭" in choice.label}


def test_the_deal_leaves_panels_at_once_and_the_board_after_one_turn():
    match = deal(GAME, 3)
    dealt = set(match.state.cards)
    assert nobles_named(match, 0) == dealt
    time_out(match)
    assert (nobles_named(match, 0), nobles_named(match, None)) == (set(), dealt)
    idle(match)
    assert not told(match, None, Dealt)
    assert not marked_as_bluffs(match)


def test_a_look_is_a_picture_in_one_panel_for_one_turn():
    match = table()
    match.play(0, Look())
    blocks = GAME.screens.panel(match.scene(0, NAMES)).blocks
    assert [b.faces[0].label for b in blocks if isinstance(b, Cards)] == ["King"]
    assert nobles_named(match, None) == nobles_named(match, 1) == set()
    match.play(0, EndTurn())
    assert nobles_named(match, 0) == set()


def test_a_shown_card_is_gone_from_every_screen_after_the_next_turn():
    match = claim(table(), QUEEN, challengers=[1])
    assert KING in nobles_named(match, None)
    idle(match)
    assert [nobles_named(match, viewer) for viewer in (None, 0, 1, 2)] == [set()] * 4


def test_bluffs_are_marked_only_while_the_table_can_still_see_why():
    def handed_the_king(seat):
        match = claim(table(), KING, challengers=[1])
        match.play(0, Swap(seat))
        return match

    assert marked_as_bluffs(handed_the_king(1)) == set(GAME.options().court) - {KING}
    assert marked_as_bluffs(handed_the_king(2)) == {KING}
    assert marked_as_bluffs(idle(handed_the_king(2))) == set()


def test_a_noble_who_is_dead_is_always_a_bluff():
    assert marked_as_bluffs(arrange(table(QUEEN, QUEEN, ASSASSIN), piles=[[KING], [], []])) == {
        KING
    }


def test_the_recap_remembers_what_the_screens_forgot():
    match = claim(arrange(table(), deck=[QUEEN]), QUEEN)
    match.play(0, Swap(1))
    story = idle(match, 2).story(NAMES)
    assert GAME.screens.recap(story)[0].lines[1:] == [
        "🎭 Not so: **P0** is the **King**.",
        "**P0** gains 2 points.",
        "🔄 **P0** swaps with **P1**.",
        "-# **P0** is now the **Queen**.",
        "-# **P1** is now the **King**.",
    ]
    assert [(h.title, h.seats) for h in GAME.screens.honours(story)] == [("Great pretender", (0,))]


def test_a_redraw_is_told_as_one_deed():
    match = table()
    match.play(0, Redraw())
    scene = match.scene(None, NAMES[:3])
    lines = filter(None, (GAME.screens.narrate(event, scene) for event in scene.events))
    assert list(lines) == ["**P0** redraws, and looks."]


def ordered(match, seat):
    return ordered_move(GAME.standing_orders, match.observation(seat))


def test_points_do_not_crowd_a_shown_card_or_a_swap_off_the_board():
    match = claim(table(), KING, challengers=[1])
    match.play(0, Swap(2))
    match.play(1, Claim(QUEEN))
    _, news, question = map(resolved, GAME.screens.board(match.scene(None, NAMES)).blocks)
    shown, swapped = news.splitlines()
    assert shown.endswith("**P0** is the **King**.")
    assert swapped == "> -# 🔄 **P0** swaps with **P2**."
    assert question == "**P1** claims the **Queen**, for 2 points."


def test_a_standing_order_allows_only_what_is_aimed_at_others():
    match = table()
    match.play(0, Claim(THIEF, 1))
    assert (ordered(match, 1), ordered(match, 2)) == (None, Allow())


def test_no_standing_order_cuts_short_the_learning_of_the_cards():
    assert ordered(deal(GAME, 3), 0) is None


def test_a_turn_with_nothing_left_ends_and_its_look_stays_a_turn_longer():
    match = arrange(table(), protected=[1, 2])
    match.play(0, Look())
    assert (match.awaited(), told(match, 0, Saw)) == ([1], [Saw(0, KING, 0)])
    assert not told(idle(match), 0, Saw)


def test_an_investigator_is_waited_for_whatever_they_saw():
    innocent, villain = (
        claim(arrange(table(), protected=[1, 2]), INVESTIGATOR, target) for target in (1, 2)
    )
    assert innocent.awaited() == villain.awaited() == [0]
    assert (ordered(innocent, 0), ordered(villain, 0)) == (EndTurn(), None)
    villain.play(0, Expose())
    assert villain.awaited() == [1]


def test_a_sighting_and_a_swap_are_told_without_anything_to_scroll_back_to():
    def messages(seat):
        scene = match.scene(seat, NAMES)
        return list(filter(None, (GAME.screens.tell_player(e, scene) for e in scene.events)))

    match = claim(table(), INVESTIGATOR, 1)
    assert messages(0) == ["🔍 The card you asked to see is in your hand, but not for long."]
    match.play(0, Swap(2))
    assert (messages(1), messages(2)) == ([], ["🔄 **P2**, someone has swapped cards with you."])


def test_the_result_shows_the_kill_that_emptied_the_deck():
    match = claim(arrange(table(), deck=[QUEEN]), ASSASSIN, 1, QUEEN)
    assert GAME.screens.last_move(match.scene(None, NAMES)) == [
        "🗡️ **P0** kills the **Queen**, for 2 points. **P1** draws, unseen.",
        "The deck has run out.",
    ]
