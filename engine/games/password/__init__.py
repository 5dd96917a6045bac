from engine.achievements import declared_in
from engine.computer import Level, Slow
from engine.game import Game
from engine.games.password import achievements, computer, pieces, rules, screens, verbs
from engine.mechanics.word_list import LANGUAGES
from engine.words import ENGLISH, N_

GAME = Game(
    key="password",
    title=N_("Password"),
    tagline=N_("Get your team to say the secret word, one word at a time."),
    seats=range(3, 11),
    minutes=8,
    length=lambda players, options: 12 if players < pieces.FEWEST_FOR_TWO_TEAMS else 8,
    pieces=pieces,
    options=pieces.Options,
    rules=rules.Password,
    screens=screens.PasswordScreens(),
    achievements=declared_in(achievements),
    verbs=verbs.VERBS,
    languages=tuple(LANGUAGES),
    computer_languages=(ENGLISH,),
    standing_orders=(),
    terms={"passwords": N_("passwords guessed"), "ten-words": N_("points in ten words")},
    computers={
        Level.EASY: Slow(computer.easy, computer.SECONDS, computer.easy),
        Level.SMART: Slow(computer.smart, computer.SECONDS, computer.smart),
    },
)
