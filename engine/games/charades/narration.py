"""The events of Charades in words: as the table hears them, and as the recap tells them."""

from engine.events import Event
from engine.games.charades import pieces as p
from engine.mechanics.clues import shouted
from engine.scene import Honour, Names, Narrator, Scene, most
from engine.words import _, ngettext


class CharadesNarrator(Narrator[p.View]):
    def narrate(self, event: Event, who: Names) -> str | None:
        match event:
            case p.Swapped(seat):
                return "🔄 " + _("{name} swaps for a new word.", name=who.name(seat))
            case p.Solved(seat, word=word):
                return "✅ " + _("{name} gets {word}!", name=who.name(seat), word=shouted(word))
            case p.Unsolved(actor, word, gave_up=True):
                return _(
                    "{name} gives up. It was {word}.", name=who.name(actor), word=shouted(word)
                )
            case p.Unsolved(word=word):
                return "⌛ " + _("Nobody got it. It was {word}.", word=shouted(word))
        return super().narrate(event, who)

    def tell_player(self, event: Event, who: Names) -> str | None:
        if isinstance(event, p.CameClose):
            return "🔥 " + _("{word} is close!", word=shouted(event.word))
        return None

    def secret(self, scene: Scene[p.View]) -> str:
        word = scene.view.word
        return word and _("was acting {word}", word=shouted(word))

    def result(self, scene: Scene[p.View]) -> str:
        assert scene.outcome
        view, winners = scene.view, scene.outcome.winners
        if not winners:
            return _("Nobody got a single word.")
        if len(winners) == len(view.scores):
            return "🏆 " + _("The scores are level, so everyone shares the win.")
        if view.options.teams:
            team = _(p.TEAMS[p.team_of(winners[0])])
            return "🏆 " + _("{team} wins!", team=f"**{team}**")
        return "🏆 " + ngettext(
            "{names} wins!", "{names} share the win!", len(winners), names=scene.names(winners)
        )

    def last_move(self, scene: Scene[p.View]) -> list[str]:
        return super().last_move(scene)[-1:]

    def heading(self, event: Event, who: Names) -> str | None:
        return _("Round {number}", number=event.number) if isinstance(event, p.RoundBegan) else None

    def recall(self, event: Event, who: Names) -> str | None:
        match event:
            case p.Dealt(seat, word):
                return "🎭 " + _("{name} draws {word}.", name=who.name(seat), word=shouted(word))
            case p.Sent(emoji=emoji):
                return emoji
            case p.Missed(seat, word):
                return "-# " + _("{name} tries {word}.", name=who.name(seat), word=shouted(word))
            case p.CameClose(seat, word):
                names = {"name": who.name(seat), "word": shouted(word)}
                return "-# " + _("{name} comes close with {word}.", **names)
        return self.narrate(event, who)

    def honours(self, scene: Scene[p.View]) -> list[Honour]:
        solved = [event for event in scene.events if isinstance(event, p.Solved)]
        close = [event.seat for event in scene.events if isinstance(event, p.CameClose)]
        honours = [
            *most(_("Born performer"), (e.actor for e in solved), _("words got across: {count}")),
            *most(_("Mind reader"), (e.seat for e in solved), _("words guessed: {count}")),
            *most(_("So close"), close, _("near misses: {count}"), least=2),
        ]
        if best := min(solved, key=lambda event: event.seconds, default=None):
            feat = ngettext(
                "{word} in {count} second",
                "{word} in {count} seconds",
                best.seconds,
                word=shouted(best.word),
            )
            honours.append(Honour(_("Quickest pair"), (best.actor, best.seat), feat))
        return honours
