"""The vote on what to play."""

from collections import Counter
from collections.abc import Collection, Sequence

from bot.host.seating.suitability import suited_to
from bot.store.plans import Attendance, Rsvp
from engine.game import AnyGame
from engine.games import catalogue


def coming(rsvps: Sequence[Rsvp]) -> list[Rsvp]:
    return [rsvp for rsvp in rsvps if rsvp.answer is Attendance.YES]


def tally(rsvps: Sequence[Rsvp], games_off: Collection[str]) -> Counter[str]:
    """The votes of those who may come, for the games that are on."""
    votes = (key for rsvp in rsvps if rsvp.may_come for key in rsvp.votes)
    return Counter(key for key in votes if key in catalogue() and key not in games_off)


def winner(rsvps: Sequence[Rsvp], games_off: Collection[str], language: str) -> AnyGame:
    """Of the games that those coming can play. A tie goes to the best suited game of skill."""
    votes, games = tally(rsvps, games_off), list(catalogue().values())
    games = [game for game in games if game.key not in games_off] or games
    # A crowd that no game seats can be split into tables from the lobby.
    suited = suited_to(len(coming(rsvps)), games, language)
    return max(suited or games, key=lambda game: (votes[game.key], game.rated))
