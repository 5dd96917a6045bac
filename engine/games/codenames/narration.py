"""Codenames' events in words: as the table hears them, and as the recap tells them."""

from engine.events import Event
from engine.games.codenames import pieces as p
from engine.games.codenames.pieces import Owner
from engine.games.codenames.words import SPYMASTERS, TEAMS, mark, number_word
from engine.mechanics.associations import associations
from engine.mechanics.clues import shouted
from engine.scene import Honour, Names, Narrator, Scene, most
from engine.text import listed
from engine.words import N_, _, ngettext

GUESSES = {
    Owner.RED: N_("{name} picks {word}: Red's."),
    Owner.BLUE: N_("{name} picks {word}: Blue's."),
    Owner.BYSTANDER: N_("{name} picks {word}: a bystander."),
    Owner.ASSASSIN: N_("{name} picks {word}: the assassin!"),
}


class CodenamesNarrator(Narrator[p.View]):
    def narrate(self, event: Event, who: Names) -> str | None:
        match event:
            case p.Guessed(seat, team, word, owner):
                wording = N_("{name} finds {word}.") if owner is team else GUESSES[owner]
                picks = _(wording, name=who.name(seat), word=shouted(word))
                return f"{mark(owner)} {picks}"
            case p.Passed(seat):
                return _("{name} ends the turn.", name=who.name(seat))
            case p.GuessingTimedOut(team):
                return _("{team} ran out of time.", team=_(TEAMS[team]))
            case p.Given(word, team, as_penalty):
                wording = (
                    N_("Another turn with no guess, so {team} is given {word}.")
                    if as_penalty
                    else N_("{team} finds {word}.")
                )
                return f"{mark(team)} " + _(wording, team=_(TEAMS[team]), word=shouted(word))
            case p.ShruggedAtClue(seat, clue):
                return "🤷 " + _(
                    "{name} does not know {word}.", name=who.name(seat), word=shouted(clue)
                )
            case p.ShruggedAtWords(seat, words):
                unknown = [word for word in words if not associations().knows(word)]
                return "🤷 " + _(
                    "{name} does not know {words}. Computers cannot give clues for such words, "
                    "and find them only by luck.",
                    name=who.name(seat),
                    words=listed(map(shouted, unknown)),
                )
        return super().narrate(event, who)

    def secret(self, scene: Scene[p.View]) -> str:
        view = scene.view
        if not p.is_spymaster(scene.seat, view.players):
            return ""
        team = p.team_of(scene.seat, view.players)
        own = [view.words[place] for place in view.showing if view.owners[place] is team]
        return _(
            "{job}, with {words} to find", job=_(SPYMASTERS[team]), words=listed(map(shouted, own))
        )

    def result(self, scene: Scene[p.View]) -> str:
        view = scene.view
        assert scene.outcome and view.winner
        if not scene.outcome.winners:
            return (
                _("The rival found all its words first.")
                if not view.left[Owner.BLUE]
                else ("💀 " + _("You met the assassin, and the rival wins."))
            )
        names = scene.names(scene.outcome.winners)
        if view.one_team:
            return "🏆 " + ngettext(
                "{names} win, with {count} word to spare.",
                "{names} win, with {count} words to spare.",
                view.left[Owner.BLUE],
                names=names,
            )
        return "🏆 " + _("{team} wins: {names}.", team=_(TEAMS[view.winner]), names=names)

    def last_move(self, scene: Scene[p.View]) -> list[str]:
        return super().last_move(scene)[-1:]

    def heading(self, event: Event, who: Names) -> str | None:
        if isinstance(event, p.TurnBegan):
            return _("Turn {number}: {team}", number=event.number, team=_(TEAMS[event.team]))
        return None

    def recall(self, event: Event, who: Names) -> str | None:
        match event:
            case p.Clued(seat, _team, word, number):
                return "💬 " + _(
                    "{name} says {word}, {number}.",
                    name=who.name(seat),
                    word=shouted(word),
                    number=number_word(number),
                )
            case p.Meant(_seat, words):
                return "-# " + _("It meant {words}.", words=listed(map(shouted, words)))
        return self.narrate(event, who)

    def honours(self, scene: Scene[p.View]) -> list[Honour]:
        finders, unlucky, clues = [], [], []
        for event in scene.events:
            match event:
                case p.Clued():
                    clues.append((event, 0))
                case p.Guessed(seat, team, _word, owner) if owner is team:
                    finders.append(seat)
                    clues[-1] = clues[-1][0], clues[-1][1] + 1
                case p.Guessed(seat, owner=Owner.BYSTANDER):
                    unlucky.append(seat)
        honours = [
            *most(_("Mind reader"), finders, _("agents found: {count}")),
            *most(_("Public nuisance"), unlucky, _("bystanders bothered: {count}"), least=2),
        ]
        clue, found = max(clues, key=lambda pair: pair[1], default=(None, 0))
        if clue and found > 1:
            reason = _("words found with {clue}: {number}", clue=shouted(clue.word), number=found)
            honours.insert(0, Honour(_("Best clue"), (clue.seat,), reason))
        return honours
