"""Shorthand for tests that need games to have ended."""

from bot.delivery.layout import custom_ids
from bot.demo.reading import pressables, words
from bot.store import results
from engine.games.banana.pieces import Card, Flip, Place

ONE_ROUND = ["Tokens to win: 1"]


async def held_move(night, guest, move):
    table = await night.table(guest.channel)
    address = custom_ids.address(table.id, table.stamp, move, 0)
    return night.forged_press(
        guest, guest.board, address + custom_ids.order(custom_ids.Verb.ACT, move)
    )


async def all_but_the_last_move(night, people):
    """Plays on, and returns the press that will end the game."""
    while True:
        table = await night.table(people[0].channel)
        guest, move = await night.next_move(people)
        press, after = await held_move(night, guest, move), table.match.copy()
        after.play(table.seat_of(guest.id), move)
        if after.outcome:
            return press
        await night.arrive(press)


async def duel(night, people=2, computers=0):
    """A round of Love Letter, played out. Returns the people, winners first."""
    people = await night.game("loveletter", people, computers, settings=ONE_ROUND)
    table = await night.play(people)
    winners = table.match.outcome.winners
    return sorted(people, key=lambda guest: table.seat_of(guest.id) not in winners)


async def bananas(night, people, *cards):
    """A game of Win, Lose, Banana in which these people draw these cards."""
    await people[0].slash("play", game="banana")
    for guest in people[1:]:
        if (await night.table()).seat_of(guest.id) is None:
            await guest.press(guest.board, "Join")
    await people[0].press(people[0].board, "Start")
    for _ in people:
        table = await night.table()
        [seat] = table.match.awaited()
        guest = next(guest for guest in people if table.seat_of(guest.id) == seat)
        place = table.match.state.cards.index(Card[cards[people.index(guest)]])
        await night.make(guest, Flip(Place(place)))


async def stats(guest, **options):
    await guest.slash("stats", **options)
    return words(guest.private)


async def ratings(night):
    stored = await results.all_ratings(night.bot.database)
    return {key.user_id: rating for key, rating in stored.items()}


async def count(night, table):
    return (await night.bot.database.row(f"SELECT count(*) FROM {table}"))[0]


async def tick(guest, message, placeholder, values):
    checklist = next(p for p in pressables(message) if p.label == placeholder)
    return await guest.use(message, checklist, values)
