from bot.conformance.suite import choices_of
from engine.games.coup import GAME
from engine.games.coup.pieces import Act, Allow, Challenge, Deed, Lose
from tests.engine.games.coup.positions import CAPTAIN, DUKE, all_allow, table
from tests.engine.tables import NAMES


def labels(screen):
    return [choice.label for choice in choices_of(screen)]


def test_the_panel_marks_the_claims_that_would_be_bluffs():
    match = table()
    actions = labels(GAME.screens.panel(match.scene(0, NAMES)))
    assert [label for label in actions if "🎭" in label] == ["Steal +2 🎭 bluff", "Swap 🎭 bluff"]
    match.play(0, Act(Deed.STEAL, 1))
    answers = labels(GAME.screens.panel(match.scene(1, NAMES)))
    assert answers == ["Challenge", "Allow", "Block as Captain", "Block as Ambassador 🎭 bluff"]


def test_the_board_offers_every_answer_and_names_who_is_awaited():
    match = table()
    match.play(0, Act(Deed.ASSASSINATE, 1))
    match.play(1, Allow())
    board = GAME.screens.board(match.scene(None, NAMES))
    assert labels(board) == ["Challenge", "Allow", "Block as Contessa"]
    assert board.blocks[-1].endswith("Waiting for **P2**.")


def test_the_recap_tells_every_bluff_called_or_not():
    match = table([CAPTAIN], [DUKE])
    match.play(0, Act(Deed.TAX))
    all_allow(match)
    match.play(1, Act(Deed.STEAL, 0))
    match.play(0, Challenge())
    story = match.story(NAMES)
    lines = [line for chapter in GAME.screens.recap(story) for line in chapter.lines]
    assert [line for line in lines if "🎭" in line] == [
        "🎭 A bluff: **P0** holds no Duke.",
        "🎭 A bluff: **P1** holds no Captain.",
    ]
    honours = {honour.title: honour.seats for honour in GAME.screens.honours(story)}
    assert honours == {"Silver tongue": (0,), "Lie detector": (0,)}


def test_a_window_asks_its_question_and_names_who_is_awaited():
    def question():
        return GAME.screens.board(match.scene(None, NAMES[:3])).blocks[-1]

    match = table()
    match.play(0, Act(Deed.ASSASSINATE, 1))
    match.play(1, Allow())
    assert question() == "Does **P0** really hold the **Assassin**?\n-# Waiting for **P2**."
    match.play(2, Challenge())
    match.play(2, Lose(DUKE))
    assert question().startswith("Does anyone stop **P0** assassinating **P1**?")
