from engine.achievements import declared_in
from engine.computer import Level
from engine.game import Game
from engine.games.hangman import achievements, computer, pieces, rules, screens, verbs
from engine.mechanics.word_list import LANGUAGES
from engine.words import N_

GAME = Game(
    key="hangman",
    title=N_("Hangman"),
    tagline=N_("Find the word, a letter at a time, before the drawing is done."),
    seats=range(1, 11),
    minutes=8,
    length=lambda players, options: 1.6 * rules.words_in_a_game(players, options),
    pieces=pieces,
    options=pieces.Options,
    rules=rules.Hangman,
    screens=screens.HangmanScreens(),
    achievements=declared_in(achievements),
    verbs=verbs.VERBS,
    computers={Level.EASY: computer.easy, Level.SMART: computer.smart},
    languages=tuple(LANGUAGES),
    standing_orders=(),
    terms={"words-solved": N_("words solved"), "five-words": N_("points in five words")},
)
