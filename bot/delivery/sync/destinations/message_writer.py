"""Posts, edits and deletes one destination's messages, and records each in the ledger."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager, suppress

from msgspec import Struct
from msgspec.structs import replace

from bot.delivery.layout.components import Payload, fingerprint, plain
from bot.delivery.sync.context import Services, TableContext
from bot.delivery.sync.ledger import Posted, Slot
from bot.delivery.transport.refusals.drafts import Attached
from bot.delivery.transport.refusals.failures import Code, Failure
from bot.delivery.transport.refusals.fallbacks import Feature
from bot.delivery.transport.rest import Sent, Token
from bot.host.notices import Notice
from bot.screens.recap import ShowRecap
from engine.screen import Choice
from engine.words import _


class Wanted(Struct, frozen=True):
    """What a message should show."""

    payload: Payload
    edition: str = ""
    """Another edition is a new message, and not an edit."""
    final: bool = False


class MessageWriter:
    def __init__(self, services: Services, context: TableContext, key: str, slot: Slot) -> None:
        self.post_may_repeat = context.interrupted
        """The next message may have been posted already, without being recorded."""
        self.is_writing = False
        self._refused_edit: Failure | None = None
        self._rest = services.rest
        self._now = services.scheduler.now
        self._context = context
        self._key = key
        self._slot = slot

    def reads_as(self, wanted: Wanted) -> bool:
        message = self._slot.message
        return message is not None and message.digest == wanted.payload.digest

    def live_token(self) -> Token | None:
        return self._slot.live_token(self._now())

    async def post_notice(self, notice: Notice) -> None:
        button = Choice(_("Recap"), ShowRecap(notice.recap)) if notice.recap else None
        await self._rest.budget.spend(urgent=True)
        await self.post_once(plain(str(notice), pings=notice.pings, button=button), notice.id)
        self._slot.told = notice.id
        if self._slot.message:
            self._slot.message.buried_under += 1
        self._context.save_soon()

    async def post_once(self, payload: Payload, occasion: int | str) -> Sent | None:
        """Returns nothing if it had been posted before, and has since been deleted."""
        nonce = fingerprint((self._context.table.id, self._key, occasion))
        try:
            return await self._rest.post(self._slot.channel_id, payload, nonce)
        except Failure as failure:
            if failure.code != Code.UNKNOWN_MESSAGE:
                raise
            return None

    async def post_for_free(self, payload: Payload) -> Posted | None:
        posted = await self.follow_up(payload)
        return posted and Posted(posted[0].id, "", token=posted[1])

    async def follow_up(self, payload: Payload) -> tuple[Sent, Token] | None:
        """Returns nothing if no token will do it. With no nonce, a crash can make it repeat."""
        slot, token = self._slot, self._slot.posting_token
        if token is None or self._now() >= token.retires_at:
            return None
        try:
            sent = await self._rest.follow_up(token, payload)
        except Failure as failure:
            if failure.is_transient:
                raise
            slot.posting_token = None if slot.posting_token is token else slot.posting_token
            return None
        return sent, replace(token, message=str(sent.id))

    async def post(self, wanted: Wanted) -> bool:
        """Returns whether the message is now current."""
        may_repeat, self.post_may_repeat = self.post_may_repeat, True
        sent = await self.post_once(wanted.payload, f"message {self._slot.posts}")
        self._slot.posts += 1
        self.post_may_repeat = False
        if sent is None:
            return False
        self._learn_from_refused_edit()
        message = self.adopt(sent, wanted, token=None)
        if may_repeat:
            # A repeated nonce gives back the first message, which may show something older.
            message.digest, message.pictures = "", {}
        return not may_repeat

    def _learn_from_refused_edit(self) -> None:
        """If the same layout has been taken as a post, it was the editing that was refused."""
        fallbacks, channel_id = self._rest.fallbacks, self._slot.channel_id
        failure, self._refused_edit = self._refused_edit, None
        if failure and Feature.LAYOUT not in fallbacks.avoided(channel_id):
            fallbacks.learn(channel_id, Feature.EDITS, failure)

    async def edit(self, message: Posted, wanted: Wanted) -> bool:
        """Returns whether the message is now current."""
        token, channel_id = self.live_token(), self._slot.channel_id
        if not token and Feature.EDITS in self._rest.fallbacks.avoided(channel_id):
            message.edition = "gone"
            return False
        try:
            with self.writing(message) as has:
                if token:
                    sent = await self._rest.edit_through(token, wanted.payload, has)
                else:
                    sent = await self._rest.edit(channel_id, message.id, wanted.payload, has)
        except Failure as failure:
            if token and not failure.is_transient:
                message.token = None if message.token is token else message.token
            elif failure.code in (Code.UNKNOWN_MESSAGE, Code.TOO_MANY_OLD_EDITS):
                message.edition = "gone"
            elif failure.may_be_about_form:
                # A new message can take a form that this one cannot be changed to.
                message.edition, self._refused_edit = "gone", failure
            else:
                raise
            return False
        record(message, sent, wanted)
        return True

    @contextmanager
    def writing(self, message: Posted) -> Iterator[dict[str, Attached]]:
        """Until a write is known to have worked, nothing is known of what the message shows."""
        has, message.pictures, message.digest = message.pictures, {}, ""
        self.is_writing = True
        try:
            yield has
        finally:
            self.is_writing = False

    def adopt(self, sent: Sent, wanted: Wanted, token: Token | None) -> Posted:
        """From here on, this is the message that is kept current."""
        self.retire()
        # A repeated nonce can give back a message that a press has meanwhile marked as stale.
        self._slot.to_delete[:] = [old for old in self._slot.to_delete if old.id != sent.id]
        message = self._slot.message = Posted(sent.id, wanted.edition, token=token)
        record(message, sent, wanted)
        self._context.save_soon()
        return message

    def retire(self) -> None:
        """Stop keeping the message current. Unless it is final, it is to be deleted."""
        message, self._slot.message = self._slot.message, None
        if message and not message.final:
            self._slot.to_delete.append(message)

    async def delete(self, message: Posted, spender: Hashable) -> None:
        token, message.token = message.token, None
        if token and self._now() < token.retires_at:
            with suppress(Failure):
                return await self._rest.delete_through(token)
        await self._rest.budget.spend(urgent=False, spender=spender)
        return await self._rest.delete(self._slot.channel_id, message.id)


def record(message: Posted, sent: Sent, wanted: Wanted) -> None:
    message.digest, message.pictures = wanted.payload.digest, sent.pictures
    message.final = wanted.final
