"""Love Letter's computer players."""

from engine.chance import Chance
from engine.computer import Sight
from engine.games.loveletter.pieces import Play, View


def easy(sight: Sight[View], chance: Chance) -> Play:
    """Keeps the higher card."""
    plays = sight.prompt.of(Play)
    lowest = min(play.card for play in plays)
    return chance.choice([play for play in plays if play.card is lowest])


smart = easy
