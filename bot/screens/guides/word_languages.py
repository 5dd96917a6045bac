"""Which languages a word game has words for, as the lobby, the list and the help say it."""

from bot.host.seating.word_lists import language_names, where_computers_play
from bot.host.table import Table
from engine.game import AnyGame
from engine.words import ENGLISH, _


def languages_line(game: AnyGame, channel_language: str) -> str:
    """An English channel need not be told that a game's words are English."""
    if tuple(game.languages) == (ENGLISH,):
        return "" if channel_language == ENGLISH else _("The words are in English only.")
    if not game.languages:
        return ""
    # Translators: {languages} are named in their own words, such as "English, Español".
    return _("Word lists: {languages}.", languages=language_names(game.languages))


def languages_in_brief(game: AnyGame, channel_language: str) -> str:
    """For a line of a menu."""
    if len(game.languages) > 1:
        return "/".join(code.partition("-")[0].upper() for code in game.languages)
    return languages_line(game, channel_language).rstrip(".")


def languages_at(table: Table) -> str:
    """The language of this table's words, the others, and why it may have no computers."""
    game = table.game
    lines = [languages_line(game, table.language)]
    if len(game.languages) > 1:
        name = language_names([table.words_language])
        lines = [_("Language of the words: **{language}**", language=name), f"-# {lines[0]}"]
    if game.computers and not table.computer_players:
        lines.append(f"-# {where_computers_play(game)}")
    return lines[0] and "🔤 " + "\n".join(lines)
