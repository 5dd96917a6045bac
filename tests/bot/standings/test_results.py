"""What the end of a game leaves behind, and how it is shown."""

import asyncio

import pytest

from bot.cli.rerate import rerate
from bot.demo.reading import words
from bot.host.table import Phase
from bot.host.tables.pruning import BATCH, BETWEEN_BATCHES, BETWEEN_ROUNDS, DAYS_KEPT
from bot.settings import SetupError
from bot.standings.ratings import recompute
from bot.standings.results import Rating
from bot.store import results
from engine.clocks import DAY
from engine.games.werewolf.pieces import Role
from tests.bot.evenings import (
    ONE_ROUND,
    all_but_the_last_move,
    bananas,
    count,
    duel,
    ratings,
    stats,
)
from tests.bot.village import holding, sleep_through, vote_out


async def assert_ratings_recompute(night):
    database = night.bot.database
    assert recompute(await results.rated_results(database)) == await results.all_ratings(database)


async def test_a_game_between_people_is_rated_and_shown(night):
    winner, loser = await duel(night)
    rated = await ratings(night)
    assert rated[winner.id].points > Rating().points > rated[loser.id].points

    mine = await stats(winner)
    assert f"Love Letter: **1** of 1 · rated {rated[winner.id].points}" in mine
    assert "Winning streak: **1**" in mine
    assert f"**1–0** against {loser.name}" in mine
    assert f"**0–1** against {winner.name}" in await stats(winner, player=loser.member)

    result = await loser.slash("leaderboard", game=" love LETTER")
    assert not result.ephemeral
    board = words(loser.board)
    assert f"🥇 **{winner.name}** · **{rated[winner.id].points}** · won 1 of 1" in board
    assert f"`2` **{loser.name}**" in board


async def test_each_server_has_its_own_standings(night):
    winner, _ = await duel(night)
    other = night.env.create_guild("Others")
    member, channel = other.add_member(winner.member.user), other.create_text_channel("games")
    assert "not finished a game" in night.private_answer(await member.slash(channel, "stats"))
    await member.slash(channel, "leaderboard")
    assert "No games" in words(night.offline.messages(channel.id, None)[-1])


async def test_stats_for_an_unknown_game_name_the_games(night):
    assert "no game called “chess”" in await stats(night.guest(), game="chess")


async def test_stats_by_role(night):
    people = await night.game("werewolf", 5)
    [wolf] = await holding(night, people, Role.WEREWOLF)
    await sleep_through(night, people)
    await vote_out(night, people, wolf)
    await stats(wolf)
    await wolf.press(wolf.private, "Werewolf")
    assert "**By role**\nWerewolf: **0** of 1" in words(wolf.private)


async def test_two_tables_that_finish_together_both_count(night):
    here = await night.game("loveletter", 2, settings=ONE_ROUND)
    there = [
        night.again(guest, c) for c in [night.guild.create_text_channel("b")] for guest in here
    ]
    await night.game("loveletter", there, settings=ONE_ROUND)
    await night.arrive(*[await all_but_the_last_move(night, people) for people in (here, there)])
    first, second = await results.rated_results(night.bot.database)
    assert all(placing.rating == Rating() for placing in first.placings)
    assert all(placing.rating != Rating() for placing in second.placings)
    await assert_ratings_recompute(night)


async def test_a_result_that_cannot_be_saved_takes_the_last_move_with_it(night, logged_errors):
    people = await night.game("loveletter", 2, settings=ONE_ROUND)
    press = await all_but_the_last_move(night, people)
    fail = "CREATE TRIGGER fail BEFORE INSERT ON ratings BEGIN SELECT raise(ABORT, 'full'); END"
    await night.bot.database.commit((fail, ()))
    [refused] = await night.arrive(press)
    assert "could not save" in night.private_answer(refused)
    assert "cannot be saved" in logged_errors.pop()
    assert (await night.table()).phase is Phase.PLAYING
    assert await count(night, "results") == 0

    await night.bot.database.commit(("DROP TRIGGER fail", ()))
    await night.play(people)
    await people[1].slash("table leave")
    assert (await count(night, "results"), await count(night, "ratings")) == (1, 2)


async def test_the_operator_can_rebuild_the_ratings(night, settings):
    people = await duel(night, 3)
    rated = await ratings(night)
    await night.bot.database.commit(
        ("UPDATE ratings SET mu = 1 WHERE user_id = ?", (people[0].id,))
    )
    assert (
        await asyncio.to_thread(rerate, settings.database)
        == "Recomputed 3 ratings from 1 rated game: 1 changed."
    )
    assert await ratings(night) == rated
    with pytest.raises(SetupError, match="no database"):
        rerate(settings.database.with_name("missing.db"))


async def test_a_game_against_computers_is_counted_but_not_rated(night):
    [person] = await duel(night, 1, computers=1)
    assert "of 1" in await stats(person)
    assert await ratings(night) == {}


async def test_only_games_between_people_rank(night):
    solo = night.guest("Solo")
    await bananas(night, [solo], "WIN")
    await night.end(solo)
    winner, loser = await duel(night)
    assert "Won **1** of 1" in await stats(solo)
    await solo.slash("leaderboard")
    board = words(solo.board)
    assert f"🥇 **{winner.name}**" in board and loser.name in board and "Solo" not in board


async def test_computers_beside_people_get_no_rating(night):
    people = await duel(night, 2, computers=1)
    assert (await ratings(night)).keys() == {guest.id for guest in people}


