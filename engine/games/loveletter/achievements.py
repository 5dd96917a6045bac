"""What is worth telling of a game of Love Letter."""

from collections import Counter

from engine.achievements import Finished, achievement
from engine.games.loveletter import pieces as p
from engine.games.loveletter.rules import LoveLetter
from engine.moves import Seat
from engine.words import N_


def _knockouts(game: Finished[LoveLetter], seat: Seat, cause: p.Card) -> list[p.WentOut]:
    """Of others, by a card that this player has played."""
    return [
        out
        for turn in game.split(p.Discarded)
        if turn.has(p.Discarded, seat=seat)
        for out in turn.every(p.WentOut, cause=cause)
        if out.seat != seat
    ]


@achievement(
    N_("A shot in the dark"), N_("Put someone out with a Guard on the very first turn of a round.")
)
def first_guess(game: Finished[LoveLetter], seat: Seat) -> bool:
    openings = [each.split(p.Discarded)[0] for each in game.split(p.RoundBegan)]
    return any(_knockouts(opening, seat, p.Card.GUARD) for opening in openings)


@achievement(N_("None shall pass"), N_("Guess right with a Guard four times in one game."))
def four_guards(game: Finished[LoveLetter], seat: Seat) -> bool:
    return len(_knockouts(game, seat, p.Card.GUARD)) >= 4


@achievement(
    N_("A royal scandal"),
    N_("Make rivals discard the Princess with your Prince, twice in one game."),
)
def royal_scandal(game: Finished[LoveLetter], seat: Seat) -> bool:
    return len(_knockouts(game, seat, p.Card.PRINCE)) >= 2


@achievement(
    N_("A humble messenger"),
    N_("Win a round with a Guard or a Priest when the last cards are compared."),
)
def humble_letter(game: Finished[LoveLetter], seat: Seat) -> bool:
    return any(
        seat in ended.winners and dict(ended.shown).get(seat) in (p.Card.GUARD, p.Card.PRIEST)
        for ended in game.every(p.RoundEnded)
    )


@achievement(N_("Love at first sight"), N_("Win every round in a game of three rounds or more."))
def every_round(game: Finished[LoveLetter], seat: Seat) -> bool:
    rounds = game.every(p.RoundEnded)
    return len(rounds) >= 3 and all(seat in ended.winners for ended in rounds)


@achievement(N_("Love is patient"), N_("Win after being three tokens behind."))
def three_behind(game: Finished[LoveLetter], seat: Seat) -> bool:
    tokens, furthest_behind = Counter[Seat](), 0
    for ended in game.every(p.RoundEnded):
        tokens.update(ended.winners if ended.spy is None else (*ended.winners, ended.spy))
        furthest_behind = max(furthest_behind, max(tokens.values()) - tokens[seat])
    return game.won(seat) and furthest_behind >= 3
