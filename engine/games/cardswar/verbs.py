"""The slash commands under `/cardswar`."""

from engine.asks import OneOf, Player
from engine.games.cardswar.pieces import Attack, Defend, Discard, GiveWay, Pass, Reveal, Use
from engine.verbs import verb
from engine.words import N_

GENERALS = OneOf(N_("A general, your Captain, or one of each"), called="general", many=True)
SOLDIERS = OneOf(N_("The soldiers, with commas between"), many=True)


VERBS = {
    "attack": verb(
        N_("Send an army against a player"),
        Attack,
        target=Player(N_("Whom to attack")),
        generals=GENERALS,
        soldiers=SOLDIERS,
    ),
    "defend": verb(
        N_("Meet the attack with an army"), Defend, generals=GENERALS, soldiers=SOLDIERS
    ),
    "giveway": verb(N_("Give way to the attack"), GiveWay),
    "skill": verb(
        N_("Discard a face card of your own suit for its skill"),
        Use,
        card=OneOf(N_("The card")),
        target=Player(N_("Whom to heal, revive or stun"), optional=True),
    ),
    "pass": verb(N_("End your turn"), Pass),
    "reveal": verb(N_("Show everyone your role"), Reveal),
    "discard": verb(
        N_("Discard down to twelve"),
        Discard,
        cards=OneOf(N_("The cards, with commas between"), many=True),
    ),
}
