"""Help with the game at a table: five lines, the cheat sheet, and what its seal is for."""

from bot.host.calls import Call
from bot.host.host import Host
from bot.host.table import Phase, Table
from bot.screens.guides.reference import ShowManual
from bot.screens.guides.word_languages import languages_at
from bot.screens.pages import Page, one_page
from engine.chance import seal
from engine.screen import Buttons, Choice, Screen
from engine.words import _


class ShowHelp(Page, frozen=True):
    """The cheat sheet, unless they have yet to learn the game."""

    async def show(self, host: Host, call: Call) -> Screen:
        table = await host.find(call)
        knows_it = (
            table.seat_of(call.person.id) is not None and call.person.id not in table.learners
        )
        return _crib(table, 0) if knows_it and _crib_text(table) else _primer(table)


LONGEST_CRIB, CRIB_LINES_A_PAGE = 2500, 12
"""A cheat sheet with more characters is shown so many lines at a time."""


class ShowPrimer(Page, frozen=True):
    async def show(self, host: Host, call: Call) -> Screen:
        return _primer(await host.find(call))


class ShowCrib(Page, frozen=True):
    number: int = 0

    async def show(self, host: Host, call: Call) -> Screen:
        return _crib(await host.find(call), self.number)


class ShowSeal(Page, frozen=True):
    async def show(self, host: Host, call: Call) -> Screen:
        table = await host.find(call)
        blocks = [
            f"`{seal(table.running.setup.seed)}`",
            _(
                "All of this game's luck comes from one secret number, drawn before the deal. "
                "The seal is its fingerprint: it gives nothing away, and no other number fits it."
            ),
            _(
                "After the game, **Recap** offers the record. `gamenight verify` replays it "
                "against the seal, which shows that no card was changed along the way."
            ),
        ]
        return Screen("🔏 " + _("The seal"), blocks, [_other_pages(table, self)])


def _primer(table: Table) -> Screen:
    game = table.game
    lines = (f"{number}. {_(line)}" for number, line in enumerate(game.screens.primer, start=1))
    title = "🎓 " + _("How to play {game}", game=_(game.title))
    return Screen(
        title, ["\n".join(lines), languages_at(table)], [_other_pages(table, ShowPrimer())]
    )


def _crib(table: Table, number: int) -> Screen:
    title = f"{_(table.game.title)} · {_(table.game.screens.crib_label)}"
    text = _crib_text(table)
    lines = text.split("\n") if len(text) > LONGEST_CRIB else [text]
    shown, turner = one_page(lines, CRIB_LINES_A_PAGE, number, ShowCrib)
    return Screen(title, ["\n".join(shown)], [turner, _other_pages(table, ShowCrib())])


def _crib_text(table: Table) -> str:
    screens, match = table.game.screens, table.match
    if match is None:
        return screens.crib(table.options)
    return screens.crib_in_play(match.scene(None, table.names), match.setup.options)


def _other_pages(table: Table, shown: Page) -> Buttons:
    pages = [Choice(_("How to play"), ShowPrimer())]
    if _crib_text(table):
        pages.append(Choice(_(table.game.screens.crib_label), ShowCrib()))
    pages.append(Choice(_("Full rules"), ShowManual(table.game_key)))
    if table.phase is Phase.PLAYING:
        pages.append(Choice(_("The seal"), ShowSeal()))
    return Buttons([page for page in pages if page.action != shown])
