"""What a board says of the night so far, and of the server's record."""

from bot.host.table import Table
from engine.text import counted, literal

MOST_NAMED = 8


def nights_score(table: Table) -> str:
    if not any(score.wins for score in table.scores):
        return ""
    named = [f"{literal(score.name)}: **{score.wins}**" for score in table.scores[:MOST_NAMED]]
    if others := len(table.scores[MOST_NAMED:]):
        named.append(f"{others} more")
    return f"🌙 **Wins tonight, after {counted(table.number, 'game')}**\n{' · '.join(named)}"


def record_line(table: Table) -> str:
    outcome = table.match.outcome if table.match else None
    if outcome is None or outcome.feat is None:
        return ""
    feat, best = outcome.feat, table.to_beat
    what = f"{table.game.term(feat.name)}, {counted(len(table.chairs), 'player')}"
    if feat.value > (best or 0):
        beaten = f" The last was {best}." if best else ""
        return f"🏅 **A new server record: {feat.value}** ({what}).{beaten}"
    return f"🏅 The server's record is **{best}** ({what})." if best else ""
