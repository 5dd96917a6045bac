"""Teams, pasted lists and typed moves, as people use them in Codenames and Password."""

from bot.demo.reading import words
from engine.mechanics.word_list import our_words
from tests.night import labels, submit

OWN = our_words()[:50]


async def paste(host, text):
    return await submit(host, "Paste your own words", {"Your words": text})


async def test_two_play_codenames_with_their_own_words_and_see_none_twice(night):
    ann, bob = await night.lobby("codenames", [night.guest("Ann"), night.guest("Bob")])
    await bob.press(bob.board, "Red spymaster")
    await ann.press(ann.board, "Settings")
    await paste(ann, "ant, bee")
    assert "has 2 words, and this game needs 25" in words(ann.private)
    await ann.press(ann.board, "Settings")
    await paste(ann, "\n".join(f"{n}. {word.title()}" for n, word in enumerate(OWN, 1)))
    assert "50 words of your own" in words(ann.board)
    await ann.press(ann.board, "Start")
    state = (await night.match()).state
    assert "with the key" in words(bob.panel)
    assert "💀" not in words(ann.panel) + words(ann.board)

    form = await bob.press(bob.panel, "Give a clue")
    await bob.fill_in(bob.panel, form, ["@everyone", "2"])
    assert "**EVERYONE** 2" in words(ann.board)
    red = state.words[state.key.index("red")].upper()
    await ann.press(ann.board, red)
    assert f"👉 {red}" in words(bob.board) and not (await night.match()).state.found
    await ann.press(ann.board, f"Guess {red}")
    await ann.member.send_dm("Pass.")
    await bob.member.send_dm("Zzz, any")
    await ann.member.send_dm(state.words[state.key.index("assassin")].title())
    await ann.member.send_dm("Yes!")
    assert "You met the assassin" in words(ann.board)

    await ann.press(ann.board, "Rematch")
    await ann.press(ann.board, "Start")
    assert {*state.words, *(await night.match()).state.words} == set(OWN)
    assert "Give a clue" in labels(bob.panel)


async def test_a_password_is_secret_and_a_wrong_guess_is_only_text(night):
    giver, guesser, other = await night.game("password", 3)
    password = (await night.match()).state.password.upper()
    assert password in words(giver.panel)
    await giver.member.send_dm(password.replace(" ", "").replace("-", ""))
    assert any("may not contain the password" in words(message) for message in giver.dms)
    await giver.slash("password clue", word="zzz")
    await other.member.send_dm("a **b** <@1> @here c")
    assert r"A \*\*B\*\* \<@" + "\u200b" + r"1\>" in words(other.board)
    await giver.member.send_dm("Qqq.")
    assert f"**{password}**" not in str(list(map(words, guesser.dms + guesser.sees())))
    form = await guesser.press(guesser.board, "Guess")
    await guesser.fill_in(guesser.board, form, [password.lower() + "s"])
    assert f"gets **{password}**, for 9 points" in words(guesser.board)
