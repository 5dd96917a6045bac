from engine.computer import Level
from engine.game import Game
from engine.games.uno import computer, pieces, rules, screens, verbs
from engine.options import Preset
from engine.words import N_

GAME = Game(
    key="uno",
    title="Uno",
    tagline="Match the colour or the rank, shed your hand, and remember to say it.",
    seats=range(2, 11),
    minutes=10,
    pieces=pieces,
    options=pieces.Options,
    rules=rules.Uno,
    screens=screens.UnoScreens(),
    verbs=verbs.VERBS,
    computers={Level.EASY: computer.easy, Level.SMART: computer.smart},
    presets=(
        Preset(
            "highwire",
            N_("Highwire"),
            N_("Draw only when nothing fits, and play the card if you can"),
            {"rules": "highwire"},
        ),
        Preset(
            "published",
            N_("Published"),
            N_("The printed rules: draw by choice, and keep the card if you like"),
            {"rules": "published"},
        ),
    ),
)
