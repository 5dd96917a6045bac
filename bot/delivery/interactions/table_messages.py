"""Answers an interaction with a table's board or panel, which costs none of the rate limit."""

from bot.delivery.interactions.reply import Reply
from bot.delivery.sync.destinations.boards import BoardDestination
from bot.delivery.sync.destinations.destination import Destination
from bot.delivery.sync.destinations.message_writer import Wanted, record
from bot.delivery.sync.destinations.panels import DmDestination, HandDestination
from bot.delivery.sync.ledger import Posted
from bot.delivery.transport.refusals.failures import Failure


async def update_pressed(destination: Destination, reply: Reply) -> None:
    """Bring the pressed message up to date, and keep the press's token for its later edits."""
    slot, writer = destination.slot, destination.writer
    if isinstance(destination, DmDestination):
        slot.dms_closed_in = None
        if slot.message and destination.is_paused:
            # With a token of its own, it shows the panel again and not the placeholder.
            await reply.acknowledge()
            slot.message.token = reply.token
    if isinstance(destination, BoardDestination):
        await _move_on_from_result(destination, reply)
    wanted, message = destination.wanted(), slot.message
    if message is None or reply.pressed is None or message.id != reply.pressed.id:
        await reply.acknowledge()
        return
    is_moving = isinstance(destination, BoardDestination) and destination.is_moving
    if wanted and not is_moving and not writer.is_writing and not writer.reads_as(wanted):
        try:
            with writer.writing(message) as has:
                sent = await reply.update(wanted.payload, has)
        except Failure as failure:
            if not failure.may_be_about_form:
                raise
            # Any other destination replaces its own message. A hand needs this press to do so.
            if isinstance(destination, HandDestination):
                await send_hand(destination, reply)
                return
        else:
            record(message, sent, wanted)
    await reply.acknowledge()
    message.token = reply.token
    destination.keep_token(reply.token)


async def _move_on_from_result(board: BoardDestination, reply: Reply) -> None:
    """A result that was pressed for the next game stays, and the new board goes below it."""
    if board.left_behind is None or board.writer.is_writing:
        return
    message, payload = board.left_behind
    if reply.pressed and reply.pressed.id == message.id:
        try:
            await reply.update(payload, message.pictures)
        except Failure as failure:
            if not failure.may_be_about_form:
                raise
        board.left_behind = None
        if board.slot.message is None and (wanted := board.wanted()):
            await send_replacement(board, reply, wanted, private=False)


async def send_replacement(
    destination: Destination, reply: Reply, wanted: Wanted, *, private: bool
) -> None:
    """Answer with a new message, which takes the place of the destination's."""
    sent, token = await reply.send(wanted.payload, private=private)
    destination.writer.adopt(sent, wanted, token)
    destination.keep_token(token)


async def send_dm_panel(dm: DmDestination, reply: Reply) -> None:
    """They have asked for their panel in their DM, which is therefore open."""
    wanted, pressed = dm.panel(), reply.pressed
    assert wanted and reply.interaction.channel_id
    dm.slot.channel_id, dm.slot.dms_closed_in = reply.interaction.channel_id, None
    if pressed and dm.writer.post_may_repeat and not pressed.flags.ephemeral:
        # The bot stopped before it could record this panel, so nothing else would remove it.
        dm.slot.to_delete.append(Posted(pressed.id, ""))
    if reply.begun and not pressed:
        await reply.send(wanted.payload)
    else:
        await send_replacement(dm, reply, wanted, private=False)


async def send_hand(hand: HandDestination, reply: Reply) -> None:
    wanted = hand.wanted()
    assert wanted
    if hand.slot.message:
        hand.slot.opening = True
        await hand.context.save()
    try:
        await send_replacement(hand, reply, wanted, private=True)
    finally:
        hand.slot.opening = False
