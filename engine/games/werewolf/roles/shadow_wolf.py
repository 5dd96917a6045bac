"""The Shadow Wolf is not seen as a werewolf."""

from engine.cards import Emblem
from engine.games.werewolf.roles.werewolf import Werewolf
from engine.words import N_


class ShadowWolf(Werewolf):
    name = N_("Shadow Wolf")
    a_role = N_("the Shadow Wolf")
    emoji = "🌑"
    emblem = Emblem.SHADOW_WOLF
    power = N_("A wolf who is not seen as one.")
    briefing = N_(
        "You are a werewolf, but the Seer sees you as innocent. Kill by night and lie by day."
    )

    seen_as_wolf = plain = False
