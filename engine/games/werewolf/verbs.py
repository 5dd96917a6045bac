"""The slash commands under `/werewolf`."""

from engine.asks import OneOf, Player
from engine.games.werewolf.pieces import (
    Accuse,
    Choose,
    Claim,
    Defend,
    Done,
    Follow,
    Report,
    Role,
    Vote,
)
from engine.verbs import verb

VERBS = {
    "choose": verb("Make tonight's choice, whatever your role", Choose, target=Player("Who")),
    "pass": verb("Choose nobody tonight", Choose, target=None),
    "done": verb("Settle tonight's choice", Done),
    "follow": verb("As a wolf, end your night and go with the pack's pick", Follow),
    "vote": verb(
        "Vote a player out",
        Vote,
        target=Player("Who should go"),
        reason=OneOf("Why", optional=True),
    ),
    "spare": verb("Vote to spare everyone today", Vote, target=None, reason=None),
    "claim": verb("Claim a role in public, true or not", Claim, role=OneOf("Which", among=Role)),
    "vision": verb(
        "Claim a Seer's vision in public, true or not",
        Report,
        target=Player("Whom you saw"),
        wolf=OneOf("What you saw", called="finding", among=(True, False)),
    ),
    "accuse": verb("Accuse a player", Accuse, target=Player("Who"), reason=OneOf("Why")),
    "defend": verb(
        "Defend a player, or yourself", Defend, target=Player("Who"), reason=OneOf("Why")
    ),
}
