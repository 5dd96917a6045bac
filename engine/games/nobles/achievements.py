"""What is worth telling of a game of Nobles."""

from engine.achievements import Finished, achievement
from engine.games.nobles import pieces as p
from engine.games.nobles.rules import Nobles
from engine.moves import Seat
from engine.words import N_


@achievement(N_("Regicide"), N_("Assassinate the King."))
def regicide(game: Finished[Nobles], seat: Seat) -> bool:
    return game.has(p.Killed, seat=seat, noble=p.Noble.KING)


@achievement(N_("A trail of bodies"), N_("Assassinate three nobles in one game."))
def three_kills(game: Finished[Nobles], seat: Seat) -> bool:
    return game.count(p.Killed, seat=seat) >= 3


@achievement(
    N_("A borrowed crown"),
    N_("Collect the King's points twice in one game without holding the King."),
)
def false_king(game: Finished[Nobles], seat: Seat) -> bool:
    false_claims = [
        claim
        for claim in game.split(p.Claimed)
        if claim.has(p.Claimed, seat=seat, claim=p.Claim(p.Noble.KING)) and claim.has(p.Bluffed)
    ]
    return sum(not claim.has(p.Challenged) for claim in false_claims) >= 2


@achievement(N_("Word of honour"), N_("Win with five claims or more, all of them true."))
def true_claims(game: Finished[Nobles], seat: Seat) -> bool:
    is_honest = not game.has(p.Bluffed, seat=seat)
    return game.won(seat) and is_honest and game.count(p.Claimed, seat=seat) >= 5


@achievement(
    N_("Never forget a face"),
    N_("Challenge three times or more in one game, and be right every time."),
)
def sharp_memory(game: Finished[Nobles], seat: Seat) -> bool:
    challenges = game.every(p.Challenged, challenger=seat)
    return len(challenges) >= 3 and not any(each.was_true for each in challenges)


@achievement(
    N_("The hunt is over"), N_("Win by naming everyone's faction as the Witch Hunter General.")
)
def witch_hunt(game: Finished[Nobles], seat: Seat) -> bool:
    return game.state.hunter == seat
