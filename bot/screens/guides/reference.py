"""The tour, the greeting for a new server, and the manuals."""

from functools import partial

from bot.host.calls import Call
from bot.host.host import Host
from bot.host.seating.suitability import suited_to
from bot.screens.guides.games import OpenLobby, ShowGames
from bot.screens.pages import Page, page_turner, paged, paged_menu
from engine.game import AnyGame
from engine.games import by_title, catalogue, find
from engine.moves import Refusal
from engine.screen import Buttons, Cards, Choice, Screen, Select, Tone
from engine.text import unaccented
from engine.words import _, document

A_FEW_FRIENDS = 4


class ShowTour(Page, frozen=True):
    async def show(self, host: Host, call: Call) -> Screen:
        blocks = [
            _("`/play` opens a lobby. Friends press **Join**, and computers can fill empty seats."),
            _(
                "**The board** shows what everyone knows. **My hand**, there or in your DMs, "
                "has your secrets and your moves."
            ),
            _(
                "If you step away, a computer minds your seat. **Join** takes it back, "
                "or lets in a latecomer."
            ),
            "\n".join(
                [
                    _("`/rules` explains a game."),
                    _("`/table` pauses, ends or leaves one."),
                    _("`/stats` and `/leaderboard` keep score."),
                    _("`/night plan` plans a game night."),
                    _("`/notify` tells you of new lobbies."),
                    _("`/privacy` shows what I store."),
                ]
            ),
        ]
        buttons = [Choice(_("Play"), ShowGames(), Tone.MAIN), Choice(_("Rules"), ShowManuals())]
        support = "-# " + _("Something wrong? Tell whoever runs this bot.")
        return Screen("🎲 " + _("Game Night"), blocks, [Buttons(buttons)], small_print=support)


def greeting() -> Screen:
    """It offers a game that one curious person can try with computers."""
    games = [game for game in catalogue().values() if game.computers]
    quick = [
        Choice(_("Play {game}", game=_(game.title)), OpenLobby(game.key), Tone.MAIN)
        for game in suited_to(A_FEW_FRIENDS, games)[:1]
    ]
    text = _("I host card, party and hidden-role games. Start one here, or with `/play`.")
    buttons = Buttons([*quick, Choice(_("All the games"), ShowGames())])
    return Screen("🎲 " + _("Game Night"), [text], [buttons])


class ShowManual(Page, frozen=True):
    key: str
    number: int = 0

    async def show(self, host: Host, call: Call) -> Screen:
        game = find(self.key)
        introduction, *chapters = document(game.manual).split("\n## ")
        sections = [("", introduction.splitlines()[1:])]
        sections += [(f"### {title}", lines) for title, *lines in map(str.splitlines, chapters)]
        pages = paged([(title, [line for line in lines if line]) for title, lines in sections])
        number = self.number % len(pages)
        turner = page_turner(number, len(pages), partial(ShowManual, game.key))
        return Screen(f"📖 {_(game.title)}", [pages[number]], [turner, _card_menu(game)])


class ShowCard(Page, frozen=True):
    game: str
    key: str

    async def show(self, host: Host, call: Call) -> Screen:
        game = find(self.game)
        card = next((card for card in game.screens.cards() if card.key == self.key), None)
        if card is None:
            raise Refusal(_("That card is no longer in the game."))
        picture = Cards(_(game.title), [card.face], captioned=False)
        rules = Buttons([Choice(_("Full rules"), ShowManual(game.key))])
        return Screen(f"📖 {card.face.label}", [picture, card.text], [_card_menu(game), rules])


def cards_by_name(game_key: str | None) -> dict[str, ShowCard]:
    games = [find(game_key)] if game_key else catalogue().values()
    return {c.face.label: ShowCard(game.key, c.key) for game in games for c in game.screens.cards()}


def _card_menu(game: AnyGame) -> Select:
    cards = sorted(cards_by_name(game.key).items(), key=lambda named: unaccented(named[0]))
    return Select(_("Look up a card"), [Choice(name, page) for name, page in cards])


class ShowManuals(Page, frozen=True):
    number: int = 0

    async def show(self, host: Host, call: Call) -> Screen:
        games = by_title()
        manuals = [
            Choice(_(game.title), ShowManual(game.key), note=_(game.tagline)) for game in games
        ]
        menu = paged_menu(_("Choose a game"), manuals, self.number, ShowManuals)
        return Screen("📖 " + _("Rules"), [], menu)
