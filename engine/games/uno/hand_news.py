"""What has happened to one player since they last played a card or drew by choice."""

from itertools import pairwise

from engine.games.uno import pieces as p
from engine.games.uno.faces import in_a_row, marked
from engine.scene import Scene
from engine.words import N_, _

DRAWS = {
    p.Cause.TURN: ("🔒", N_("You drew {cards}.")),
    p.Cause.PENALTY: ("💥", N_("You missed a turn and drew {cards}.")),
    p.Cause.CHALLENGE: ("⚔️", N_("You lost the challenge and drew {cards}.")),
    p.Cause.CATCH: ("🚨", N_("You were caught and drew {cards}.")),
}
MOST_LINES = 2


def hand_news(scene: Scene[p.View]) -> str:
    lines: list[str] = []
    for event, before in pairwise(reversed(scene.events)):
        match before, event:
            case p.Drew(cause=cause), p.Got(cards=cards) if cards:
                mark, words = DRAWS[cause]
                drawn = marked(cards[0]) if len(cards) == 1 else in_a_row(cards)
                lines.append(f"{mark} {_(words, cards=drawn)}")
            case p.Laid(by), p.Skipped(seat) if seat == scene.seat:
                lines.append("🚫 " + _("{name} made you miss a turn.", name=scene.name(by)))
            case p.Dealt(), p.Skipped(seat) if seat == scene.seat:
                lines.append("🚫 " + _("The first card made you miss a turn."))
            case p.Traded() | p.PassedHands(), p.ChangedHand(giver=giver):
                lines.append("🔄 " + _("Your hand came from {name}.", name=scene.name(giver)))
            case p.Fitted(seat), p.Laid(card=card) if seat == scene.seat:
                lines.append(_("You drew {card}, and it fitted.", card=marked(card)))
        match event:
            case p.Laid(seat) | p.Drew(seat, cause=p.Cause.TURN) | p.Dealt(seat) if (
                seat == scene.seat
            ):
                break
    return "\n".join(reversed(lines[:MOST_LINES]))
