from engine.achievements import declared_in
from engine.game import Game
from engine.games.charades import achievements, pieces, rules, screens, verbs
from engine.mechanics.word_list import LANGUAGES
from engine.words import N_

GAME = Game(
    key="charades",
    title=N_("Charades"),
    tagline=N_("Act out a secret word, on camera or in emoji, while everyone guesses."),
    seats=range(3, 21),
    minutes=10,
    length=lambda players, options: len(rules.running_order(players, options)),
    pieces=pieces,
    options=pieces.Options,
    rules=rules.Charades,
    screens=screens.CharadesScreens(),
    achievements=declared_in(achievements),
    verbs=verbs.VERBS,
    languages=tuple(LANGUAGES),
    standing_orders=(),
    terms={"guessed": N_("charades guessed"), "acted": N_("charades got across")},
)
