"""Shorthand for tests that use Werewolf or Love Letter to exercise the host."""

from engine.games.werewolf.pieces import Choose, Done, Role, Vote

DONE = "Nobody"
"""The button that answers a night without choosing anyone."""


async def holding(night, people, role):
    roles = (await night.match()).state.roles
    return [guest for guest, held in zip(people, roles, strict=False) if held is role]


async def sleep_through(night, people, victim=None):
    """A night in which the wolves kill this guest, or nobody."""
    wolves, living = await holding(night, people, Role.WEREWOLF), (await night.match()).state.living
    for seat, guest in enumerate(people):
        if seat in living:
            if victim and guest in wolves:
                await night.make(guest, Choose(people.index(victim)))
            await night.make(guest, Done())


async def vote_out(night, people, accused):
    seat, living = people.index(accused), (await night.match()).state.living
    for voter in living:
        if voter != seat:
            await night.make(people[voter], Vote(seat))
    await night.wait_out_the_clock()


async def on_turn(night, people):
    """Whose turn it is, and then everyone else."""
    [seat] = (await night.match()).awaited()
    return people[seat], *(guest for guest in people if guest is not people[seat])


async def steps(night):
    return (await night.match()).progress.steps
