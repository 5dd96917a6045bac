"""The slash commands under `/cardswar`."""

from engine.asks import OneOf, Player
from engine.games.cardswar.pieces import Attack, Defend, Discard, GiveWay, Pass, Reveal, Use
from engine.verbs import verb

GENERALS = OneOf("A general, your Captain, or one of each", called="general", many=True)
SOLDIERS = OneOf("The soldiers, with commas between", many=True)


VERBS = {
    "attack": verb(
        "Send an army against a player",
        Attack,
        target=Player("Whom to attack"),
        generals=GENERALS,
        soldiers=SOLDIERS,
    ),
    "defend": verb("Meet the attack with an army", Defend, generals=GENERALS, soldiers=SOLDIERS),
    "giveway": verb("Give way to the attack", GiveWay),
    "skill": verb(
        "Discard a face card of your own suit for its skill",
        Use,
        card=OneOf("The card"),
        target=Player("Whom to heal, revive or stun", optional=True),
    ),
    "pass": verb("End your turn", Pass),
    "reveal": verb("Show everyone your role", Reveal),
    "discard": verb(
        "Discard down to twelve", Discard, cards=OneOf("The cards, with commas between", many=True)
    ),
}
