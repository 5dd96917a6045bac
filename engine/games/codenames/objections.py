"""Why a move is refused, from what the player knows."""

from engine.games.codenames import pieces as p
from engine.mechanics.clues import clash, not_one_word, shouted
from engine.moves import Move, Seat
from engine.words import _


def objection(view: p.View, seat: Seat, move: Move) -> str | None:
    is_spymaster = p.is_spymaster(seat, view.players)
    if isinstance(move, p.Clue) and not is_spymaster:
        return _("Only a spymaster gives clues.")
    if isinstance(move, p.Point | p.Guess) and is_spymaster:
        return _("A spymaster may not guess or point. Keep a straight face.")
    if p.team_of(seat, view.players) is not view.team:
        return _("It is the other team's turn.")
    if is_spymaster and view.clue:
        return _("You have given your clue. Your team is guessing.")
    if isinstance(move, p.Clue):
        return _to_clue(view, move)
    if not (is_spymaster or view.clue):
        return _("Wait for your spymaster's clue.")
    match move:
        case p.Point(place) | p.Guess(place) if place in view.found:
            return _("{word} has been found already.", word=shouted(view.words[place]))
        case p.Point(place) if place in view.showing:
            return _("You are pointing at that word. Confirm it to make it your team's guess.")
        case p.Guess():
            return _("Nobody is pointing at that word. Point at it first, then confirm it.")
        case p.Pass():
            return _("Your team must make at least one guess.")
    return None


def _to_clue(view: p.View, clue: p.Clue) -> str | None:
    if reason := not_one_word(clue.word):
        return reason
    if clue.number not in p.NUMBERS or not set(clue.meant) <= set(view.showing):
        return _("A clue's number is from 0 to 9, or “any”.")
    if word := clash(clue.word, (view.words[place] for place in view.showing), view.language):
        return _(
            "{word} is still showing, and a clue may not be it, contain it or be part of it.",
            word=shouted(word),
        )
    return None
