"""Cards War's events in words: as they happen, and in the recap."""

from engine.events import Event
from engine.games.cardswar import pieces as p
from engine.games.cardswar.deck import Camp, Skill, skill_of
from engine.games.cardswar.faces import (
    CAMP_MARKS,
    army_name,
    army_pictured,
    camp_name,
    face,
    role_icon,
    role_name,
    role_words,
    spelt_out,
)
from engine.moves import Seat
from engine.scene import Honour, Names, Narrator, Scene, most
from engine.words import N_, _, ngettext

MARCHES = (
    N_("{name} attacks {target}."),
    N_("{name} marches on {target}."),
    N_("{name} lays siege to {target}."),
)
PASSES = (N_("{name} holds back."), N_("{name} bides their time."), N_("{name} keeps to camp."))
FALLS = (
    N_("{name} falls to {by}, and was {the_role}, of {camp}."),
    N_("{by} strikes down {name}, and there lies {the_role}, of {camp}."),
    N_("{name}'s guard breaks before {by}. So ends {the_role}, of {camp}."),
)
DEEDS = {
    Skill.RECRUIT: N_("{name} plays {card}, and gains three soldiers."),
    Skill.HEAL: N_("{name} plays {card}, and gives {target} a life."),
    Skill.REVIVE: N_("{name} plays {card}, and brings {target} back to life."),
    Skill.STUN: N_("{name} plays {card}: {target} will miss a turn."),
    Skill.PROMOTE: N_("{name} plays {card}, and gains a Captain."),
    Skill.FURY: N_("{name} plays {card}: this turn's attack takes two lives."),
}


