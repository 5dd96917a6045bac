from engine.achievements import declared_in
from engine.computer import Level, Slow
from engine.game import Game
from engine.games.codenames import achievements, computer, pieces, rules, screens, verbs
from engine.mechanics.word_list import LANGUAGES
from engine.words import ENGLISH, N_

GAME = Game(
    key="codenames",
    title=N_("Codenames"),
    tagline=N_("One word is all you may say. Lead your team to its agents."),
    seats=range(2, 17),
    minutes=15,
    length=lambda players, options: 10 if players < pieces.FEWEST_FOR_TWO_TEAMS else 15,
    pieces=pieces,
    options=pieces.Options,
    rules=rules.Codenames,
    screens=screens.CodenamesScreens(),
    achievements=declared_in(achievements),
    verbs=verbs.VERBS,
    languages=tuple(LANGUAGES),
    computer_languages=(ENGLISH,),
    standing_orders=(),
    terms={
        "spymaster": N_("Spymaster"),
        "guesser": N_("Guesser"),
        "agents": N_("agents found"),
        "assassins": N_("assassins met"),
        "to-spare": N_("words to spare"),
    },
    computers={
        Level.EASY: Slow(computer.easy, computer.SECONDS, computer.hasty),
        Level.SMART: Slow(computer.smart, computer.SECONDS, computer.hasty),
    },
)
