"""What a table or its host is told when Discord refuses something."""

from bot.delivery.transport.refusals.failures import Code, Failure
from bot.host.notices import Part
from engine.phrases import phrase


def no_pictures(channel_id: int, failure: Failure) -> Part:
    channel = f"<#{channel_id}>"
    if failure.code == Code.MISSING_PERMISSIONS:
        return phrase(
            "Cards are shown as text in {channel}, because I lack **Attach Files** there.",
            channel=channel,
        )
    if failure.code == Code.UPLOADS_LIMITED:
        return phrase(
            "Cards are shown as text in {channel}, because Discord has limited uploads in that "
            "server. No permission is missing.",
            channel=channel,
        )
    return phrase(
        "Cards are shown as text in {channel}, because Discord refused a picture ({cause}).",
        channel=channel,
        cause=f"`{failure}`",
    )


def announcement_left_out(channel_id: int, failure: Failure) -> Part:
    return phrase(
        "Discord refused one of my announcements in {channel} ({cause}). Play goes on, and "
        "**History** has what happened. A moderator can check AutoMod's rules.",
        channel=f"<#{channel_id}>",
        cause=f"`{failure}`",
    )


def no_thread(failure: Failure, now: float) -> Part:
    if failure.is_long_wait:
        return phrase(
            "Discord has told me to wait until {time} for a room's thread. "
            "Play goes on: your room is in your DM and in **My hand**.",
            time=f"<t:{round(now + failure.wait)}:T>",
        )
    return phrase(
        "Discord refused me a room's thread ({cause}). "
        "Play goes on: your room is in your DM and in **My hand**.",
        cause=f"`{failure}`",
    )


def thread_left(channel_id: int, failure: Failure) -> Part:
    channel = f"<#{channel_id}>"
    if failure.code == Code.TWO_FACTOR_REQUIRED:
        return phrase(
            "I cannot delete finished rooms in {channel}: the server requires two-factor sign-in "
            "for moderation, and my owner's Discord account does not have it. Play goes on, and "
            "a moderator can delete the old threads.",
            channel=channel,
        )
    if failure.code == Code.MISSING_PERMISSIONS:
        return phrase(
            "I cannot delete finished rooms in {channel} without **Manage Threads**. "
            "Play goes on, and a moderator can delete the old threads.",
            channel=channel,
        )
    return phrase(
        "Discord would not delete a finished room in {channel} ({cause}). "
        "Play goes on, and a moderator can delete the old threads.",
        channel=channel,
        cause=f"`{failure}`",
    )
