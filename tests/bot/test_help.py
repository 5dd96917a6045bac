"""How to play, the cheat sheet, the seal and History."""

from bot.demo.reading import words
from engine.games import catalogue
from engine.games.coup.pieces import Act, Card, Deed
from tests.bot.village import on_turn
from tests.night import labels


def teaches(message, key):
    return all(line in words(message) for line in catalogue()[key].screens.primer)


async def test_anyone_can_learn_the_game_in_the_lobby(night):
    await night.lobby("coup", 1)
    visitor = night.guest()
    await visitor.press(visitor.board, "How to play")
    assert teaches(visitor.private, "coup")
    assert labels(visitor.private) == ["The powers", "Full rules"]


async def test_a_first_dm_leads_with_the_secret_and_offers_the_rules_until_a_first_move(night):
    mover, waiter = await on_turn(night, await night.game("coup", 2))
    hand = (await night.match()).state.hands[(await night.table()).seat_of(mover.id)]
    assert all(str(card) in words(mover.panel).splitlines()[1] for card in hand)
    assert not teaches(mover.panel, "coup")
    await night.make(mover, Act(Deed.INCOME))
    await night.offline.restart()
    assert "How to play" in labels(waiter.panel)
    assert "How to play" not in labels(mover.panel)


async def test_help_is_the_primer_for_a_newcomer_and_then_the_cheat_sheet(night):
    mover, _ = await on_turn(night, await night.game("coup", 2))
    await mover.press(mover.board, "?")
    assert teaches(mover.private, "coup")
    await night.make(mover, Act(Deed.INCOME))
    assert "blocks the Assassin" in night.private_answer(await mover.press(mover.board, "?"))


async def test_someone_who_has_been_dealt_a_game_before_is_not_new_to_it(night):
    host, _ = await night.game("loveletter", 2)
    await night.play(night.guests)
    other = night.guild.create_text_channel("other")
    people = [night.again(host, other), night.guest(channel=other)]
    old_hand, newcomer = await night.game("loveletter", people)
    assert ["How to play" in labels(guest.panel) for guest in (old_hand, newcomer)] == [False, True]


async def test_the_seal_is_announced_and_explained_but_is_not_on_the_board(night):
    host, _ = await night.game("coup", 2)
    assert night.seal() not in words(host.board)
    await host.press(host.board, "?")
    await host.press(host.private, "The seal")
    assert night.seal() in words(host.private)
    assert "gamenight verify" in words(host.private)


async def test_history_holds_what_each_viewer_knows_and_no_more(night):
    people = await night.game("coup", 2)
    mover, _ = await on_turn(night, people)
    await night.make(mover, Act(Deed.INCOME))
    hand = (await night.match()).state.hands[0]
    own = night.private_answer(await people[0].press(people[0].board, "History"))
    assert all(str(card) in own for card in hand)
    assert "**P0** holds" in own and "**P1** holds" not in own
    onlooker = night.guest()
    public = night.private_answer(await onlooker.press(onlooker.board, "History"))
    assert "takes Income" in public
    assert not [card for card in Card if str(card) in public]


async def test_a_long_history_opens_at_its_end_and_pages_back_to_the_deal(night):
    people = await night.game("coup", 4)
    table = await night.play(people, until=lambda table: table.running.state.number > 14)
    host = people[0]
    await host.press(host.board, "History")
    assert f"Turn {table.running.state.number - 1}" in words(host.private)
    assert "The deal" not in words(host.private)
    while "◀ Back" in labels(host.private):
        await host.press(host.private, "◀ Back")
    assert "The deal" in words(host.private)


async def test_a_board_does_not_repeat_what_was_announced(night):
    people = await night.game("coup", 3)
    await night.play(people, until=lambda table: table.running.state.turns.out)
    [news] = [text for text in night.said() if text.startswith("💀")]
    assert news not in words(people[0].board)
    assert news in words(people[0].panel)
