"""The slash commands under `/werewolf`."""

from engine.asks import OneOf, Player, Text
from engine.games.werewolf.pieces import (
    Accuse,
    Choose,
    Claim,
    Defend,
    Done,
    Follow,
    Report,
    Role,
    Use,
    Verdict,
    Vote,
    Will,
)
from engine.verbs import verb
from engine.words import N_

VERBS = {
    "choose": verb(
        N_("Make tonight's choice, whatever your role"), Choose, target=Player(N_("Who"))
    ),
    "pass": verb(N_("Choose nobody tonight"), Choose, target=None),
    "done": verb(N_("Make tonight's choice final, as a pack must"), Done),
    "follow": verb(N_("As a wolf, end your night and go with the pack's pick"), Follow),
    "use": verb(
        N_("Use another power of your role, by night or day"),
        Use,
        power=OneOf(N_("Which power")),
        target=Player(N_("On whom, if it needs a player"), optional=True),
        off=False,
    ),
    "cancel": verb(
        N_("Take back a power that you chose tonight"),
        Use,
        power=OneOf(N_("Which power")),
        target=None,
        off=True,
    ),
    "guilty": verb(N_("Find the player on trial guilty"), Verdict, guilty=True),
    "innocent": verb(N_("Find the player on trial innocent"), Verdict, guilty=False),
    "will": verb(N_("Write your last words"), Will, text=Text(N_("One line"))),
    "vote": verb(
        N_("Vote a player out"),
        Vote,
        target=Player(N_("Who should go")),
        reason=OneOf(N_("Why"), optional=True),
    ),
    "spare": verb(N_("Vote to spare everyone today"), Vote, target=None, reason=None),
    "claim": verb(
        N_("Claim a role in public, true or not"), Claim, role=OneOf(N_("Which role"), among=Role)
    ),
    "vision": verb(
        N_("Claim a Seer's vision in public, true or not"),
        Report,
        target=Player(N_("Whom you saw")),
        wolf=OneOf(N_("What you saw"), called="finding", among=(True, False)),
    ),
    "accuse": verb(
        N_("Accuse a player"), Accuse, target=Player(N_("Who")), reason=OneOf(N_("Why"))
    ),
    "defend": verb(
        N_("Defend a player, or yourself"),
        Defend,
        target=Player(N_("Who")),
        reason=OneOf(N_("Why")),
    ),
}
