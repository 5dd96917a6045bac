"""A server's own sets of house rules, saved under names."""

from bot.host import command_handlers
from bot.host.calls import Call
from bot.host.host import Host
from bot.host.preferences import changes
from bot.host.preferences.changes import Change
from bot.host.preferences.rule_sets import LONGEST_NAME
from bot.screens.pages import Page
from bot.store import servers
from engine.screen import Buttons, Choice, Field, Form, Screen, Select
from engine.text import literal
from engine.words import _


class ShowRuleSets(Page, frozen=True):
    async def show(self, host: Host, call: Call) -> Screen:
        table = await host.find(call)
        command_handlers.require_lobby_host(table, call)
        sets = (await servers.settings(host.database, table.guild_id)).sets.get(table.game_key, {})
        lines = [
            f"{'✅' if rules == table.chosen else '▫️'} {literal(name)}"
            for name, rules in sets.items()
        ]
        empty = _("None yet. Save this lobby's house rules, and any host here can use them again.")
        name = Field("name", _("What shall I call them?"), max_length=LONGEST_NAME)
        removable = sets if call.manages_server else ()
        controls: list[Select | Buttons] = [
            Select(_("Use a set"), [Choice(name, UseRuleSet(name)) for name in sets]),
            Select(_("Remove a set"), [Choice(name, RemoveRuleSet(name)) for name in removable]),
            Buttons([Form(_("Save these rules"), SaveRuleSet(), [name])]),
        ]
        title = "💾 " + _("Saved rules for {game}", game=_(table.game.title))
        return Screen(title, ["\n".join(lines) or empty], controls)


class SaveRuleSet(ShowRuleSets, frozen=True):
    name: str = ""

    def change(self, call: Call) -> Change:
        return changes.SaveSet(self.name)


class UseRuleSet(ShowRuleSets, frozen=True):
    name: str

    def change(self, call: Call) -> Change:
        return changes.UseSet(self.name)


class RemoveRuleSet(ShowRuleSets, frozen=True):
    name: str

    def change(self, call: Call) -> Change:
        return changes.RemoveSet(self.name)
