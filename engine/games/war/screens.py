"""War's board and story. Nobody has a secret, so a hand is the same as the board."""

from engine.cards import playing_face
from engine.events import Event
from engine.games.war import pieces as p
from engine.moves import Seat
from engine.points import most_cards
from engine.roster import player_line
from engine.scene import Honour, Names, Scene, Screens, most
from engine.screen import Buttons, Cards, Choice, Screen, Tone
from engine.trick_screens import CARD_ICONS, in_a_row
from engine.words import N_, _, ngettext

BATTLES_A_CHAPTER = 25
HIGHLIGHTS = 3


class WarScreens(Screens[p.Options, p.View]):
    primer = (
        N_("The deck is dealt out face down, and nobody looks."),
        N_("Everyone turns a card. The highest takes them all, and aces are high."),
        N_("A tie is a war: three cards down, one up, and the highest takes the lot."),
        N_("Anyone can press **Battle**, or the next one comes by itself."),
        N_("Most cards at the end wins. **Play it out** goes straight there."),
    )
    icons = CARD_ICONS

    def board(self, scene: Scene[p.View]) -> Screen:
        view = scene.view
        table = "\n".join(_player(seat, scene) for seat in range(len(view.won)))
        if scene.outcome:
            return Screen("⚔️ " + _("War · The end"), [table])
        battle = Choice(_("Battle"), p.Battle(), Tone.MAIN)
        buttons = [Buttons([battle, Choice(_("Play it out"), p.PlayOut())])]
        if view.last is None:
            return Screen("⚔️ " + _("War"), [table, _("Anyone can turn the first cards.")], buttons)
        title = "⚔️ " + _("War · Battle {number}", number=view.last.number)
        faces = [playing_face(turned.card) for turned in view.last.rounds[-1]]
        turned_up = Cards(_("Turned up"), faces, captioned=False)
        return Screen(title, [turned_up, table, _taken(view.last, scene)], buttons, recent=0)

    def panel(self, scene: Scene[p.View]) -> Screen:
        return self.board(scene)

    def narrate(self, event: Event, who: Names) -> str | None:
        match event:
            case p.Fought(rounds=rounds):
                cards = " → ".join(in_a_row([turned.card for turned in each]) for each in rounds)
                return f"{cards} · {_taken(event, who)}"
            case p.WentOut(seat):
                return "💀 " + _("{name} has no cards left.", name=who.name(seat))
            case p.PlayedOut(seat):
                return "⏩ " + _("{name} plays it out.", name=who.name(seat))
        return super().narrate(event, who)

    def result(self, scene: Scene[p.View]) -> str:
        assert scene.outcome and scene.view.last
        battles = scene.view.last.number
        length = ngettext("It took {count} battle.", "It took {count} battles.", battles)
        return f"{most_cards(scene)}\n-# {length}"

    def last_move(self, scene: Scene[p.View]) -> list[str]:
        """The highlights: the greatest wars, and the last battle."""
        *earlier, last = (event for event in scene.events if isinstance(event, p.Fought))
        wars = sorted((b for b in earlier if len(b.rounds) > 1), key=lambda battle: -battle.cards)
        shown = sorted(wars[: HIGHLIGHTS - 1], key=lambda battle: battle.number)
        return [self.narrate(battle, scene) or "" for battle in [*shown, last]]

    def heading(self, event: Event, who: Names) -> str | None:
        if isinstance(event, p.Fought) and event.number % BATTLES_A_CHAPTER == 1:
            return _("From battle {number}", number=event.number)
        return None

    def honours(self, scene: Scene[p.View]) -> list[Honour]:
        wars = (e for e in scene.events if isinstance(e, p.Fought) and len(e.rounds) > 1)
        return most(_("Warlord"), (war.winners[0] for war in wars), _("wars won: {count}"))


def _player(seat: Seat, scene: Scene[p.View]) -> str:
    view = scene.view
    cards = view.won[seat] + view.to_turn[seat]
    rounds = view.last.rounds if view.last and not scene.outcome else ()
    turned = list(dict.fromkeys(t.card for each in rounds for t in each if t.seat == seat))[-3:]
    count = ngettext("{count} card", "{count} cards", cards)
    if view.once and not scene.outcome:
        count = _("won {count}", count=view.won[seat])
    return player_line(
        scene, seat, count, in_a_row(turned) if turned else "", mark="💀" * (not cards)
    )


def _taken(battle: p.Fought, who: Names) -> str:
    names = who.names(battle.winners)
    if len(battle.winners) > 1:
        return _("A tie with no cards left: {names} share them.", names=names)
    if len(battle.rounds) > 1:
        return ngettext(
            "**War!** {name} takes {count} card.",
            "**War!** {name} takes {count} cards.",
            battle.cards,
            name=names,
        )
    return _("{name} takes them.", name=names)
