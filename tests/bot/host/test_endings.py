"""How a game ends, how one is stopped, and how a player is removed."""

import pytest

from bot.demo.reading import words
from bot.host.table import Phase
from engine import record
from engine.games import catalogue
from engine.games.werewolf.pieces import Role
from tests.bot.evenings import count, stats
from tests.bot.village import holding, sleep_through, vote_out
from tests.night import labels


def public(night):
    return night.offline.messages(night.channel.id, None)


def paid(requests):
    return [request for request in requests if request.path.startswith("/channels")]


class TestTheResult:
    async def test_it_is_the_last_message_and_is_said_once(self, night):
        people = await night.game("werewolf", 5)
        [wolf] = await holding(night, people, Role.WEREWOLF)
        await sleep_through(night, people)
        await vote_out(night, people, wolf)
        table = await night.table()
        screens, scene = table.game.screens, table.scene(None)
        *earlier, last = public(night)
        assert "Rematch" in labels(last) and not any(map(labels, earlier))
        for told in screens.result(scene), screens.last_move(scene)[-1]:
            line = told.splitlines()[0].lstrip("# ")
            assert line in words(last) and not any(line in words(other) for other in earlier)

    async def test_a_move_on_a_buried_board_brings_it_to_the_bottom(self, night):
        [solo] = await night.game("banana", 1)
        await solo.member.send(night.channel, "Wish me luck")
        await solo.press(solo.board, labels(solo.board)[0])
        assert [bool(labels(message)) for message in public(night)] == [False, True]
        assert "Rematch" in labels(solo.board)

    async def test_a_run_of_tiny_games_leaves_a_message_each_and_pays_for_none(self, night):
        [solo] = await night.game("banana", 1)
        requests = night.requests()
        for _ in range(3):
            await night.play([solo])
            await solo.press(solo.board, "Rematch")
        await night.play([solo])
        *past, last = public(night)
        assert [labels(message) for message in past] == [["Recap"]] * 3
        assert "Rematch" in labels(last)
        assert not [r for r in paid(requests()) if str(night.channel.id) in r.path]

    @pytest.mark.parametrize("how", ["menu", "command", "after a restart"])
    async def test_the_next_lobby_goes_below_it(self, night, how):
        [solo] = await night.game("banana", 1)
        table = await night.play([solo])
        if how == "after a restart":
            await night.offline.restart(after=20 * 60)
        if how == "command":
            await solo.slash("play", game="coup")
        else:
            await solo.press(solo.board, "Coup")
        result, lobby = public(night)
        assert "Start" in labels(lobby) and labels(result) == ["Recap"]
        assert table.game.screens.result(table.scene(None)) in words(result)
        await solo.press(result, "Recap")
        assert "the recap" in words(solo.private)

    async def test_showing_it_again_leaves_one(self, night):
        [solo] = await night.game("banana", 1)
        await night.play([solo])
        await solo.slash("table show")
        assert len(public(night)) == 1


