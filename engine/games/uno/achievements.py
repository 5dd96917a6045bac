"""What is worth telling of a game of Uno."""

from engine.achievements import Finished, achievement
from engine.games.uno import pieces as p
from engine.games.uno.deck import DRAW_FOUR
from engine.games.uno.rules import Uno
from engine.moves import Seat
from engine.words import N_


def _rounds_won(game: Finished[Uno], seat: Seat) -> list[Finished[Uno]]:
    return [each for each in game.split(p.RoundBegan) if each.has(p.WentOut, seat=seat)]


@achievement(N_("Seven and out"), N_("Play all of your cards without drawing one."))
def no_draw(game: Finished[Uno], seat: Seat) -> bool:
    return any(not each.has(p.Drew, seat=seat) for each in _rounds_won(game, seat))


@achievement(
    N_("Half the deck"), N_("Play your last card in a round in which you held fifteen or more.")
)
def big_hand(game: Finished[Uno], seat: Seat) -> bool:
    return any(
        laid.left >= 14
        for each in _rounds_won(game, seat)
        for laid in each.every(p.Laid, seat=seat)
    )


@achievement(N_("A parting gift"), N_("Play a Wild Draw 4 as your last card."))
def parting_gift(game: Finished[Uno], seat: Seat) -> bool:
    return game.has(p.Laid, seat=seat, card=DRAW_FOUR, left=0)


@achievement(N_("Show me your hand"), N_("Challenge a Wild Draw 4, and be right."))
def right_challenge(game: Finished[Uno], seat: Seat) -> bool:
    return game.has(p.Challenged, seat=seat, bluff=True)


@achievement(
    N_("With a straight face"),
    N_("Get away with a Wild Draw 4 that was a bluff, and win that round."),
)
def bluffed_and_won(game: Finished[Uno], seat: Seat) -> bool:
    return any(
        each.count(p.Bluffed, seat=seat) > each.count(p.Challenged, accused=seat, bluff=True)
        for each in _rounds_won(game, seat)
    )


@achievement(N_("Ears everywhere"), N_("Twice in one game, catch someone who forgot to call Uno."))
def caught_twice(game: Finished[Uno], seat: Seat) -> bool:
    return game.count(p.Caught, by=seat) >= 2
