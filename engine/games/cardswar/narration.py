"""Cards War's events in words: as they happen, and in the recap."""

from engine.events import Event
from engine.games.cardswar import pieces as p
from engine.games.cardswar.deck import Camp, Skill, skill_of
from engine.games.cardswar.faces import CAMP_MARKS, army_name, face, role_name, spelt_out
from engine.moves import Seat
from engine.scene import Honour, Names, Narrator, Scene, most
from engine.text import counted

MARCHES = ("marches on", "sends an army against", "rides out against", "lays siege to")
PASSES = ("holds back", "bides their time", "keeps to camp")
FALLS = (
    "{seat} falls to {by}. The banner in the mud is the {role}'s.",
    "{by} strikes down {seat}, and there lies the {role}.",
    "The last of {seat}'s guard breaks before {by}. So ends the {role}.",
)
DEEDS = {
    Skill.RECRUIT: "recruits three soldiers",
    Skill.HEAL: "gives {} a life",
    Skill.REVIVE: "brings {} back from the dead",
    Skill.STUN: "stuns {} for a turn",
    Skill.PROMOTE: "gains a Captain",
    Skill.FURY: "flies into a fury: this turn's attack takes two lives",
}


def lives(count: int) -> str:
    return counted(count, "life", "lives")


class CardsWarNarrator(Narrator[p.View]):
    def narrate(self, event: Event, who: Names) -> str | None:
        match event:
            case p.Drew(_, cards):
                return f"🔒 You draw {spelt_out(cards)}."
            case p.Attacked(seat, target, number):
                return f"⚔️ {who.name(seat)} {who.vary(MARCHES, number + seat)} {who.name(target)}."
            case p.Fought():
                return _battle(event, who)
            case p.GaveWay(seat, lost):
                return f"{who.name(seat)} gives way and loses {lives(lost)}."
            case p.Used(seat, card, target):
                whom = "themselves" if target is None or target == seat else who.name(target)
                deed = DEEDS[skill_of(card)].format(whom)
                return f"✨ {who.name(seat)} shows {face(card).label} and {deed}."
            case p.Passed(seat):
                return f"{who.name(seat)} {who.vary(PASSES, seat)}."
            case p.SatOut(seat):
                return f"{who.name(seat)} is stunned, and misses the turn."
            case p.Revealed(seat, role):
                return f"{who.name(seat)} raises a banner: the **{role_name(role)}**!"
            case p.Discarded(seat, count):
                return f"{who.name(seat)} discards {counted(count, 'card')}."
            case p.Fell(seat, role, by):
                names = {"seat": who.name(seat), "by": who.name(by), "role": role.title()}
                return (
                    f"💀 {who.vary(FALLS, seat).format(**names)} {role.camp.title()} is one down."
                )
            case p.Reshuffled():
                return "The discards are shuffled into the deck."
        return super().narrate(event, who)

    def result(self, scene: Scene[p.View]) -> str:
        assert scene.outcome
        players, winners = scene.view.players, scene.outcome.winners
        if not winners:
            return f"🏳️ After {p.ROUNDS} rounds both camps have as many lives. The war is drawn."
        camp = players[winners[0]].camp
        assert camp
        left = sum(player.lives for player in players if player.camp is camp.foe)
        how = f", ahead on lives after {p.ROUNDS} rounds" if left else ""
        victors = scene.names(seat for seat in winners if players[seat].lives)
        fallen = scene.names(seat for seat in winners if not players[seat].lives)
        shared = f" {fallen} fell on the way, and shares the win." if fallen else ""
        return f"{CAMP_MARKS[camp]} **{camp.title()}** wins{how}. Victory to {victors}!{shared}"

    def heading(self, event: Event, who: Names) -> str | None:
        return f"Round {event.number}" if isinstance(event, p.RoundBegan) else None

    def recall(self, event: Event, who: Names) -> str | None:
        match event:
            case p.Dealt(seat, role, hand):
                return f"{who.name(seat)} is the {role_name(role)}, holding {spelt_out(hand)}."
            case p.Drew(seat, cards):
                return f"-# {who.name(seat)} draws {spelt_out(cards)}."
            case p.Unopposed(attacker, best):
                unseen = (
                    f"The unseen army was {army_name(attacker.army)}, worth {attacker.strength}."
                )
                if best >= attacker.strength:
                    return f"🎭 {unseen} A defence of {best} stayed at home."
                return f"-# {unseen}"
            case p.Shed(_, cards):
                return f"-# {spelt_out(cards)}"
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
                Honour("Warlord", (fielded.seat,), f"an army of {fielded.strength}")
                for fielded in greatest
            ),
            *most("Slayer", slayers, "enemies felled: {}"),
            *most("Stone wall", walls, "held off {} attacks", least=2),
            *most("Paper tiger", bluffers, "stronger defenders scared off: {}"),
            *most("With friends like these", blunderers, "attacks on their own ally: {}"),
        ]


def _battle(fought: p.Fought, who: Names) -> str:
    attacker, defender = fought.attacker, fought.defender
    fate = f"loses {lives(fought.lost)}" if fought.lost else "holds the line"
    return (
        f"**{attacker.strength}** against **{defender.strength}**: "
        f"{who.name(defender.seat)} {fate}.\n"
        f"-# {army_name(attacker.army)}, against {army_name(defender.army)}"
    )
