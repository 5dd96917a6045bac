import asyncio

import pytest
from babel.messages import Catalog
from babel.messages.pofile import write_po
from msgspec import json

from engine import words
from engine.cards import Emblem, Ink
from engine.icons import COIN, Icon, keys_in, pictured, resolved
from engine.phrases import Phrase, nphrase, phrase
from engine.text import listed, literal
from engine.words import PSEUDO, _, in_language, ngettext
from tests.pseudo import pseudo_language, unmarked
from tools.compiling import compile_translations


@pytest.fixture
def polish(tmp_path, monkeypatch):
    """A language with three plural forms, compiled as a translator's file would be."""
    catalogue = Catalog(locale="pl", fuzzy=False)
    catalogue.add("{name} wins.", "Wygrywa {name}.")
    catalogue.add("{others} and {last}", "{others} i {last}")
    forms = "{count} karta", "{count} karty", "{count} kart"
    catalogue.add(("{count} card", "{count} cards"), forms)
    folder = tmp_path / "pl" / "LC_MESSAGES"
    folder.mkdir(parents=True)
    with (folder / "gamenight.po").open("wb") as file:
        write_po(file, catalogue)
    compile_translations(tmp_path)
    monkeypatch.setattr(words, "LOCALES", tmp_path)
    monkeypatch.setattr(words, "_catalogues", dict(words._catalogues))
    words.language_for.cache_clear()
    yield "pl"
    words.language_for.cache_clear()


def test_a_catalogue_gives_its_own_plurals_and_english_fills_its_gaps(polish):
    with in_language("pl-PL"):
        counts = [ngettext("{count} card", "{count} cards", count) for count in (1, 3, 5)]
        assert counts == ["1 karta", "3 karty", "5 kart"]
        assert _("{name} loses.", name="Ann") == "Ann loses."
        assert _("") == ""
    with in_language("ja"):
        assert _("{name} wins.", name="Ann") == "Ann wins."


def test_a_saved_phrase_is_worded_for_its_reader(polish):
    saved = json.encode(phrase("{name} wins.", name=["Ann", "Bob"]))
    assert str(json.decode(saved, type=Phrase)) == "Ann and Bob wins."
    with in_language(polish):
        assert str(json.decode(saved, type=Phrase)) == "Wygrywa Ann i Bob."
        prize = nphrase("{count} card", "{count} cards", 2)
        assert str(phrase("{name} wins.", name=prize)) == "Wygrywa 2 karty."


async def test_readers_who_are_served_together_keep_their_own_languages(polish):
    async def read(locale):
        with in_language(locale):
            await asyncio.sleep(0)
            return listed(["Ann", "Bob"])

    assert await asyncio.gather(read(polish), read("en-GB")) == ["Ann i Bob", "Ann and Bob"]


def test_braces_in_a_name_stay_text():
    assert _("{name} wins.", name="{0.__class__}") == "{0.__class__} wins."


def test_the_pseudo_language_lengthens_words_and_spares_the_rest():
    with in_language(PSEUDO):
        said = _("**{name}** types `/play` in {channel}.", name="Ann", channel="<#1>")
    assert said == "**Ann** ţýƥéšøøø `/play` íñøø <#1>."


def test_a_word_that_babel_cannot_find_is_caught():
    with in_language(pseudo_language()):
        assert unmarked(_("{name} ran out of time.", name="Ann"), allowed=["Ann"]) == []
        assert unmarked(_("{name} ran out of time.", name="Duke")) == ["Duke"]
        assert unmarked(_("never " + "extracted")) == ["never", "extracted"]


class TestIcons:
    DUKE = Icon(Emblem.CORONET, Ink.PURPLE)
    LINE = f"{DUKE} Duke · {pictured([COIN, COIN], '2 coins')} left"

    def test_leave_plain_text_where_there_are_no_emojis(self):
        assert resolved(self.LINE) == "Duke · 2 coins left"

    def test_become_emojis_one_by_one_as_they_are_ready(self):
        assert resolved(self.LINE, {COIN.key: "<c>"}.get) == "Duke · <c><c> left"
        assert resolved(self.LINE, {self.DUKE.key: "<d>"}.get) == "<d> Duke · 2 coins left"

    def test_may_stand_for_several_lines(self):
        hand = f"Hand:\n{pictured([COIN], 'one' + chr(10) + 'two')}\n{self.DUKE} Duke"
        assert resolved(hand) == "Hand:\none\ntwo\nDuke"

    def test_cannot_be_typed_by_a_player(self):
        assert keys_in(self.LINE) == {self.DUKE.key, COIN.key}
        assert keys_in(literal(self.LINE)) == set()
