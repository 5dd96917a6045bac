"""How a game that is played for points shows its scores and its result."""

from collections.abc import Sequence
from typing import Any

from engine.roster import player_line
from engine.scene import Scene
from engine.words import _, ngettext


def ranking(scene: Scene[Any], scores: Sequence[int]) -> str:
    ranked = sorted(range(len(scores)), key=lambda seat: -scores[seat])
    return "\n".join(player_line(scene, seat, f"⭐ {scores[seat]}") for seat in ranked)


def won_with(scene: Scene[Any], total: int | str) -> str:
    """The winners and their total, for a game whose totals need no unit."""
    assert scene.outcome
    return "🏆 " + ngettext(
        "{names} wins with **{total}**.",
        "{names} share the win with **{total}**.",
        len(scene.outcome.winners),
        names=scene.names(scene.outcome.winners),
        total=total,
    )


def most_cards(scene: Scene[Any]) -> str:
    """For an outcome whose scores are counts of cards."""
    assert scene.outcome
    winners = scene.outcome.winners
    cards, names = scene.outcome.scores[winners[0]], scene.names(winners)
    if len(winners) > 1:
        return "🏆 " + ngettext(
            "{names} tie, with {count} card each.",
            "{names} tie, with {count} cards each.",
            cards,
            names=names,
        )
    return "🏆 " + ngettext(
        "{name} wins, with {count} card.", "{name} wins, with {count} cards.", cards, name=names
    )


def points_result(scene: Scene[Any]) -> str:
    """For an outcome with scores, in which a lone player has no rival to beat."""
    assert scene.outcome
    winners, scores = scene.outcome.winners, scene.outcome.scores
    if len(scores) == 1:
        return "🏁 " + ngettext(
            "{name} finishes with {count} point.",
            "{name} finishes with {count} points.",
            scores[0],
            name=scene.name(0),
        )
    if not winners:
        return "🏁 " + _("Nobody scored, so nobody wins.")
    if len(winners) == 1:
        return "🏆 " + ngettext(
            "{name} wins, with {count} point.",
            "{name} wins, with {count} points.",
            max(scores),
            name=scene.names(winners),
        )
    return "🏆 " + ngettext(
        "{names} share the win, with {count} point each.",
        "{names} share the win, with {count} points each.",
        max(scores),
        names=scene.names(winners),
    )
