"""Slash commands' names and descriptions, for each of Discord's locales that has a catalogue."""

from discord import Locale, app_commands
from discord.app_commands import TranslationContextLocation as Location
from discord.app_commands import TranslationContextTypes, locale_str

from engine.phrases import Phrase
from engine.text import shortened
from engine.words import ENGLISH, _, in_language, language_for, pgettext

OPTION_NAME, CHOICE = "option name", "choice of a slash command's option"
LONGEST_DESCRIPTION = 100


def command_context(parent: str) -> str:
    """Each group has its own, since one English verb means different things in different games."""
    return f"command name after /{parent}" if parent else "command name"


def described(words: Phrase) -> locale_str:
    """A description that has placeholders."""
    with in_language(ENGLISH):
        return locale_str(str(words), phrase=words)


class CommandTranslator(app_commands.Translator):
    async def translate(
        self, string: locale_str, locale: Locale, context: TranslationContextTypes
    ) -> str | None:
        if language_for(locale.value) == ENGLISH:
            return None
        with in_language(locale.value):
            words = _worded(string, context)
        return None if words == string.message else words


def _worded(string: locale_str, context: TranslationContextTypes) -> str:
    if context.location is Location.command_name or context.location is Location.group_name:
        parent = getattr(context.data, "parent", None)
        return pgettext(command_context(parent.qualified_name if parent else ""), string.message)
    if context.location is Location.parameter_name:
        return pgettext(OPTION_NAME, string.message)
    if context.location is Location.choice_name:
        return shortened(pgettext(CHOICE, string.message), LONGEST_DESCRIPTION)
    return shortened(str(string.extras.get("phrase") or _(string.message)), LONGEST_DESCRIPTION)
