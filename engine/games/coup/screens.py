"""Coup's board and panel."""

from collections.abc import Sequence

from engine.events import Event
from engine.games.coup import pieces as p
from engine.games.coup.narration import DEEDS, CoupNarrator
from engine.games.coup.pieces import MUST_COUP_AT, TERMS, Card, Deed, Stage
from engine.games.coup.words import BADGES, badge, face, icon, named, the
from engine.icons import CARD_BACK, COIN, Icon, pictured
from engine.moves import Move, Seat
from engine.roster import player_line
from engine.scene import Scene, Screens
from engine.screen import Buttons, Cards, Choice, Screen, Tone, back, branch
from engine.words import N_, _, ngettext, pgettext

POWERS = {
    Card.DUKE: N_("**Duke:** Tax, for 3 coins. Blocks Foreign Aid."),
    Card.ASSASSIN: N_("**Assassin:** pay 3, and a player loses a card."),
    Card.CAPTAIN: N_("**Captain:** Steal 2 coins. Blocks a Steal."),
    Card.AMBASSADOR: N_("**Ambassador:** Swap cards with the deck. Blocks a Steal."),
    Card.CONTESSA: N_("**Contessa:** blocks the Assassin."),
    Card.INQUISITOR: N_("**Inquisitor:** Exchange one card, or Examine a rival's. Blocks a Steal."),
}
WHOM = {
    Deed.COUP: N_("**Coup:** who loses a card?"),
    Deed.ASSASSINATE: N_("**Assassinate:** who loses a card?"),
    Deed.STEAL: N_("**Steal:** from whom?"),
    Deed.EXAMINE: N_("**Examine:** who shows you a card?"),
    Deed.CONVERT: N_("**Convert:** who changes sides?"),
}
UNOPPOSED = {
    Deed.FOREIGN_AID: N_("Does anyone stop {name} taking Foreign Aid?"),
    Deed.ASSASSINATE: N_("Does anyone stop {name} assassinating {target}?"),
    Deed.STEAL: N_("Does anyone stop {name} stealing from {target}?"),
}
BLUFF, DECIDING = "🎭", "💭"


class CoupScreens(CoupNarrator, Screens[p.Options, p.View]):
    primer = (
        N_("You have two secret cards. Lose both and you are out; the last player in wins."),
        N_("On your turn, take coins or attack. Seven coins buy a Coup, which nothing stops."),
        N_("The best actions and all blocks claim a card, and you may claim one you do not hold."),
        N_("Doubt a claim? Challenge it: whichever of you is wrong loses a card."),
        N_("💬 shows what each player has claimed. 🎭 marks your bluffs, for your eyes only."),
    )
    crib_label = N_("The powers")
    icons = (
        CARD_BACK,
        COIN,
        *(icon(card, lost=lost) for card in Card for lost in (False, True)),
        *(picture for picture, text in BADGES.values()),
    )

    def board(self, scene: Scene[p.View]) -> Screen:
        view = scene.view
        if scene.outcome:
            held = Cards(_("The winner held"), list(map(face, view.last_hand)))
            return Screen("👑 " + _("Coup · The end"), [held])
        answers = Buttons(_answers(view.answers))
        blocks = [_table(scene), _situation(scene)]
        return Screen(_title(view), blocks, [answers], recent=_news(view))

    def panel(self, scene: Scene[p.View]) -> Screen:
        view = scene.view
        if scene.outcome:
            return self.board(scene)
        if not view.hand:
            blocks = [_("You are out."), _table(scene), _situation(scene)]
            return Screen(_title(view), blocks, recent=_news(view))
        question, choices = _decision(scene)
        hand = Cards(_("Your cards"), list(map(face, view.hand + view.drawn)), captioned=False)
        recent = 1 if view.stage is Stage.ACTION and choices else _news(view)
        return Screen(_title(view), [hand, _table(scene), question], [Buttons(choices)], recent)

    def crib(self, options: p.Options) -> str:
        powers = [f"{icon(card)} {_(POWERS[card])}" for card in p.Edition.of(options).cards]
        if options.factions:
            powers += [
                _(
                    "**Factions:** while both sides are in, you may not attack your own, "
                    "or block its Foreign Aid."
                ),
                _("**Convert:** pay 1 to change your side, or 2 another's, into the reserve."),
                _("**Embezzle:** claim to hold no Duke, and take the reserve."),
            ]
        anyone = _(
            "**Anyone:** Income, for 1 coin. Foreign Aid, for 2. "
            "Coup: pay 7, and a player loses a card."
        )
        blocking = (
            _("Only its target may block an attack. Anyone may challenge a block.")
            if options.rules == "published"
            else _("Anyone may block. Only the player who is blocked may challenge it.")
        )
        deck = _(
            "There are three of each card, four from seven players and five from nine. "
            "With ten coins you must Coup."
        )
        return "\n".join([*powers, f"{COIN} {anyone}", f"-# {deck} {blocking}"])


