"""Earning achievements at a table, and reading about them."""

import json
from dataclasses import replace

from bot.demo.reading import words
from bot.host.table import Earned, Phase
from bot.screens.achievements import earned_line
from engine.games import catalogue
from engine.games.banana.pieces import Believe, Card
from engine.games.farkle.pieces import Bank
from engine.games.yahtzee import card as yahtzee
from engine.games.yahtzee.pieces import Score
from engine.mechanics.turns import Rounds
from tests.bot.evenings import count, stats
from tests.bot.test_privacy import erase, traces
from tests.night import labels

BLUFF, BIG_BANK = "Yes, we have no bananas", "Break the bank"


async def believe_the_loser(night, people):
    cards = (await night.match()).state.cards
    picker, loser = cards.index(Card.WIN), cards.index(Card.LOSE)
    await night.make(people[picker], Believe(loser))
    return people[loser]


async def bank_3000_and_win(night, guest):
    players = len((await night.table()).chairs)
    turns = Rounds(players, (await night.table()).seat_of(guest.id))
    await night.arrange(turns=turns, dice=(2,) * 6, scores=[0] * players, last_turns=[])
    await night.make(guest, Bank())
    assert (await night.table()).phase is Phase.RESULT
    return words(guest.board)


async def test_it_is_announced_survives_a_restart_and_is_listed_in_stats(night):
    people = await night.game("banana", 3)
    earner = await believe_the_loser(night, people)
    other = next(guest for guest in people if guest is not earner)
    await night.offline.restart()
    await earner.slash("table show")
    assert f"🎖️ {earner.name}: **{BLUFF}**\n" in words(earner.board)

    await stats(other, player=earner.member)
    await other.press(other.private, "🎖️ Achievements")
    assert f"{earner.name}: Achievements" in words(other.private)
    assert "Earned: 1 of" in words(other.private)
    await other.press(other.private, "Win, Lose, Banana")
    assert f"🎖️ **{BLUFF}** · <t:" in words(other.private)
    await other.press(other.private, "Werewolf")
    assert "▫️ A nose for wolves" in words(other.private)
    await other.press(other.private, "Next ▶")
    assert "▫️ Kill and cure" in words(other.private)

    await stats(other, game="banana")
    await other.press(other.private, "🎖️ Achievements")
    assert f"▫️ {BLUFF}" in words(other.private)
    assert "The evening" in labels(other.private)


async def test_it_is_announced_once_and_three_wins_make_a_hat_trick(night):
    winner, _ = await night.game("farkle", 2)
    boards = [await bank_3000_and_win(night, winner)]
    for _ in range(2):
        await winner.press(winner.board, "Rematch")
        await winner.press(winner.board, "Start")
        boards.append(await bank_3000_and_win(night, winner))
    assert [BIG_BANK in board for board in boards] == [True, False, False]
    assert f"{winner.name}: **{BIG_BANK}**, **A charmed life**" in boards[0]
    assert sum(BIG_BANK in words(message) for message in winner.sees()) == 1
    assert ["Hat trick" in board for board in boards] == [False, False, True]


async def test_computers_alone_earn_only_what_says_so(night):
    [guest] = await night.game("yahtzee", 1, 1)
    full = yahtzee.Card((30,) * 13)
    nearly = yahtzee.Card((*full.boxes[:-1], None))
    hand = next(filter(None, (await night.match()).state.hands))
    await night.arrange(turns=Rounds(2, 0), cards=[nearly, full], hands=[hand, None])
    await night.make(guest, Score(yahtzee.Box.CHANCE))
    assert "Dice on fire" in words(guest.board)
    assert "A full card" not in words(guest.board)
    assert await count(night, "achievements") == 1


async def test_a_seat_that_a_computer_played_earns_nothing(night):
    _, guest = await night.game("farkle", 2)
    await guest.slash("table leave")
    await night.arrange(turns=Rounds(2, 1))
    await night.wait(10)
    await guest.press(guest.board, "Join")
    assert "🎖️" not in await bank_3000_and_win(night, guest)
    assert (await night.table()).played[-1].stood_in_for == [guest.id]
    assert await count(night, "achievements") == 0


async def test_a_judge_that_raises_costs_nothing_else(night, monkeypatch, logged_errors):
    game = catalogue()["banana"]
    broken = replace(game.achievements[0], key="broken", is_earned=lambda game, seat: 1 / 0)
    monkeypatch.setitem(vars(game), "achievements", (broken, *game.achievements))
    earner = await believe_the_loser(night, await night.game("banana", 3))
    assert BLUFF in words(earner.board)
    assert await count(night, "results") == 1
    assert "banana/broken could not be judged" in logged_errors.pop()


async def test_they_are_exported_and_erased(night):
    people = await night.game("banana", [night.guest(n) for n in ("Xerxes", "Yolanda", "Zebedee")])
    earner = await believe_the_loser(night, people)
    await earner.slash("privacy")
    assert "Your 1 achievement" in words(earner.private)
    await earner.press(earner.private, "Export")
    content = night.env.backend.cdn.get(earner.private.attachments[0]["url"])
    assert [row["key"] for row in json.loads(content)["achievements"]] == ["no_banana"]
    await erase(earner)
    assert traces(night, earner) == []
    assert (await night.table()).earned == []


async def test_many_at_once_keep_to_one_short_line(night):
    await night.lobby("werewolf", 1, 9)
    table = (await night.table()).copy()
    keys = [each.key for each in table.game.achievements]
    table.earned = [Earned(seat, "werewolf", keys[0]) for seat in range(10)]
    assert earned_line(table) == "🎖️ 10 players: **A nose for wolves**"
    table.earned += [Earned(seat, "werewolf", keys[seat + 1]) for seat in range(10)]
    line = earned_line(table)
    assert line.startswith("🎖️ P0: **Justice is done** · ")
    assert line.endswith("more in `/stats`") and len(line) < 120
