import pytest

from bot.demo.reading import words
from engine.games.nobles.pieces import Accuse, Claim, Faction, Noble
from engine.mechanics.turns import Rounds


async def first_turn(night, cards, factions=()):
    guests = await night.game("nobles", 3, settings=["Factions: on"] if factions else [])
    await night.arrange(turns=Rounds(3, 0), cards=cards, factions=list(factions))
    for guest in guests:
        await guest.press(guest.board, "Ready")
    return guests


@pytest.mark.parametrize("by_form", [True, False])
async def test_the_general_names_factions_by_form_or_by_command(night, by_form):
    cards = [Noble.WITCH_HUNTER_GENERAL, Noble.KING, Noble.QUEEN]
    factions = [Faction.WITCH_HUNTERS, Faction.MERCHANTS, Faction.MERCHANTS]
    ann, *others = await first_turn(night, cards, factions)
    await night.make(ann, Claim(Noble.WITCH_HUNTER_GENERAL))
    for guest in others:
        await guest.press(guest.board, "Allow")
    if by_form:
        await night.make(ann, Accuse((Faction.MERCHANTS, Faction.MERCHANTS)))
    else:
        await ann.slash("nobles accuse", factions="merchants, merchants")
    assert "names every faction" in words(ann.board) + "".join(night.said())


async def test_no_message_to_scroll_back_to_says_where_a_card_is(night):
    guests = await first_turn(night, [Noble.KING, Noble.THIEF, Noble.QUEEN])
    for guest in guests[:2]:
        await guest.slash("nobles look")
        await guest.press(guest.board, "My hand")
        assert "Remember this" in words(guest.private)
        await guest.slash("nobles end")
    await night.wait(5)
    for guest in guests:
        for message in (*guest.sees(), *guest.dms):
            assert "**King**" not in words(message)
            assert "**Thief**" not in words(message)
            assert "Remember this" not in words(message)
