"""Password's events in words: as the table hears them, and as the recap tells them."""

from engine.events import Event
from engine.games.password import pieces as p
from engine.mechanics.clues import shouted
from engine.scene import Honour, Names, Narrator, Scene, most
from engine.words import _, ngettext


class PasswordNarrator(Narrator[p.View]):
    def narrate(self, event: Event, who: Names) -> str | None:
        match event:
            case p.Missed(seat, word):
                return "❌ " + _("{name} tries {word}.", name=who.name(seat), word=shouted(word))
            case p.Passed(seat, stumped=True):
                return "🤷 " + _("{name} does not know that word, and passes.", name=who.name(seat))
            case p.Passed(seat):
                return _("{name} passes.", name=who.name(seat))
            case p.GuessingTimedOut():
                return _("Nobody guessed in time.")
            case p.Solved(seat, _giver, word, points):
                return "✅ " + ngettext(
                    "{name} gets {word}, for {count} point.",
                    "{name} gets {word}, for {count} points.",
                    points,
                    name=who.name(seat),
                    word=shouted(word),
                )
            case p.Dropped(word):
                return _("Nobody got it. It was {word}.", word=shouted(word))
        return super().narrate(event, who)

    def secret(self, scene: Scene[p.View]) -> str:
        word = scene.view.password
        return word and _("knew the password, {word}", word=shouted(word))

    def result(self, scene: Scene[p.View]) -> str:
        assert scene.outcome
        scores, winners = scene.view.scores, scene.outcome.winners
        if scene.view.one_team:
            return "🏁 " + ngettext(
                "Together you scored {count} point, out of {most}.",
                "Together you scored {count} points, out of {most}.",
                scores[0],
                most=p.FULL_WORTH * p.WORDS_FOR_ONE_TEAM,
            )
        if not winners:
            return _("The words ran out before anyone scored.")
        if len(set(scores)) == 1:
            return "🏆 " + _("The words ran out with the teams level, so they share the win.")
        team = _(p.TEAMS[scores.index(max(scores))])
        wins = "🏆 " + _("{team} wins: {names}.", team=team, names=scene.names(winners))
        if max(scores) < p.POINTS_TO_WIN:
            return f"{wins}\n" + _("The words ran out, so the higher score wins.")
        return wins

    def last_move(self, scene: Scene[p.View]) -> list[str]:
        return super().last_move(scene)[-1:]

    def heading(self, event: Event, who: Names) -> str | None:
        return _("Word {number}", number=event.number) if isinstance(event, p.WordBegan) else None

    def recall(self, event: Event, who: Names) -> str | None:
        match event:
            case p.Shown(word):
                return "-# " + _("The password is {word}.", word=shouted(word))
            case p.Clued(seat, word):
                return "💬 " + _("{name} says {word}.", name=who.name(seat), word=shouted(word))
        return self.narrate(event, who)

    def honours(self, scene: Scene[p.View]) -> list[Honour]:
        solved = [event for event in scene.events if isinstance(event, p.Solved)]
        at_once = [event.giver for event in solved if event.points == p.FULL_WORTH]
        return [
            *most(_("Mind reader"), (e.seat for e in solved), _("passwords guessed: {count}")),
            *most(_("Says it all"), at_once, _("first clues that worked: {count}")),
        ]
