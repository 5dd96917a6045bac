"""The word games in Spanish, Portuguese, French and German."""

import re
import unicodedata
from collections import Counter
from importlib.resources import files

import pytest

from engine.chance import Chance
from engine.computer import Level, at_random
from engine.games import catalogue
from engine.games.charades.judging import is_close, is_right
from engine.games.charades.pieces import Kind
from engine.games.charades.word_lists import kinds
from engine.games.hangman.pieces import Letter, Options, SetWord, Solved, Try
from engine.games.hangman.words import known_words, playable
from engine.inputs import Setup
from engine.match import Match
from engine.mechanics.clues import clash
from engine.mechanics.dictionary import is_slur
from engine.mechanics.turns import Turns
from engine.mechanics.typed import compared, is_guess_of
from engine.mechanics.word_list import lines_of, our_words
from engine.saving import read_setup
from engine.selfplay import play_out
from tests.engine.tables import NAMES, arrange, refused

LETTERS = {"es": "áéíóúüñ", "pt-BR": "áâãàéêíóôõúç", "fr": "àâçéèêëîïôùûœ", "de": "äöüß"}
each_language = pytest.mark.parametrize("language", LETTERS)


def deal(key, players, language, options=None):
    game = catalogue()[key]
    return Match.deal(game, Setup("s", players, options or game.options(), language=language))


def hiding(word, language):
    return arrange(deal("hangman", 1, language), word=word, turns=Turns(1, 0))


def type_in(match, *lines):
    for line in lines:
        match.play(0, match.game.screens.typed(line, match.scene(0, NAMES)))


@each_language
def test_each_list_is_clean(language):
    hangman, charades = (
        lines_of(files(f"engine.games.{key}") / "lists" / f"{language}.txt")
        for key in ("hangman", "charades")
    )
    charades = [line for line in charades if not line.startswith("[")]
    word = f"[a-z{LETTERS[language]}]"
    for entries, fewest, pattern in [
        (our_words(language), 400, f"{word}{{3,12}}"),
        (hangman, 400, f"{word}{{4,14}}"),
        (charades, 300, f"{word}+([ '-]{word}+){{0,5}}"),
    ]:
        assert len(entries) >= fewest
        assert [e for e in entries if not re.fullmatch(pattern, e) or is_slur(e)] == []
        times = Counter(compared(entry, language) for entry in entries)
        assert [entry for entry in times if times[entry] > 1] == []
    assert set(kinds(language).values()) == set(Kind) - {Kind.PASTED}
    assert min(map(len, known_words(language).values())) >= 100


@each_language
def test_no_password_counts_as_the_plural_of_another(language):
    words = sorted(our_words(language), key=lambda word: compared(word, language))
    pairs = ((one, other) for at, one in enumerate(words) for other in words[at + 1 : at + 4])
    assert [pair for pair in pairs if is_guess_of(*pair, language)] == []


@each_language
@pytest.mark.parametrize("key", ["hangman", "charades", "codenames", "password"])
def test_a_game_is_played_to_its_end_and_replays(key, language):
    match = deal(key, 3, language)
    player = match.game.computers_in(language).get(Level.SMART, at_random)
    play_out(match, [player] * 3, Chance("players"))
    assert match.outcome
    assert set(match.state.used_words()) <= {*kinds(language), *known_words(language)["normal"]}
    assert Match.replay(match.game, match.setup, match.log).history == match.history


@each_language
@pytest.mark.parametrize("level", [Level.EASY, Level.SMART])
def test_hangmans_computers_set_words_and_find_them(language, level):
    match = deal("hangman", 2, language, Options(setter="players", words=8))
    play_out(match, [match.game.computers[level]] * 2, Chance("players"))
    assert any(isinstance(entry.event, Solved) for entry in match.history)


def test_a_game_saved_with_no_language_is_english():
    saved = b'{"seed": "s", "players": 2, "options": {}}'
    assert read_setup(catalogue()["hangman"], saved).language == "en"


@pytest.mark.parametrize(
    ("language", "word", "typed", "shown"),
    [
        ("es", "cañón", "n o", "___ón"),
        ("es", "cañón", "Ñ Á", "_añ__"),
        ("es", "cañón", unicodedata.normalize("NFD", "ñ"), "__ñ__"),
        ("pt-BR", "coração", "c a", "c__açã_"),
        ("fr", "élève", "É", "é_è_e"),
        ("de", "käsebrot", "a e", "___e____"),
        ("de", "käsebrot", "ae ß", "_äs_____"),
    ],
)
def test_a_letter_finds_its_accented_forms_unless_they_are_letters(language, word, typed, shown):
    match = hiding(word, language)
    type_in(match, *typed.split())
    assert match.state.shown == shown


@pytest.mark.parametrize("guess", ["Kürbis", "KUERBIS", "kurbis", "Kürbisse!"])
@pytest.mark.parametrize("named", ["", "ü", "u"])
def test_a_hangman_word_is_tried_however_it_is_typed(guess, named):
    match = hiding("kürbis", "de")
    type_in(match, *named, guess)
    assert match.state.used == ["kürbis"] and match.state.solved == [1]


def test_a_wrong_word_keeps_its_accents_and_is_tried_once():
    match = hiding("cañón", "es")
    type_in(match, "Limón")
    assert match.state.tried == ["limón"]
    refused(match, 0, Try("limon"), "has been tried")
    refused(hiding("melon", "fr"), 0, Letter("ñ"), "Name one letter")


def test_a_word_is_set_or_pasted_in_the_languages_letters():
    match = deal("hangman", 2, "de", Options(setter="players"))
    setter = match.state.setter
    refused(match, setter, SetWord("r2d2"), "only the letters")
    match.play(setter, SetWord(" Größe. "))
    assert match.state.word == "grösse"
    assert playable(["Belle-Sœur", "l'été", "42"], "fr") == ["belle soeur", "lété"]


@pytest.mark.parametrize(
    ("language", "word", "guess"),
    [
        ("es", "lápiz", "LAPICES"),
        ("pt-BR", "leão", "leões"),
        ("pt-BR", "anel", "anéis"),
        ("pt-BR", "nuvem", "nuvens"),
        ("fr", "cheval", "chevaux"),
        ("fr", "cœur", "coeur"),
        ("de", "fuß", "Fuesse"),
        ("de", "baum", "Baeume"),
        ("de", "löwe", "lowe"),
        ("de", "frau", "Frauen"),
    ],
)
def test_a_guess_counts_in_the_plural_and_without_accents(language, word, guess):
    assert is_guess_of(word, guess, language)


def test_a_clue_is_judged_by_its_own_language():
    assert clash("Baerenfell", ["bär"], "de") and clash("luces", ["luz"], "es")
    assert clash("Romen", ["roman"]) and not clash("Romen", ["roman"], "fr")


@pytest.mark.parametrize(
    ("language", "word", "guess"),
    [
        ("es", "gato y ratón", "¿Es el ratón y el gato?"),
        ("pt-BR", "guarda-chuva", "É um guarda chuva?"),
        ("fr", "échelle", "C’est l’échelle !"),
        ("fr", "chef d'orchestre", "chef dorchestre"),
        ("de", "gießkanne", "Ist es eine Giesskanne?"),
    ],
)
def test_a_charade_is_guessed_as_people_ask(language, word, guess):
    assert is_right(word, guess, language)


def test_a_small_word_in_common_is_no_near_miss():
    assert not is_close("luna de miel", "caña de pescar", "es")
    assert is_close("luna de miel", "luna", "es")
