"""Picking roles in one form, saving them under a name, and looking a role up."""

from bot.demo.reading import words
from tests.night import labels, submit

PICKED = {"roles": "custom", "custom": "werewolf 2, seer, jester, mason 2"}


async def pick(night, host):
    await host.press(host.board, "Settings")
    page = host.private
    form = (await host.press(page, "Pick the roles")).modal
    ticks = [["werewolf 2"], [], ["mason"], ["seer"], ["jester"]]
    answers = [
        {
            "type": 18,
            "component": {"type": 3, "custom_id": q["component"]["custom_id"], "values": v},
        }
        for q, v in zip(form["components"], ticks, strict=True)
    ]
    data = {"custom_id": form["custom_id"], "components": answers}
    await night.arrive(night.offline.interaction(host.id, night.channel.id, 5, data, page))
    return form


async def test_every_role_is_in_one_form_and_those_picked_are_dealt(night):
    [host] = await night.lobby("werewolf", 1, 7)
    form = await pick(night, host)
    sizes = [len(question["component"]["options"]) for question in form["components"]]
    assert sum(sizes[1:]) == 46 and max(sizes) <= 25
    assert (await night.table()).chosen == PICKED
    await host.press(host.board, "Start")
    match = await night.match()
    dealt = sorted(match.state.role(seat) for seat in match.seats)
    assert dealt == ["jester", "mason", "mason", "seer", *["villager"] * 2, *["werewolf"] * 2]


async def test_a_saved_set_serves_another_host_but_only_a_manager_replaces_it(night):
    [host] = await night.lobby("werewolf", 1)
    await pick(night, host)
    await host.press(host.private, "Saved rules")
    await submit(host, "Save these rules", {"What shall I call them?": ' "Friday *night*" '})
    assert r"✅ Friday \*night\*" in words(host.private)

    other = night.guest(channel=night.guild.create_text_channel("other"))
    await night.lobby("werewolf", [other])
    await other.press(other.board, "Settings")
    await other.press(other.private, "Saved rules")
    page = other.private
    assert labels(page) == ["Friday *night*", "Save these rules"]
    taken = await submit(other, "Save these rules", {"What shall I call them?": "friday *NIGHT*"})
    assert "name is taken" in night.private_answer(taken)
    await other.press(page, "Friday *night*")
    assert (await night.table(other.channel)).chosen == PICKED


async def test_rules_looks_up_a_role_however_it_is_typed(night):
    guest = night.guest()
    assert "📖 Wild Child" in night.private_answer(await guest.slash("rules", card=" wild CHILD"))
    await guest.press(guest.private, "Witch")
    assert "📖 Witch" in words(guest.private)
    assert "I do not know" in night.private_answer(await guest.slash("rules", card="plumber"))