class TestStopping:
    async def test_nothing_happens_until_the_host_chooses(self, night):
        host, _ = await night.game("coup", 2)
        await host.slash("table end")
        assert {"Deal again", "Back to the lobby", "Close the table"} < set(labels(host.private))
        await host.press(host.private, "Cancel")
        assert (await night.table()).is_live and not night.said()

    async def test_a_stop_that_most_agree_to_marks_nobody(self, night):
        host, friend, _, leaver = await night.game("coup", 4)
        await leaver.slash("table leave")
        await host.slash("table end")
        await host.press(host.private, "Back to the lobby")
        assert (await night.table()).is_live and "1 of the 2 needed" in words(host.board)
        onlooker = night.guest()
        refused = await onlooker.press(host.board, "Agree to stop")
        assert "for the players" in night.private_answer(refused)
        await night.offline.restart()
        await friend.press(friend.board, "Agree to stop")
        table = await night.table()
        assert (table.phase, table.names) == (Phase.LOBBY, ["P0", "P1", "P2"])
        assert "The table has agreed" in night.said()[-1]
        assert "Start" in labels(public(night)[-1])
        assert await count(night, "placings") == 0

    async def test_the_table_can_play_on_and_a_host_who_insists_is_marked(self, night):
        host, friend = await night.game("coup", 2)
        await host.slash("table end")
        await host.press(host.private, "Deal again")
        await friend.press(friend.board, "Play on")
        assert "Agree to stop" not in labels(host.board) and (await night.table()).number == 1
        await host.press(host.private, "Stop anyway")
        table = await night.table()
        assert table.is_live and table.number == 2 and len(table.sitters) == 2
        assert "Walked out" in await stats(host)
        assert "not finished a game" in await stats(friend)

    async def test_kicking_the_opponent_makes_no_majority(self, night):
        host, friend = await night.game("coup", 2)
        await night.kick(host, friend.name)
        await night.end(host)
        assert "Walked out" in await stats(host)

    async def test_a_question_about_one_game_does_not_stop_the_next(self, night):
        [host] = await night.game("coup", 1, 1)
        await host.slash("table end")
        old = host.private
        await night.end(host, "Deal again")
        assert "moved on" in night.private_answer(await host.press(old, "Close the table"))
        assert (await night.table()).is_live

    async def test_it_shows_the_secrets_and_keeps_the_recap_and_the_record(self, night):
        host, *_ = await night.game("coup", 1, 2)
        match, seal = await night.match(), night.seal()
        await night.end(host)
        await night.offline.restart(after=3600)
        notice = public(night)[-1]
        await host.press(notice, "Recap")
        for seat, name in enumerate(["P0", "Cogbot", "Widgetbot"]):
            secret = match.game.screens.secret(match.scene(seat, "abc"))
            assert secret
            for message in notice, host.private:
                assert f"**{name}**: {secret}" in words(message)
        await host.press(host.private, "Download")
        [file] = host.private.attachments
        replayed = record.verify(night.env.backend.cdn.get(file["url"]), seal)
        assert replayed.history == match.history and not replayed.outcome

    async def test_a_bug_in_the_game_cannot_keep_it_going(self, night, monkeypatch, logged_errors):
        [host] = await night.game("coup", 1, 1)
        monkeypatch.setattr(type(catalogue()["coup"].screens), "secret", lambda *_: 1 / 0)
        await night.end(host)
        assert "secrets cannot be shown" in logged_errors.pop()
        assert await night.table() is None

    async def test_the_button_of_an_earlier_release_closes_it_at_once(self, night):
        host, _ = await night.game("coup", 2)
        old_id = f'1:{(await night.table()).id:x}::0::a["end"]'
        await night.arrive(night.forged_press(host, host.board, old_id))
        assert await night.table() is None

    async def test_the_nights_score_is_kept(self, night):
        people = await night.game("banana", 3)
        scores = (await night.play(people)).scores
        await people[0].press(people[0].board, "Rematch")
        await night.end(people[0], "Back to the lobby")
        assert (await night.table()).scores == scores
        assert "Wins tonight, after 1 game*" in words(people[0].board)

    async def test_it_shows_cards_that_were_hidden_even_from_their_holders(self, night):
        [host] = await night.game("nobles", 1, 2)
        await night.wait_out_the_clock()
        cards = (await night.match()).state.cards
        await night.end(host)
        for name, card in zip(["P0", "Cogbot", "Widgetbot"], cards, strict=True):
            assert f"**{name}**: {card}" in words(public(night)[-1])

    @pytest.mark.parametrize("key", catalogue())
    async def test_any_game_can_be_stopped_and_recapped(self, night, key):
        game = catalogue()[key]
        people = 1 if game.computers else game.seats[0]
        host, *_ = await night.game(key, people, game.seats[0] - people)
        await night.end(host, "Deal again")
        assert (await night.table()).number == 2
        [notice] = [message for message in public(night) if "Recap" in labels(message)]
        await host.press(notice, "Recap")
        assert "was stopped" in words(host.private)


class TestKicking:
    @pytest.fixture
    async def host(self, night):
        names = "Host", "Joanna", "Mary Anne", "Andy"
        return (await night.lobby("coup", [night.guest(name) for name in names]))[0]

    async def test_it_shows_whom_and_waits(self, night, host):
        await host.slash("table kick", player=" ANN")
        assert "Remove **Mary Anne**?" in words(host.private)
        assert "Mary Anne" in (await night.table()).names
        await host.press(host.private, "Remove")
        assert (await night.table()).names == ["Host", "Joanna", "Andy"]

    async def test_a_doubtful_name_is_asked_about_and_a_middle_is_nobody(self, night, host):
        doubtful = await host.slash("table kick", player="an")
        assert "could mean Mary Anne or Andy" in night.private_answer(doubtful)
        assert "do not know" in night.private_answer(await host.slash("table kick", player="oanna"))
