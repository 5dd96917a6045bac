from engine.achievements import declared_in
from engine.computer import Level
from engine.game import Export, Game
from engine.games.poker import achievements, computer, export, orders, pieces, rules, screens, verbs
from engine.options import Preset
from engine.words import N_


def _minutes(players: int, options: pieces.Options) -> float:
    hands = options.hands if options.is_cash else 3.5 * pieces.HANDS_A_LEVEL[options.blinds]
    growth = 1 if options.is_cash else (players * options.stack / 2000) ** 0.5
    return hands * growth * (0.5 + 0.06 * players)


GAME = Game(
    key="poker",
    title=N_("Poker"),
    tagline=N_("No-limit Texas hold'em, for chips and bragging rights."),
    seats=range(2, 11),
    minutes=25,
    length=_minutes,
    pieces=pieces,
    options=pieces.Options,
    rules=rules.Poker,
    screens=screens.PokerScreens(),
    achievements=declared_in(achievements),
    verbs=verbs.VERBS,
    standing_orders=(orders.AS_ORDERED,),
    computers={Level.EASY: computer.easy, Level.SMART: computer.smart},
    presets=(
        Preset(
            "tournament",
            N_("Tournament"),
            N_("The blinds rise, and the last player with chips wins"),
            {"format": "tournament"},
        ),
        Preset(
            "cash",
            N_("Cash game"),
            N_("Nobody goes out, latecomers sit down, and the most profit wins"),
            {"format": "cash"},
        ),
    ),
    export=Export(".phhs", export.phhs),
    terms={"pots": N_("pots won")},
)
