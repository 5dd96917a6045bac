"""Whole games of Charades, which has no computers to play it in the tests of every game."""

from bot.demo.reading import words
from bot.host.table import Phase
from tests.night import labels, submit


async def turn(night, people):
    """The actor, the word, and everyone who may guess it."""
    table = await night.table()
    seated, state = {table.seat_of(guest.id): guest for guest in people}, table.match.state
    return seated[state.actor], state.word.text, [seated[seat] for seat in state.guessers]


def everything_seen(guest):
    return "\n".join(map(words, guest.dms + guest.sees()))


async def guess_on_the_board(guest, text):
    await guest.fill_in(guest.board, await guest.press(guest.board, "Guess"), [text])


async def test_acting_the_hosts_words_with_every_way_to_guess(night):
    people = await night.lobby("charades", 3, settings=["Rounds: 1"])
    host, own = people[0], ["Walrus", "Teapot", "Banjo", "Igloo", "Tractor", "Volcano"]
    await submit(host, "Paste your own words", {"Your words": ", ".join(own)})
    await host.press(host.board, "Start")

    actor, word, (near, far) = await turn(night, people)
    assert word.title() in own and word.upper() in words(actor.panel)
    await actor.press(actor.panel, "Start")
    await far.member.send_dm("x **y** <@1> @here z")
    assert r"X \*\*Y\*\* \<@" + "\u200b" + r"1\>" in words(far.board)
    await near.member.send_dm(word[:-1])
    assert [m.content for m in near.dms if "close" in (m.content or "")] == [
        f"🔥 **{word[:-1].upper()}** is close!"
    ]
    assert word[:-1].upper() not in everything_seen(far)
    await near.member.send_dm(f"Is it a {word.title()}?")
    assert f"gets **{word.upper()}**" in words(far.board)

    actor, word, (guesser, _) = await turn(night, people)
    await actor.slash("charades swap")
    await actor.slash("charades act")
    _, other, _ = await turn(night, people)
    assert other != word
    await guesser.slash("charades guess", word=f"{other}s")

    actor, word, (guesser, _) = await turn(night, people)
    await actor.slash("charades act")
    await night.offline.restart()
    await actor.press(actor.hand, guesser.name)
    table = await night.table()
    assert table.phase is Phase.RESULT and sum(table.match.outcome.scores) == 6
    assert {"Rematch", "Recap"} <= set(labels(host.board))


async def test_teams_in_emoji_with_dms_closed(night):
    people = [night.guest() for _ in range(4)]
    host, *closed = people
    for guest in closed:
        night.close_dms(guest)
    await night.lobby("charades", people, settings=["Medium: emoji", "Teams: on", "Rounds: 1"])
    for guest in people[:2]:
        await guest.press(guest.board, "Blue")
    await host.press(host.board, "Start")

    for _ in range(4):
        actor, word, (partner,) = await turn(night, people)
        if actor is host:
            await actor.member.send_dm("🅱️🐝")
            assert "Send only emoji" in everything_seen(actor)
            await actor.member.send_dm("🐘 🎪")
        else:
            await actor.slash("charades emoji", emoji="🐘🎪")
        assert "🐘🎪" in words(partner.board) and "🐝" not in words(partner.board)
        await guess_on_the_board(partner, f"{word} zq")
        assert f"{word} zq".upper() not in everything_seen(night.guest())
        await partner.press(partner.board, "My hand")
        assert "is close!" in words(partner.hand)
        if host in (actor, partner):
            await guess_on_the_board(partner, word)
        else:
            await night.wait_out_the_clock()
    assert "**Blue** wins!" in words(host.board)
