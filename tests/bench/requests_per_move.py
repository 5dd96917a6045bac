"""Rate-limited requests for each move of each game: `python -m tests.bench.requests_per_move`.

The real bot plays on SimCord's clock, so tokens expire as they would. Every seat is a person.
Those who play in the channel press My hand once a game, and then only if it goes to sleep.
Everyone is alerted at once, and has no standing orders.
"""

import asyncio
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import typer

from bot.demo.offline import NO_RATE_LIMIT, Offline
from bot.settings import Settings
from engine.games import catalogue
from tests.bench.seeding import SEATS, SECONDS_A_MOVE
from tests.night import Night, is_alert, labels

MOST_MOVES = 300
IN_CHANNEL = {"half": slice(1, None, 2), "dms": slice(0), "channel": slice(None)}
"""Who plays from My hand, for each way of playing."""


class Evening:
    def __init__(self, night, key, where):
        self.night = night
        self.game = catalogue()[key]
        self.seats = min(self.game.seats, key=lambda seats: abs(seats - SEATS))
        self.where = where
        self.moves = 0
        self.paid = Counter()

    async def play(self, moves):
        """Whole games, until there have been so many moves."""
        night = self.night
        people = await night.lobby(self.game.key, self.seats)
        host, self._in_channel = people[0], people[IN_CHANNEL[self.where]]
        requests = night.requests()
        while self.moves < moves:
            for label in ("Rematch", "Start"):
                if label in labels(host.board):
                    await host.press(host.board, label)
            made = self.moves
            await self._play_one(people)
            assert self.moves > made, "the table has stopped"
        self.paid.update(filter(None, map(self._purpose, requests())))

    async def _play_one(self, people):
        night = self.night
        for guest in self._in_channel:
            await guest.press(guest.board, "My hand")
        for _ in range(MOST_MOVES):
            if not (table := await night.table()).is_live:
                return
            await night.wait(self._pause(table.match))
            if turn := await night.next_move(people):
                await self._make(*turn)
                self.moves += 1

    def _pause(self, match):
        """When several must answer at once they think at once, and nobody lets a short clock go."""
        usual = SECONDS_A_MOVE / max(1, len(match.awaited()))
        return min(usual, match.main_timer.length / 4)

    async def _make(self, guest, move):
        if guest not in self._in_channel:
            return await self.night.make(guest, move)
        if "Wake it" in labels(guest.hand):
            await guest.press(guest.hand, "Wake it")
        return await guest.make(move, await self.night.table(), lambda: guest.hand)

    def _purpose(self, request):
        if request.path.startswith(("/interactions", "/webhooks")):
            return None
        if "/members/" in request.path:
            return "look-ups"
        if request.method == "POST" and (text := (request.json or {}).get("content")):
            return "alerts" if is_alert(text) else "notices"
        return "board" if str(self.night.channel.id) in request.path else "panels"


async def measure(key, moves, folder, where="half"):
    settings = Settings(
        "offline", folder / f"{key}.db", requests_per_second=NO_RATE_LIMIT, seed=key
    )
    async with Offline.running(settings) as offline:
        evening = Evening(Night(offline), key, where)
        await offline.env.settle()
        await evening.play(moves)
        offline.env.raise_errors()
    return evening


def main(at_least: int = 300, only: str = "", where: str = "half"):
    """`where` people play is half and half, `dms` or `channel`."""
    purposes = ("alerts", "notices", "board", "panels", "look-ups")
    print(f"{'':20}{'seats':>6}{'moves':>7}{'a move':>8}", *(f"{p:>8}" for p in purposes))
    for key in only.split(",") if only else catalogue():
        with TemporaryDirectory() as folder:
            evening = asyncio.run(measure(key, at_least, Path(folder), where))
        paid, moves = evening.paid, evening.moves
        shares = (f"{paid[purpose] / moves:8.2f}" for purpose in purposes)
        print(
            f"{evening.game.title:20}{evening.seats:6}{moves:7}{paid.total() / moves:8.2f}", *shares
        )


if __name__ == "__main__":
    typer.run(main)
