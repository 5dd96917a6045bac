"""What a board says of the night so far, and of the server's record."""

from bot.host.table import Table
from engine.text import labelled, literal
from engine.words import _, ngettext

MOST_NAMED = 8


def nights_score(table: Table) -> str:
    if not any(score.wins for score in table.scores):
        return ""
    named = [
        labelled(literal(score.name), f"**{score.wins}**") for score in table.scores[:MOST_NAMED]
    ]
    if others := len(table.scores[MOST_NAMED:]):
        named.append(ngettext("{count} more", "{count} more", others))
    played = table.number - table.games_stopped
    title = ngettext(
        "Wins tonight, after {count} game", "Wins tonight, after {count} games", played
    )
    return f"🌙 **{title}**\n{' · '.join(named)}"


def record_line(table: Table) -> str:
    outcome = table.match.outcome if table.match else None
    if outcome is None or outcome.feat is None:
        return ""
    feat, best = outcome.feat, table.to_beat
    what = ngettext(
        "{feat}, {count} player",
        "{feat}, {count} players",
        len(table.chairs),
        feat=table.game.term(feat.name),
    )
    if feat.value <= (best or 0):
        return (
            "🏅 " + _("The server's record is **{best}** ({what}).", best=best, what=what)
            if best
            else ""
        )
    news = "🏅 " + _("**A new server record: {value}** ({what}).", value=feat.value, what=what)
    return news + " " + _("The last was {best}.", best=best) if best else news
