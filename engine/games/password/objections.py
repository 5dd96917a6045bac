"""Why a move is refused, from what the player knows."""

from engine.games.password import pieces as p
from engine.mechanics.clues import LONGEST_TYPED, clash, not_one_word
from engine.mechanics.typed import folded
from engine.moves import Move, Seat
from engine.words import _


def objection(view: p.View, seat: Seat, move: Move) -> str | None:
    gives = seat in view.givers
    if isinstance(move, p.Clue) and not gives:
        return _("You are guessing this word, so you give no clues.")
    if isinstance(move, p.Guess) and gives:
        return _("You know the password, so you may not guess.")
    if p.team_of(seat, view.players) != view.team:
        return _("It is the other team's turn.")
    if gives and view.clue:
        return _("You have given your clue. Your team is guessing.")
    if not (gives or view.clue):
        return _("Wait for the next clue.")
    match move:
        case p.Clue(word) if reason := not_one_word(word):
            return reason
        case p.Clue(word) if clash(word, [view.password], view.language):
            return _("A clue may not contain the password, or be part of it.")
        case p.Guess(word) if not folded(word):
            return _("Type the word that you think it is.")
        case p.Guess(word) if len(word) > LONGEST_TYPED:
            return _("That is too long: the most is {most} letters.", most=LONGEST_TYPED)
    return None