class CardsWarNarrator(Narrator[p.View]):
    def narrate(self, event: Event, who: Names) -> str | None:
        match event:
            case p.Attacked(seat, target, number):
                march = who.vary(MARCHES, number + seat)
                return "⚔️ " + _(march, name=who.name(seat), target=who.name(target))
            case p.Fought():
                # A player's own screen has their hand to show, and no room for the armies.
                return _battle(event, who, with_armies=who.viewer is None)
            case p.GaveWay(seat, lost):
                return ngettext(
                    "{name} gives way, and loses {count} life.",
                    "{name} gives way, and loses {count} lives.",
                    lost,
                    name=who.name(seat),
                )
            case p.Used():
                return _skill(event, who)
            case p.Passed(seat):
                return _(who.vary(PASSES, seat), name=who.name(seat))
            case p.SatOut(seat):
                return _("{name} is stunned, and misses a turn.", name=who.name(seat))
            case p.Revealed(seat, role):
                return f"{role_icon(role)} " + _(
                    "{name} is {the_role}, of {camp}!", name=who.name(seat), **role_words(role)
                )
            case p.Discarded(seat, count):
                return ngettext(
                    "{name} discards {count} card.",
                    "{name} discards {count} cards.",
                    count,
                    name=who.name(seat),
                )
            case p.Fell(seat, role, by):
                return "💀 " + _(
                    who.vary(FALLS, seat), name=who.name(seat), by=who.name(by), **role_words(role)
                )
        return super().narrate(event, who)

    def tell_player(self, event: Event, who: Names) -> str | None:
        match event:
            case p.Fell(seat) if seat == who.viewer:
                return "💀 " + _(
                    "{name}, you have fallen. You still win if your camp does.", name=who.name(seat)
                )
            case p.Used(seat, target=int(target)) if seat != target == who.viewer:
                return _skill(event, who)
        return None

    def secret(self, scene: Scene[p.View]) -> str:
        role = scene.view.players[scene.seat].role
        assert role
        return f"{role_name(role)} · {camp_name(role.camp)}"

    def result(self, scene: Scene[p.View]) -> str:
        assert scene.outcome
        players, winners = scene.view.players, scene.outcome.winners
        if not winners:
            return "🏳️ " + _("A draw: the last round is over, and the camps are level on lives.")
        camp = players[winners[0]].camp
        assert camp
        ours, theirs = (
            sum(player.lives for player in players if player.camp is side)
            for side in (camp, camp.foe)
        )
        victors = scene.names(seat for seat in winners if players[seat].lives)
        won = _("**{camp}** wins. Victory to {names}!", camp=camp_name(camp), names=victors)
        lines = [f"{CAMP_MARKS[camp]} {won}"]
        if fallen := scene.names(seat for seat in winners if not players[seat].lives):
            lines.append(_("{name} fell, but shares the win.", name=fallen))
        lines.append(
            ngettext(
                "They lead after the last round, by {count} life to {theirs}.",
                "They lead after the last round, by {count} lives to {theirs}.",
                ours,
                theirs=theirs,
            )
            if theirs
            else _("**{camp}** has nobody left.", camp=camp_name(camp.foe))
        )
        return "\n".join(lines)

    def last_move(self, scene: Scene[p.View]) -> list[str]:
        """The last attack and its answer. A war that ran out of rounds had no winning move."""
        if not isinstance(scene.events[-1], p.Fell):
            return []
        attack = next(e for e in reversed(scene.events) if isinstance(e, p.Attacked))
        answer = next(e for e in reversed(scene.events) if isinstance(e, p.Fought | p.GaveWay))
        told = [answer] if isinstance(answer, p.Fought) else [attack, answer]
        return [self.narrate(event, scene) or "" for event in told]

    def heading(self, event: Event, who: Names) -> str | None:
        return _("Round {number}", number=event.number) if isinstance(event, p.RoundBegan) else None

    def recall(self, event: Event, who: Names) -> str | None:
        match event:
            case p.Dealt(seat, role, hand):
                return _(
                    "{name} is {the_role}, of {camp}, and holds {cards}.",
                    name=who.name(seat),
                    cards=spelt_out(hand),
                    **role_words(role),
                )
            case p.Drew(seat, cards):
                return "-# " + _(
                    "{name} draws {cards}.", name=who.name(seat), cards=spelt_out(cards)
                )
            case p.Fought():
                return _battle(event, who, with_armies=True)
            case p.Unopposed(attacker, best):
                unseen = _(
                    "The unseen army was {army}, worth {strength}.",
                    army=army_name(attacker.army),
                    strength=attacker.strength,
                )
                if best < attacker.strength:
                    return f"-# {unseen}"
                return f"🎭 {unseen} " + _("A defence of {strength} stayed at home.", strength=best)
            case p.Shed(cards=cards):
                return f"-# {spelt_out(cards)}"
            case p.Reshuffled():
                return "-# " + _("The discards are shuffled into the deck.")
        return self.narrate(event, who)

    def honours(self, scene: Scene[p.View]) -> list[Honour]:
        camps: dict[Seat, Camp] = {}
        armies: list[p.Fielded] = []
        bluffers, walls, slayers, blunderers = [], [], [], []
        for event in scene.events:
            match event:
                case p.Dealt(seat, role):
                    camps[seat] = role.camp
                case p.Attacked(seat, target) if camps[seat] is camps[target]:
                    blunderers.append(seat)
                case p.Fought(attacker, defender, lost):
                    armies += [attacker, defender]
                    walls += [] if lost else [defender.seat]
                case p.Unopposed(attacker, best):
                    armies.append(attacker)
                    bluffers += [attacker.seat] if best >= attacker.strength else []
                case p.Fell(seat, by=by) if camps[seat] is not camps[by]:
                    slayers.append(by)
        greatest = sorted(armies, key=lambda fielded: fielded.strength)[-1:]
        return [
            *(
                Honour(_("Warlord"), (f.seat,), _("an army of {strength}", strength=f.strength))
                for f in greatest
            ),
            *most(_("Slayer"), slayers, _("enemies felled: {count}")),
            *most(_("Stone wall"), walls, _("attacks held off: {count}"), least=2),
            *most(_("Paper tiger"), bluffers, _("stronger defenders scared off: {count}")),
            *most(_("With friends like these"), blunderers, _("attacks on their ally: {count}")),
        ]


def _skill(used: p.Used, who: Names) -> str:
    name, card = who.name(used.seat), face(used.card).label
    if used.target == used.seat:
        return "✨ " + _("{name} plays {card}, and gains a life.", name=name, card=card)
    target = "" if used.target is None else who.name(used.target)
    return "✨ " + _(DEEDS[skill_of(used.card)], name=name, card=card, target=target)


def _battle(fought: p.Fought, who: Names, *, with_armies: bool) -> str:
    attacker, defender = fought.attacker, fought.defender
    sides = {
        "attacker": who.name(attacker.seat),
        "defender": who.name(defender.seat),
        "attack": attacker.strength,
        "defence": defender.strength,
    }
    verdict = (
        ngettext(
            "{attacker} beats {defender}, {attack} to {defence}, and takes {count} life.",
            "{attacker} beats {defender}, {attack} to {defence}, and takes {count} lives.",
            fought.lost,
            **sides,
        )
        if fought.lost
        else _("{defender} holds off {attacker}, {defence} to {attack}.", **sides)
    )
    if not with_armies:
        return verdict
    return f"{verdict}\n⚔️ {army_pictured(attacker.army)}\n🛡️ {army_pictured(defender.army)}"