def _title(view: p.View) -> str:
    return "👑 " + _("Coup · Turn {number}", number=view.number)


def _news(view: p.View) -> int:
    """How many events to tell. The question about a claim tells the claim itself."""
    return 0 if view.stage is Stage.REACTIONS else 1 if view.stage in p.WINDOWS else 2


# The table


def _table(scene: Scene[p.View]) -> str:
    claims = standing_claims(scene.events)
    seats = range(len(scene.view.coins))
    lines = [_player(seat, claims.get(seat, []), scene) for seat in seats]
    # On a player's own turn, the Embezzle button gives the reserve.
    if scene.view.factions and not scene.moves(p.Act):
        reserve = scene.view.reserve
        lines.append(
            "-# " + ngettext("{count} coin in the reserve", "{count} coins in the reserve", reserve)
        )
    return "\n".join(lines)


def _player(seat: Seat, claims: Sequence[Card], scene: Scene[p.View]) -> str:
    view = scene.view
    held, lost = view.influence[seat], view.lost[seat]
    words = [ngettext("{count} card", "{count} cards", held)] * bool(held)
    words += [_("lost {cards}", cards=named(lost))] * bool(lost)
    icons = [CARD_BACK] * held + [icon(card, lost=True) for card in lost]
    cards = pictured(icons, ", ".join(words))
    if not held:
        return player_line(scene, seat, cards, mark="💀")
    facts = f"{cards} {pictured([COIN], '🪙')}{view.coins[seat]}"
    if view.factions:
        facts = f"{badge(view.factions[seat])} {facts}"
    if latest := claims[-2:]:
        facts += " 💬" + pictured(list(map(icon, latest)), " " + named(latest))
    deciding = view.stage in p.WINDOWS and seat in view.awaited
    return player_line(scene, seat, facts, turn=view.turn, mark=DECIDING * deciding)


def standing_claims(events: Sequence[Event]) -> dict[Seat, list[Card]]:
    """What each player has claimed and may still hold, the latest last."""
    claims: dict[Seat, list[Card]] = {}

    def without(seat: Seat, card: Card) -> list[Card]:
        return [claim for claim in claims.get(seat, []) if claim is not card]

    for event in events:
        match event:
            case p.Acted(_, seat, act) if claimed := TERMS[act.deed].claims:
                claims[seat] = [*without(seat, claimed), claimed]
            case p.Blocked(seat, card):
                claims[seat] = [*without(seat, card), card]
            case p.Challenged(claimant=seat, held=True) if event.shown:
                claims[seat] = []
            case p.Challenged(claimant=seat, card=card) | p.Lost(seat, card):
                claims[seat] = without(seat, card)
            case p.Swapped(seat) | p.Examined(seat=seat, replaced=True):
                claims[seat] = []
    return claims


# What is being decided


def _situation(scene: Scene[p.View]) -> str:
    view = scene.view
    if view.act is None:
        return _("{name} is choosing an action.", name=scene.name(view.turn))
    if view.stage is Stage.LOSS:
        return _("{name} is choosing a card to lose.", name=scene.names(view.awaited))
    if view.stage is Stage.SWAP:
        return _("{name} is choosing which cards to keep.", name=scene.name(view.turn))
    name = scene.name(view.turn)
    target = "" if view.act.target is None else scene.name(view.act.target)
    if view.stage is Stage.SHOW:
        return _("{target} is choosing a card to show {name}.", name=name, target=target)
    if view.stage is Stage.VERDICT:
        return _("{name} is examining a card from {target}.", name=name, target=target)
    if view.claim is None:
        return _(UNOPPOSED[view.act.deed], name=name, target=target)
    claimant, card = view.claim
    if view.stage is Stage.REACTIONS:
        return f"{icon(card, lost=view.act.deed is Deed.EMBEZZLE)} " + _(
            DEEDS[view.act.deed], name=name, target=target
        )
    return _("Does {name} really hold {the_card}?", name=scene.name(claimant), the_card=the(card))


