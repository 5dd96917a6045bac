"""What is worth telling of a game of Boggle."""

from engine.achievements import Finished, achievement
from engine.games.boggle import pieces as p
from engine.games.boggle.rules import Boggle
from engine.moves import Seat
from engine.words import N_


def _sheets(game: Finished[Boggle], seat: Seat) -> list[p.Sheet]:
    return [ended.sheets[seat] for ended in game.every(p.RoundEnded)]


@achievement(N_("The long way round"), N_("Score a word of eight letters or more."))
def long_word(game: Finished[Boggle], seat: Seat) -> bool:
    return any(len(word) >= 8 for sheet in _sheets(game, seat) for word in sheet.scored)


@achievement(N_("In your own words"), N_("In one grid, find fifteen words that nobody else finds."))
def own_words(game: Finished[Boggle], seat: Seat) -> bool:
    for ended in game.every(p.RoundEnded):
        others = {word for s in game.seats if s != seat for word in ended.sheets[s].scored}
        if len(set(ended.sheets[seat].scored) - others) >= 15:
            return True
    return False


@achievement(N_("Quality over quantity"), N_("Win against someone who found more words than you."))
def quality(game: Finished[Boggle], seat: Seat) -> bool:
    found = game.state.words_found
    return game.won(seat) and any(found[s] > found[seat] for s in game.seats if not game.won(s))


@achievement(
    N_("A walking dictionary"),
    N_("Score 50 points or more from one grid. Games alone or against computers count."),
    needs_opponent=False,
)
def fifty_points(game: Finished[Boggle], seat: Seat) -> bool:
    return any(sheet.points >= 50 for sheet in _sheets(game, seat))
