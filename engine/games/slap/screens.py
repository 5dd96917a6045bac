"""Slap's board and story. While cards are turning, every line keeps to one line on a phone, so
that the button never moves."""

from engine.events import Event
from engine.games.slap import pieces as p
from engine.games.slap.pieces import Phase
from engine.icons import CARD_BACK, pictured
from engine.moves import Seat
from engine.points import most_cards
from engine.roster import player_line
from engine.scene import Honour, Names, Scene, Screens, most
from engine.screen import Buttons, Choice, Screen, Tone
from engine.text import figure, literal, shortened
from engine.trick_screens import CARD_ICONS, card_name, in_a_row, marked
from engine.words import N_, _, ngettext

BRIEF_NAME = 12


class SlapScreens(Screens[p.Options, p.View]):
    primer = (
        N_("I turn everyone's cards onto a pile, one every two seconds."),
        N_("Press **Slap!** when you see a Jack. The first to slap takes the pile."),
        N_("A wrong slap costs you a card."),
        N_("Out of cards? You can slap your way back in, once."),
        N_("Most cards after three minutes wins."),
    )
    icons = (CARD_BACK, *CARD_ICONS)

    def board(self, scene: Scene[p.View]) -> Screen:
        view = scene.view
        table = "\n".join(_player(seat, scene) for seat in range(len(view.counts)))
        if scene.outcome:
            return Screen("👋 " + _("Slap · The end"), [table])
        if view.phase is Phase.READY:
            ready = [Buttons([Choice(_("Ready"), p.Ready(), Tone.GOOD)])]
            return Screen("👋 " + _("Slap"), [table, _what_to_slap(view.options)], ready, recent=0)
        minutes, seconds = divmod(round(view.seconds_left), 60)
        title = "👋 " + _("Slap · {time} left", time=f"{minutes}:{seconds:02}")
        slap = [Buttons([Choice(_("Slap!"), p.Slap(), Tone.DANGER)])]
        return Screen(title, [table, _latest(scene), _pile(view)], slap, recent=0)

    def panel(self, scene: Scene[p.View]) -> Screen:
        """It stays the same while cards are turning, so that only the board is edited."""
        if scene.outcome or (scene.view.phase is Phase.READY and scene.prompt):
            return self.board(scene)
        where = _("Your cards are face down. Watch the board, and slap there.")
        return Screen("👋 " + _("Slap"), [_what_to_slap(scene.view.options), where], recent=0)

    def narrate(self, event: Event, who: Names) -> str | None:
        match event:
            case p.Took(seat, cards, slapped=False):
                return ngettext(
                    "The demand is not met, so {name} takes {count} card.",
                    "The demand is not met, so {name} takes {count} cards.",
                    cards,
                    name=who.name(seat),
                )
            case p.Took(seat, cards, top, margin):
                took = ngettext(
                    "{name} slaps {card}, and takes {count} card.",
                    "{name} slaps {card}, and takes {count} cards.",
                    cards,
                    name=who.name(seat),
                    card=marked(top),
                )
                ahead = _("First by {seconds} s.", seconds=figure(margin, 2)) if margin else ""
                return f"{took} {ahead}".rstrip()
            case p.Missed(seat, top):
                return _("{name} wrongly slaps {card}.", name=who.name(seat), card=marked(top))
            case p.WentOut(seat):
                return "💀 " + _("{name} is out.", name=who.name(seat))
            case p.DealtAgain():
                return _("Nobody has a card, so the pile is dealt out again.")
        return super().narrate(event, who)

    def result(self, scene: Scene[p.View]) -> str:
        assert scene.outcome
        if len(scene.view.out) == len(scene.view.counts) - 1:
            return "🏆 " + _("{name} is the last one in.", name=scene.names(scene.outcome.winners))
        return most_cards(scene)

    def honours(self, scene: Scene[p.View]) -> list[Honour]:
        piles = (e.seat for e in scene.events if isinstance(e, p.Took) and e.slapped)
        misses = (e.seat for e in scene.events if isinstance(e, p.Missed))
        return [
            *most(_("Quick hands"), piles, _("piles slapped: {count}")),
            *most(_("Jumpy"), misses, _("wrong slaps: {count}"), least=2),
        ]


def _what_to_slap(options: p.Options) -> str:
    if options.rules == "slapjack":
        return _("Slap every **Jack**.")
    return _("Slap a **pair**, such as 7 7, or a **sandwich**, such as 7 2 7.")


def _player(seat: Seat, scene: Scene[p.View]) -> str:
    view = scene.view
    count = view.counts[seat]
    if scene.outcome:
        return player_line(scene, seat, ngettext("{count} card", "{count} cards", count))
    is_waiting = view.phase is Phase.READY and seat in view.ready
    mark = "💀" if seat in view.out else "✅" if is_waiting else "▫️"
    return f"{mark} {_brief(seat, scene)} · {CARD_BACK} {count}"


def _brief(seat: Seat, who: Names) -> str:
    return f"**{literal(shortened(who.label(seat), BRIEF_NAME))}**"


def _latest(scene: Scene[p.View]) -> str:
    for event in reversed(scene.events):
        match event:
            case p.Took(seat, cards):
                return "-# " + _("{name} took {count}.", name=_brief(seat, scene), count=cards)
            case p.Missed(seat):
                return "-# " + _("{name} slapped wrongly.", name=_brief(seat, scene))
    return "-# " + _("Eyes on the pile.")


def _pile(view: p.View) -> str:
    if not view.top:
        return f"# {pictured([CARD_BACK], '…')}\n-# " + _("Get ready.")
    *beneath, top = view.top
    facts = [_("Pile: {count}", count=view.pile)]
    if view.options.rules == "ratscrew":
        facts += [in_a_row(beneath)] * bool(beneath)
        facts += [_("Owed: {count}", count=view.owed)] * bool(view.owed)
    return f"# {CARD_ICONS[top]} {card_name(top)}\n-# {' · '.join(facts)}"
