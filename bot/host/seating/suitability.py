"""Which games suit a number of people."""

from collections.abc import Sequence

from engine.game import AnyGame
from engine.words import ENGLISH


def suited_to(people: int, games: Sequence[AnyGame], language: str = ENGLISH) -> list[AnyGame]:
    """Those that are best at this size come first, and those that need computers last."""

    def misfit(game: AnyGame) -> tuple[int, float]:
        usual = (3 * game.seats[0] + 2 * game.seats_in_any_edition[-1]) / 5
        return max(0, game.seats[0] - people), abs(people - usual) / usual

    return sorted((game for game in games if can_play(people, game, language)), key=misfit)


def can_play(people: int, game: AnyGame, language: str = ENGLISH) -> bool:
    """In some edition, or with computers in the empty seats."""
    computers = game.computers_in(game.nearest_language(language))
    return people in game.seats_in_any_edition or (people < game.seats[0] and bool(computers))
