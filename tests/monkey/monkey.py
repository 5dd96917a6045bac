"""People who do anything that Discord's client would let them, at one table of any game."""

from datetime import timedelta

from discord import AppCommandOptionType, Permissions, app_commands

from bot.demo.reading import prefilled, pressables
from bot.host.table import Phase
from engine.chance import Chance
from engine.clocks import DAY
from tests.monkey.checks import OVERDUE, Checks
from tests.night import labels

TEXTS = [
    *["1", "2", "3", "0", "-1", "99999999999999999999", "2.5", "٣", " 4 ", "'2'", "yes"],
    *["word", "tree", "LAMP", "two words", "a, b, c", "a\nb\r\nc", "P0", "p1", "İß", "\u3164"],
    *["@everyone", "<@1>", "**_`||", "[a](https://example.com)", "{name} %s", "'; DROP TABLE x"],
    *["\u202eabc", "🂡👩\u200d🚀", "x" * 4000, "*" * 4000],
]
NICKNAMES = ["P0", "p1", "\u3164", "*" * 32, "♠" * 32, "@everyone", "Cogbot", "Zoë", None]
MOST_CLOCKS = 400
"""A table that everyone has walked away from must close before this many have run out."""


class Monkey:
    def __init__(self, night, game, seed, logged_errors):
        self.night = night
        self.game = game
        self.chance = night.chance = Chance(f"{seed}/{game.key}")
        self.checks = Checks(night, logged_errors)
        seated = self.chance.choice([count for count in game.seats if count > 1][:4] or [1])
        # The first can manage the server, and the last is not asked to sit down.
        self.guests = [night.guest(manage_guild=True), *(night.guest() for _ in range(seated))]
        self.remembered = []
        """Controls that someone has seen, and that may since have been replaced."""
        self.forms = []
        self.done = []
        self.positions = set()

    async def run(self, steps):
        weights = {
            self.move: 25,
            self.press: 30,
            self.press_stale: 8,
            self.command: 14,
            self.type_in_dm: 6,
            self.send_old_form: 2,
            self.wait: 6,
            self.gather: 6,
            self.rename: 1,
            self.time_out: 1,
            self.restart: 1,
            self.erase: 1,
        }
        actions = [action for action, weight in weights.items() for _ in range(weight)]
        await self.do(self.gather)
        for _ in range(steps):
            await self.do(self.chance.choice(actions))

    async def do(self, action):
        guest = self.chance.choice(self.guests)
        self.done.append(f"{guest.name} {action.__name__}")
        try:
            await action(guest)
            await self.night.wait(0.5)
            await self.checks.run()
        except Exception as error:
            error.add_note(f"At step {len(self.done)}, after:\n" + "\n".join(self.done[-12:]))
            raise
        if (table := await self.night.table()) and table.phase is Phase.PLAYING:
            self.positions.add((table.game_key, table.match_id, table.match.progress.steps))

    async def walk_away(self):
        for _ in range(MOST_CLOCKS):
            if await self.night.table() is None:
                return
            await self.do(self.wait_out_the_clock)
        raise AssertionError("The table is stuck: it never closes")

    def note(self, what):
        self.done[-1] += f" {what!r:.120}"

    # Playing properly, so that the rest happens deep in a game too

    async def gather(self, guest):
        table = await self.night.table()
        if table and table.phase is Phase.PLAYING:
            for absent in (g for g in self.guests if table.seat_of(g.id) is not None):
                await self.press_on_board(absent, "Join")
            await self.slash(self.guests[0], "table resume")
            return
        await self.slash(self.guests[0], "play", game=self.game.key)
        for joiner in self.guests[1:-1]:
            await self.press_on_board(joiner, "Join")
        if self.chance.happens(0.5):
            await self.press_on_board(self.guests[0], "Add computer")
        await self.press_on_board(self.guests[0], "Start")

    async def press_on_board(self, guest, label):
        boards = [message for message in self.checks.channel() if label in labels(message)]
        if boards and self.may_act(guest):
            await guest.press(boards[-1], label)

    async def move(self, guest):
        table = await self.night.table()
        if not (table and table.is_live):
            return
        if turn := await self.night.next_move(
            [g for g in self.guests if self.may_act(g)] or [guest]
        ):
            mover, move = turn
            self.note((mover.name, move))
            await mover.member.user.slash("hand")
            if is_covered(mover, table):
                await mover.slash("table show")
            if is_covered(mover, table):  # In a game of reflex it stays where it is.
                return
            now = await self.night.table()
            if now and now.is_live and (now.stamp, now.sitters) == (table.stamp, table.sitters):
                await self.night.make(mover, move)

    # Controls

    def in_sight(self, guest):
        threads = self.night.offline.threads_of(guest.id)
        places = [guest.sees(), *map(guest.sees, threads)] if self.may_act(guest) else []
        return [[m for m in place if pressables(m)] for place in [*places, guest.dms]]

    async def press(self, guest):
        if places := [place for place in self.in_sight(guest) if place]:
            place = self.chance.choice(places)
            message = self.chance.choice(place[-2:] if self.chance.happens(0.8) else place)
            self.remembered.append((guest, message, self.any_control(message)))
            await self.use(guest, message, self.any_control(message))

    def any_control(self, message):
        """A long menu is no likelier than a button."""
        controls = pressables(message)
        custom_id = self.chance.choice(list(dict.fromkeys(p.custom_id for p in controls)))
        return self.chance.choice([p for p in controls if p.custom_id == custom_id])

    async def press_stale(self, _):
        """Their client has not caught up with an edit."""
        if self.remembered:
            guest, message, pressable = self.chance.choice(self.remembered[-30:])
            if self.can_see(guest, message):
                await self.use(guest, message, pressable)

    def can_see(self, guest, message):
        return any(seen.id == message.id for place in self.in_sight(guest) for seen in place)

    async def use(self, guest, message, pressable):
        values = [pressable.value] if pressable.value else None
        if pressable.is_checklist:
            menu = pressable.menu
            count = self.chance.choice(
                range(menu.get("min_values", 1), menu.get("max_values", 1) + 1)
            )
            values = [option["value"] for option in self.chance.shuffled(menu["options"])[:count]]
        self.note((pressable.label, pressable.custom_id, values))
        times = 2 if self.chance.happens(0.05) else 1
        held = [
            self.night.forged_press(guest, message, pressable.custom_id, values)
            for _ in range(times)
        ]
        shown, *_ = await self.night.arrive(*held)
        if shown.modal:
            self.forms.append((guest, message, shown))
            if self.chance.happens(0.8):
                await self.send_old_form(guest)

    async def send_old_form(self, _):
        if self.forms:
            guest, message, shown = self.forms.pop()
            if self.can_see(guest, message):
                answers = list(map(self.answer, shown.modal["components"]))
                self.note(answers)
                await guest.fill_in(message, shown, answers)

    def answer(self, question):
        blank = question["component"]
        if "options" in blank:
            return self.chance.choice(blank["options"])["value"]
        if prefilled(question) and self.chance.happens(0.3):
            return prefilled(question)
        return self.text(blank["max_length"]).strip() or "."

    def text(self, longest):
        return self.chance.choice(TEXTS)[:longest]

    # Typing

    async def command(self, guest):
        table = await self.night.table()
        commands = self.night.bot.tree.walk_commands()
        commands = [c for c in commands if isinstance(c, app_commands.Command)]
        group = self.chance.choice(["table", table.game_key if table else self.game.key, None, ""])
        if group != "":
            commands = [c for c in commands if (c.root_parent and c.root_parent.name) == group]
        command, options = self.chance.choice(commands), {}
        in_dm = self.chance.happens(0.3)
        for option in command.parameters:
            if option.required or self.chance.happens(0.5):
                options[option.display_name] = await self.value(guest, command, option)
        await self.slash(guest, command.qualified_name, in_dm=in_dm, **options)

    async def value(self, guest, command, option):
        if option.choices:
            return self.chance.choice(option.choices).value
        match option.type:
            case AppCommandOptionType.boolean:
                return self.chance.happens(0.5)
            case AppCommandOptionType.user:
                return self.chance.choice(self.guests).member.user
            case AppCommandOptionType.integer:
                least = -1 if option.min_value is None else option.min_value
                most = 2**53 - 1 if option.max_value is None else option.max_value
                return self.chance.choice([least, most, min(most, least + 2), min(most, least + 3)])
        if option.autocomplete and self.may_act(guest) and self.chance.happens(0.7):
            name = command.qualified_name
            offered = await guest.member.autocomplete(guest.channel, name, option.display_name, "")
            if offered:
                return self.chance.choice(offered)["value"]
        return self.text(option.max_value or 6000)

    async def slash(self, guest, name, /, *, in_dm=False, **options):
        self.note((name, in_dm, options))
        if in_dm or not self.may_act(guest):
            if name in guest.member.user.available_commands():
                await guest.member.user.slash(name, **options)
        elif name in guest.member.available_commands(guest.channel):
            await guest.slash(name, **options)

    async def type_in_dm(self, guest):
        line = self.text(2000) if self.chance.happens(0.6) else f"psst {len(self.done)}"
        self.note(line)
        await guest.member.user.send_dm(line)

    # What befalls a table

    async def wait(self, guest):
        if self.chance.happens(0.3):
            await self.wait_out_the_clock(guest)
        else:
            await self.night.wait(self.chance.choice([2, 5, 20, 70]))

    async def wait_out_the_clock(self, _):
        table = await self.night.table()
        due = (
            table.match.next_timer.due - self.night.offline.now if table and table.is_live else DAY
        )
        await self.night.wait(max(0, due) + OVERDUE)

    async def restart(self, _):
        await self.night.offline.restart(after=self.chance.choice([0, 30, 600]))

    async def erase(self, guest):
        await guest.member.user.slash("privacy")
        for label in ("Erase…", "Erase everything"):
            # Someone of whom nothing is stored is offered neither.
            if pages := [message for message in guest.dms[-3:] if label in labels(message)]:
                await guest.press(pages[-1], label)

    async def rename(self, guest):
        self.edit_member(guest, nick=self.chance.choice(NICKNAMES))

    async def time_out(self, guest):
        until = self.night.env.now() + timedelta(seconds=90)
        self.edit_member(guest, timed_out_until=until.isoformat())

    def edit_member(self, guest, **changes):
        self.night.env.backend.edit_member(self.night.guild.id, guest.id, changes)

    def may_act(self, guest):
        """Discord's client greys out the channel for someone who is timed out."""
        night = self.night
        allowed = night.env.backend.compute_permissions(night.guild.id, guest.id, night.channel.id)
        return Permissions(allowed).send_messages


def is_covered(guest, table):
    """Another public screen, such as a leaderboard, has been posted below the board."""
    return f":{table.id:x}:" not in str(guest.board.components)
