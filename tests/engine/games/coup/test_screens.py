from bot.conformance.suite import choices_of
from engine.games.coup import GAME
from engine.games.coup.pieces import Act, Allow, Block, Challenge, Deed, Lose
from engine.icons import resolved
from engine.standing_orders import ordered_move
from tests.engine.games.coup.positions import CAPTAIN, CONTESSA, DUKE, HANDS, all_allow, table
from tests.engine.tables import NAMES


def labels(screen):
    return [choice.label for choice in choices_of(screen)]


def test_the_panel_marks_the_claims_that_would_be_bluffs():
    match = table()
    actions = labels(GAME.screens.panel(match.scene(0, NAMES)))
    assert [label for label in actions if "🎭" in label] == ["Steal +2 🎭", "Swap 🎭"]
    match.play(0, Act(Deed.STEAL, 1))
    answers = labels(GAME.screens.panel(match.scene(1, NAMES)))
    assert answers == ["Challenge", "Allow", "Block as Captain", "Block as Ambassador 🎭"]


def test_the_board_offers_every_answer_and_names_who_is_awaited():
    match = table()
    match.play(0, Act(Deed.ASSASSINATE, 1))
    match.play(1, Allow())
    board = GAME.screens.board(match.scene(None, NAMES))
    assert labels(board) == ["Challenge", "Allow", "Block as Contessa"]
    assert [line[0] == "💭" for line in board.blocks[0].splitlines()] == [False, False, True]


def test_the_recap_tells_every_bluff_called_or_not():
    match = table([CAPTAIN], [DUKE])
    match.play(0, Act(Deed.TAX))
    all_allow(match)
    match.play(1, Act(Deed.STEAL, 0))
    match.play(0, Challenge())
    story = match.story(NAMES)
    lines = [line for chapter in GAME.screens.recap(story) for line in chapter.lines]
    assert [line for line in lines if "🎭" in line] == [
        "🎭 A bluff: **P0** does not hold the **Duke**.",
        "🎭 A bluff: **P1** does not hold the **Captain**.",
    ]
    honours = {honour.title: honour.seats for honour in GAME.screens.honours(story)}
    assert honours == {"Silver tongue": (0,), "Lie detector": (0,)}


def test_a_window_asks_its_question():
    def question():
        return resolved(GAME.screens.board(match.scene(None, NAMES[:3])).blocks[-1])

    match = table()
    match.play(0, Act(Deed.ASSASSINATE, 1))
    match.play(1, Allow())
    assert question() == "**P0** claims the **Assassin**, to strike at **P1**."
    match.play(2, Challenge())
    match.play(2, Lose(DUKE))
    assert question().startswith("Does anyone stop **P0** assassinating **P1**?")


def test_claims_stand_beside_a_player_until_the_card_is_known_to_be_gone():
    def line():
        return resolved(GAME.screens.board(match.scene(None, NAMES)).blocks[0]).splitlines()[1]

    match = table()
    match.play(0, Act(Deed.INCOME))
    match.play(1, Act(Deed.TAX))
    assert line() == "▶️ **P1** · 2 cards 🪙3 💬 Duke"
    match.play(0, Challenge())
    match.play(1, Lose(CAPTAIN))
    assert line() == "▫️ **P1** · 1 card, lost Captain 🪙3"


def test_with_ten_coins_the_only_question_is_whom():
    match = table(coins=[10, 2, 2])
    assert labels(GAME.screens.panel(match.scene(0, NAMES))) == ["P1", "P2"]


def test_a_standing_order_allows_only_what_is_aimed_at_others():
    def ordered(seat):
        return ordered_move(GAME.standing_orders, match.observation(seat))

    match = table()
    match.play(0, Act(Deed.ASSASSINATE, 1))
    assert (ordered(1), ordered(2)) == (None, Allow())
    match.play(1, Block(CONTESSA))
    match.play(2, Allow())
    assert ordered(0) is None


def test_a_block_behind_a_failed_challenge_is_offered_again_to_its_maker_alone():
    match = table(*HANDS, [CONTESSA, CAPTAIN])
    match.play(0, Act(Deed.ASSASSINATE, 1))
    match.play(3, Block(CONTESSA))
    match.play(2, Challenge())
    match.play(2, Lose(DUKE))
    scenes = [match.scene(seat, NAMES) for seat in match.seats]
    told = [GAME.screens.tell_player(scene.events[-1], scene) for scene in scenes]
    assert told[:3] == [None] * 3
    assert told[3].startswith("🛡️ **P3**, a challenge came before your block.")
    assert "Block again?" in GAME.screens.panel(scenes[3]).blocks[-1]
    assert ordered_move(GAME.standing_orders, match.observation(3)) is None
