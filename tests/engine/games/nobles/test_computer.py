from engine.chance import Chance
from engine.computer import at_random
from engine.games.nobles import GAME
from engine.games.nobles.computer import easy, smart
from engine.games.nobles.memory import Memory
from engine.games.nobles.pieces import Allow, Challenge, Claim, EndTurn, Look, Swap
from engine.inputs import Setup
from engine.selfplay import series, steps
from tests.engine.games.nobles.positions import KING, PRINCE, QUEEN, claim, idle, table
from tests.engine.tables import choices, deal


def long_after_the_king_was_shown():
    match = claim(table(), KING, challengers=[1])
    match.play(0, EndTurn())
    return idle(match, 8)


def test_smart_remembers_a_card_that_easy_has_forgotten():
    match = long_after_the_king_was_shown()
    match.play(0, Claim(KING))
    assert choices(smart, match, 1) == {Allow()}
    assert Challenge() in choices(easy, match, 1)


def test_smart_challenges_what_it_knows_to_be_false():
    match = long_after_the_king_was_shown()
    match.play(0, Claim(QUEEN))
    assert choices(smart, match, 1) == {Challenge()}


def test_smart_swaps_for_the_king():
    match = claim(table(KING, PRINCE, QUEEN), KING, challengers=[1])
    match.play(0, EndTurn())
    match.play(1, Look())
    assert choices(smart, match, 1) == {Swap(0)}


def test_memory_is_never_wrong_even_from_the_events_that_have_not_faded():
    match = deal(GAME, 4, factions=True)
    for _ in steps(match, [easy, at_random, easy, at_random], Chance("players")):
        everything = [entry.event for entry in match.history if entry.reaches(0)]
        for events in (everything, match.scene(0, "ABCD").events):
            memory = Memory(match.state.view(0), events)
            assert all(card in memory.chances(seat) for seat, card in enumerate(match.state.cards))


def test_smart_beats_three_random_players():
    games = series(GAME, Setup("1", 4, GAME.options()), 12, [smart, *[at_random] * 3])
    assert sum(seating.index(0) in match.outcome.winners for match, seating in games) >= 10