def _decision(scene: Scene[p.View]) -> tuple[str, list[Choice]]:
    view = scene.view
    if not scene.prompt:
        waiting = "\n🔒 " + _("Your block is announced when everyone has answered.")
        return _situation(scene) + (waiting if view.waiting_block else ""), []
    if view.stage is Stage.ACTION:
        return _action(scene)
    if view.stage is Stage.LOSS:
        losses = scene.moves(p.Lose)
        choices = [
            Choice(str(lose.card), lose, Tone.DANGER, icon=icon(lose.card)) for lose in losses
        ]
        return _("**You must lose a card.** Which one?"), choices
    if view.stage is Stage.SWAP:
        keeps = [Choice(" + ".join(map(str, k.cards)), k, Tone.MAIN) for k in scene.moves(p.Keep)]
        return _("You drew {cards}. **What will you keep?**", cards=named(view.drawn)), keeps
    if view.stage in (Stage.SHOW, Stage.VERDICT):
        return _examination(scene)
    question = _situation(scene)
    if scene.prompt.reoffered:
        question += "\n🔒 " + _("A challenge came before your block. **Block again?**")
    elif view.claim and view.act != p.Act(Deed.EMBEZZLE) and not view.unseen(view.claim[1]):
        question += "\n🔒 " + _("You can see them all, so this is a bluff.")
    return question, _answers(scene.prompt.moves, view.hand)


def _examination(scene: Scene[p.View]) -> tuple[str, list[Choice]]:
    view = scene.view
    if shows := scene.moves(p.Show):
        choices = [Choice(str(show.card), show, Tone.MAIN, icon=icon(show.card)) for show in shows]
        return _("**Show {name} a card.** Which one?", name=scene.name(view.turn)), choices
    assert view.act and view.act.target is not None and view.shown
    question = "🔒 " + _(
        "{name} shows you {the_card}. **May they keep it?**",
        name=scene.name(view.act.target),
        the_card=the(view.shown),
    )
    return question, [
        Choice(_("Let them keep it"), p.Verdict(replace=False), Tone.GOOD),
        Choice(_("Replace it"), p.Verdict(replace=True), Tone.DANGER),
    ]


def _answers(moves: Sequence[Move], hand: Sequence[Card] = tuple(Card)) -> list[Choice]:
    """Blocks come last, so that Challenge and Allow stay side by side."""
    return [_answer(move, hand) for move in sorted(moves, key=lambda m: isinstance(m, p.Block))]


def _answer(move: Move, hand: Sequence[Card]) -> Choice:
    match move:
        case p.Challenge():
            return Choice(pgettext("verb: call a claim a lie", "Challenge"), move, Tone.DANGER)
        case p.Block(card):
            label = _("Block as {card}", card=card)
            return Choice(_marked(label, card in hand), move, Tone.MAIN, icon=icon(card))
    return Choice(_("Allow"), move, Tone.GOOD)


def _action(scene: Scene[p.View]) -> tuple[str, list[Choice]]:
    acts, draft, view = scene.moves(p.Act), scene.draft, scene.view

    def convert(seat: Seat) -> str:
        name = _("Yourself") if seat == scene.seat else scene.label(seat)
        return f"{name} −{p.Act(Deed.CONVERT, seat).cost(scene.seat)}"

    if isinstance(draft, p.Act):
        whom = convert if draft.deed is Deed.CONVERT else scene.label
        return _(WHOM[draft.deed]), [*branch(acts, draft, "target", whom), back()]
    if view.coins[scene.seat] >= MUST_COUP_AT:
        targets = branch(acts, p.Act(Deed.COUP), "target", scene.label)
        return _("**Your turn.** With ten coins you must Coup. Who loses a card?"), targets

    def label(deed: Deed) -> str:
        terms = TERMS[deed]
        if deed is Deed.CONVERT:
            only_oneself = view.coins[scene.seat] < p.CONVERTING_ANOTHER
            return _("Change sides") + f" −{terms.cost}" if only_oneself else str(deed)
        gain = view.reserve if deed is Deed.EMBEZZLE else terms.coins
        price = f" −{terms.cost}" if terms.cost else f" +{gain}" if gain else ""
        return _marked(f"{deed}{price}", terms.is_honest(view.hand))

    def claimed(deed: Deed) -> Icon | None:
        card = TERMS[deed].claims
        return icon(card) if card else None

    question = _("**Your turn.** 🎭 would be a bluff.")
    return question, branch(acts, p.Act, "deed", label, claimed)


def _marked(label: str, honest: bool) -> str:
    return label if honest else f"{label} {BLUFF}"
