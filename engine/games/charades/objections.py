"""Why a move is refused, from what the player knows."""

from engine.games.charades import pieces as p
from engine.games.charades.judging import is_only_emoji
from engine.mechanics.clues import LONGEST_TYPED
from engine.mechanics.typed import folded
from engine.moves import Move, Seat
from engine.words import _

LONGEST_CLUE = 30
"""In characters, of which an emoji may take several."""


def objection(view: p.View, seat: Seat, move: Move) -> str | None:
    if isinstance(move, p.Guess):
        return _to_guess(view, seat, move.word)
    if seat != view.actor:
        return _("Only the actor can do that.")
    match move:
        case p.Send(emoji):
            return _to_emoji(view, emoji)
        case p.Swap():
            return _("You have had your one swap for this turn.")
        case p.Start() if view.started:
            return _("Your clock is already running.")
        case p.Start():
            return _("Send some emoji: that starts your clock.")
        case p.Award() if not view.started:
            return _("Nobody can guess until you have started.")
    if view.options.teams:
        return _("Choose somebody else on your team.")
    return _("Choose somebody else.")


def _to_guess(view: p.View, seat: Seat, word: str) -> str | None:
    if seat == view.actor:
        return _("You know the word, so you may not guess.")
    if seat not in view.guessers:
        return _("It is the other team's turn.")
    if not view.started:
        return _("The actor has not started yet.")
    if not folded(word):
        return _("Type the word that you think it is.")
    if len(word) > LONGEST_TYPED:
        return _("That is too long: the most is {most} letters.", most=LONGEST_TYPED)
    return None


def _to_emoji(view: p.View, emoji: str) -> str | None:
    if view.options.medium != "emoji":
        return _("In this game you act. Emoji are a house rule, called Medium.")
    if not is_only_emoji(emoji):
        return _(
            "Send only emoji from your keyboard: "
            "no letters, digits, countries' flags or server emoji."
        )
    if len("".join(emoji.split())) > LONGEST_CLUE:
        return _("That is too many at once. Send a few emoji at a time.")
    return None