@pytest.mark.parametrize("how", ["leaves", "is kicked", "is replaced"])
async def test_whoever_goes_still_gets_their_seats_result(night, how):
    host, goer = await night.game("loveletter", 2, settings=ONE_ROUND)
    playing = [host]
    if how in ("is kicked", "is replaced"):
        await night.kick(host, goer.name)
    else:
        await goer.slash("table leave")
    if how == "is replaced":
        playing.append(late := night.guest())
        await late.press(late.board, "Join")
        await late.press(late.private, goer.name)
        await host.press(host.board, "Let them in")
    won = 1 in (await night.play(playing)).match.outcome.winners
    rated = await ratings(night)
    assert rated.keys() == {goer.id, *(guest.id for guest in playing)}
    assert (rated[goer.id].mu > Rating().mu) == won
    assert f"Won **{int(won)}** of 1" in await stats(goer)


async def test_timing_out_is_rated_too(night):
    stayer, sleeper = await night.game("loveletter", 2, settings=["Tokens to win: 3"])
    while not (await night.table()).chairs[1].away:
        if turn := await night.next_move([stayer]):
            await night.make(*turn)
        else:
            await night.wait_out_the_clock()
    await night.play([stayer])
    assert sleeper.id in await ratings(night)


async def test_ending_the_table_rates_nobody_and_shows_on_whoever_did_it(night):
    host, other = await night.game("loveletter", 2)
    await night.end(host)
    assert await ratings(night) == {}
    assert "Walked out of **1 unfinished game**" in await stats(host)
    assert "not finished a game" in await stats(other)


async def test_a_game_of_luck_keeps_tallies_and_the_nights_score_but_no_ratings(night):
    ann, bob = people = [night.guest("Ann"), night.guest("*Bob*")]
    await bananas(night, people, "WIN", "BANANA")
    await bananas(night, people, "WIN", "BANANA")
    await night.offline.restart()
    await bananas(night, people, "LOSE", "WIN")
    score = "Wins tonight, after 3 games**\nAnn: **2** · \\*Bob\\*: **1**"
    assert score in words(ann.board)
    await bob.press(bob.board, "Love Letter")
    assert (await night.table()).phase is Phase.LOBBY
    assert score in words(ann.board)

    assert await ratings(night) == {}
    assert "Winning streak: **0** (best 2)\nBananas owed: **2**" in await stats(ann)
    await bob.slash("leaderboard")
    assert "**Bananas owed**\nAnn: **2**" in words(bob.board)
    assert "🥈 **\\*Bob\\*** · won 1 of 3" in words(bob.board)


async def test_a_record_is_announced_once_and_then_stands(night):
    solo = night.guest("Ann")

    async def score(points, rounds=1):
        await night.game("fourletters", [solo], settings=[f"Rounds: {rounds}"])
        await night.arrange(scores=[points])
        return (await night.play([solo])).match.outcome.feat.value

    first = await score(200)
    assert f"A new server record: {first}** (points in 1 round, 1 player)." in words(solo.board)
    await score(100)
    assert f"The server's record is **{first}**" in words(solo.board)
    best = await score(300)
    assert f"record: {best}** (points in 1 round, 1 player). The last was {first}" in words(
        solo.board
    )
    longer = await score(10, rounds=2)
    assert f"A new server record: {longer}** (points in 2 rounds" in words(solo.board)
    await solo.slash("leaderboard", game="fourletters")
    assert f"Points in 1 round, 1 player: **{best}**\n-# Ann" in words(solo.board)


async def test_old_records_are_pruned_in_batches_and_stats_remain(night):
    winner, _ = await duel(night)
    before, result = await stats(winner), winner.board
    copy = "INSERT INTO matches SELECT ?, guild_id, game, version, setup, snapshot, ended_at"
    copies = [(f"{copy} FROM matches LIMIT 1", (-n,)) for n in range(1, BATCH + 1)]
    await night.bot.database.commit(*copies)
    await night.wait(DAYS_KEPT * DAY - 60)
    assert await count(night, "matches") == BATCH + 1

    await night.offline.restart(after=BETWEEN_ROUNDS)
    await night.wait(61)
    assert await count(night, "matches") == 1
    await night.wait(BETWEEN_BATCHES)
    assert [await count(night, table) for table in ("matches", "log", "players")] == [0, 0, 0]
    assert "no longer kept" in night.private_answer(await winner.press(result, "Recap"))
    assert await stats(winner) == before


async def test_this_months_leaderboard_starts_again_on_the_first(night):
    ann, bob = people = [night.guest("Ann"), night.guest("Bob")]
    await bananas(night, people, "WIN", "BANANA")
    await bananas(night, people, "WIN", "BANANA")
    await night.end(ann)
    await night.offline.restart(after=32 * DAY)
    await ann.slash("leaderboard", period="month")
    assert "finished here this month" in words(ann.board)

    await bananas(night, people, "BANANA", "WIN")
    await night.end(ann)
    await night.play(await night.game("banana", [ann], 2))
    await bob.slash("leaderboard", period="month")
    assert "🥇 **Bob** · won 1 of 1\n`2` **Ann** · won 0 of 1" in words(bob.board)
    await bob.press(bob.board, "All time")
    assert "🥇 **Ann** · won 2 of 3" in words(bob.private)
    await bob.press(bob.private, "This month")
    await bob.press(bob.private, "Coup")
    assert "Coup · This month" in words(bob.private) and "Bob" not in words(bob.private)
