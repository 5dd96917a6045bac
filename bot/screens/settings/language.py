"""`/language`, and the menu of languages that `/settings` shares with it."""

from collections.abc import Callable

from bot.host.calls import Call
from bot.host.host import Host
from bot.host.preferences.changes import Change, ChangeLanguage
from bot.screens.pages import Page
from engine.screen import Choice, Screen, Select
from engine.words import _, in_language, language_for, language_name, languages


def language_menu(chosen: str, locale: str, page: Callable[[str], Page]) -> Select:
    """`locale` is Discord's, which holds while no language is chosen."""
    automatic = _("As in Discord ({language})", language=language_name(language_for(locale)))
    names = {"": automatic} | {code: language_name(code) for code in languages()}
    choices = [Choice("✓ " * (code == chosen) + name, page(code)) for code, name in names.items()]
    current = language_name(language_for(chosen or locale))
    return Select("🌐 " + _("Language: {language}", language=current), choices)


class ShowLanguage(Page, frozen=True):
    code: str | None = None
    """The language to choose. An empty one follows Discord."""

    def change(self, call: Call) -> Change | None:
        return None if self.code is None else ChangeLanguage(self.code)

    async def show(self, host: Host, call: Call) -> Screen:
        with in_language(host.languages.of(call.person.id, call.locale)):
            blocks = [
                _("Your hand, your DMs and all else that only you see are in this language."),
                "-# " + _("The board is in the server's language, which `/settings` chooses."),
            ]
            menu = language_menu(host.languages.chosen(call.person.id), call.locale, ShowLanguage)
            return Screen("🌐 " + _("Your language"), blocks, [menu])
