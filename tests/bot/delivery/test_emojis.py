"""Icons reach Discord as the application's emojis, and as text whenever they cannot."""

import json

import pytest

from bot.delivery.layout.components import Layout, plain
from bot.delivery.transport.emojis import LIST_AGAIN_AFTER, UPLOAD_EVERY
from bot.demo.reading import parts, words
from engine.cards import playing_face
from engine.icons import CARD_BACK, COIN, Icon, pictured
from engine.screen import Buttons, Cards, Choice, Screen, Select

ACE = Icon.of(playing_face(0))
ICONS = [CARD_BACK, COIN, ACE]
PURSE = Screen(
    "",
    [f"{ACE} Ann has {pictured([COIN, COIN], '2 coins')}"],
    [
        Buttons([Choice("Pay", None, icon=COIN)]),
        Select("Play", [Choice("Ace", None, icon=ACE)]),
    ],
)
EMOJIS = "/applications/*/emojis"


async def post(night, payload):
    nonce = str(len(night.env.http_requests))
    with night.offline.as_the_bot():
        sent = await night.bot.delivery.rest.post(night.channel.id, payload, nonce)
    return night.env.backend.get_message(night.channel.id, sent.id)


def uploaded(night):
    return {f"<:{e.name}:{e.id}>" for e in night.env.backend.application_emojis.values()}


def emoji(night, icon):
    return str(night.bot.icons.ready[icon.key])


def is_all_text(message):
    return words(message) == "Ann has 2 coins" and "emoji" not in json.dumps(message.components)


async def test_icons_are_text_until_they_are_uploaded(night):
    payload = Layout().message(PURSE)
    assert is_all_text(await post(night, payload))
    await night.offline.upload_emojis(ICONS)
    message, coin, ace = await post(night, payload), emoji(night, COIN), emoji(night, ACE)
    assert {coin, ace} < uploaded(night)
    assert words(message) == f"{ace} Ann has {coin}{coin}"
    *_, button, _, menu = parts(message.components)
    assert "<:{name}:{id}>".format(**button["emoji"]) == coin
    assert "<:{name}:{id}>".format(**menu["options"][0]["emoji"]) == ace


async def test_a_restart_uploads_only_what_is_new(night):
    await night.offline.upload_emojis([COIN, ACE])
    before = uploaded(night)
    await night.offline.restart()
    await night.offline.upload_emojis(ICONS)
    assert uploaded(night) == before | {emoji(night, CARD_BACK)}
    assert len(night.bot.icons.ready) == 3


async def test_the_bot_uploads_one_at_a_time_once_it_has_started(night, settings):
    night.offline.settings = settings
    await night.offline.restart()
    await night.env.settle()
    assert not uploaded(night)
    await night.wait(UPLOAD_EVERY * 2.5)
    assert uploaded(night) == {emoji(night, CARD_BACK), emoji(night, COIN)}


async def test_a_refused_upload_is_logged_once_and_not_repeated(night, caplog):
    night.env.inject_error("POST", EMOJIS, status=400, code=30008, times=None)
    requests = night.requests()
    await night.offline.upload_emojis(ICONS)
    await night.wait(2 * LIST_AGAIN_AFTER)
    assert [request.method for request in requests()] == ["GET", "POST"]
    assert caplog.text.count("code 30008") == 1
    assert is_all_text(await post(night, Layout().message(PURSE)))


async def test_uploads_resume_after_an_outage(night):
    night.env.inject_error("POST", EMOJIS, status=503, code=0, times=1)
    await night.offline.upload_emojis(ICONS)
    assert not uploaded(night)
    await night.wait(LIST_AGAIN_AFTER + 5)
    assert len(uploaded(night)) == 3


@pytest.mark.parametrize("code", [50035, 10014])
async def test_a_message_with_a_deleted_emoji_goes_as_text_and_it_is_uploaded_again(night, code):
    await night.offline.upload_emojis(ICONS)
    night.env.backend.delete_application_emoji(night.bot.icons.ready[COIN.key].id)
    night.env.inject_error("POST", "/channels/*/messages", status=400, code=code, times=1)
    assert is_all_text(await post(night, Layout().message(PURSE)))
    await night.wait(LIST_AGAIN_AFTER + 5)
    assert emoji(night, COIN) in uploaded(night)


@pytest.mark.parametrize(
    ("lay_out", "most"), [(plain, 2000), (lambda text: Layout().message(Screen("", [text])), 4000)]
)
async def test_emojis_never_make_a_message_too_long(night, lay_out, most):
    await night.offline.upload_emojis([COIN])
    fill, coin = "x" * (most - len(emoji(night, COIN))), pictured([COIN], "$")
    assert words(await post(night, lay_out(fill + coin))) == fill + emoji(night, COIN)
    assert words(await post(night, lay_out(f"{fill}x{coin}"))) == f"{fill}x$"


async def test_cards_are_spelt_out_where_discord_refuses_uploads(night):
    night.env.inject_error("POST", "/channels/*/messages", status=403, code=400001, times=1)
    hand = Screen("", [Cards("Hand", [playing_face(26), playing_face(27)])])
    message = await post(night, Layout(pictures=True).message(hand))
    assert [part["content"] for part in message.components[0]["components"]] == [
        "**Hand**",
        "A♥, 2♥",
    ]


def test_a_change_of_icon_alone_is_a_change_of_message():
    assert plain(f"{COIN} Ann").digest != plain(f"{ACE} Ann").digest


@pytest.mark.parametrize(
    ("pictures", "captioned", "texts"),
    [(True, True, ["**Hand**"]), (True, False, []), (False, False, ["**Hand:** A♥ · 2♥"])],
)
def test_cards_are_pictured_or_spelt_out_but_not_both(pictures, captioned, texts):
    hand = Cards("Hand", [playing_face(26), playing_face(27)], captioned)
    shown = list(parts(Layout(pictures=pictures).message(Screen("", [hand])).body["components"]))
    assert [part["content"] for part in shown if "content" in part] == texts
    alt_texts = [item["description"] for part in shown for item in part.get("items", ())]
    assert alt_texts == ["A♥, 2♥"] * pictures
