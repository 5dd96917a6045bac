"""A message made ready to send, without whatever Discord has refused."""

from collections.abc import Collection, Mapping

from discord import PartialEmoji
from msgspec import Struct

from bot.delivery.layout import plainer
from bot.delivery.layout.components import COMPONENTS_V2, Json, Payload, fingerprint
from bot.delivery.layout.icons import filled, fits
from bot.delivery.layout.picture_cache import drawn
from bot.delivery.transport.refusals.fallbacks import Feature


class Attached(Struct, frozen=True):
    digest: str
    id: str


class Draft(Struct, frozen=True):
    body: Json
    files: dict[str, bytes]
    digests: dict[str, str]
    """Of its pictures, by file name."""
    features: set[Feature]
    """What it could still do without."""


async def drafted(
    payload: Payload,
    has: Mapping[str, Attached],
    emojis: Mapping[str, PartialEmoji],
    without: Collection[Feature],
) -> Draft:
    """It uploads only the pictures that the message does not have already."""
    body, pictures, features = payload.body, payload.pictures, set()
    is_laid_out = body["flags"] & COMPONENTS_V2
    is_ordinary = is_laid_out and Feature.LAYOUT in without
    if payload.with_icons and emojis and not (Feature.EMOJIS in without or is_ordinary):
        with_emojis = body | filled(payload.with_icons, emojis)
        if with_emojis != body and fits(with_emojis):
            body, features = with_emojis, {Feature.EMOJIS}
    if is_ordinary:
        body, pictures = plainer.ordinary(body), {}
    elif is_laid_out:
        features.add(Feature.LAYOUT)
        if pictures and Feature.PICTURES in without:
            body, pictures = plainer.without_pictures(body), {}
    elif Feature.EXTRAS in without:
        body = plainer.bare(body)
    elif "components" in body or not fits(body):
        features.add(Feature.EXTRAS)

    digests = {name: fingerprint(faces) for name, faces in pictures.items()}
    has = {} if Feature.KEPT_PICTURES in without else has
    kept = {name: has[name].id for name in has if has[name].digest == digests.get(name)}
    files = dict(payload.files)
    for name, faces in pictures.items():
        features.add(Feature.PICTURES)
        if name in kept:
            features.add(Feature.KEPT_PICTURES)
        else:
            files[name] = await drawn(faces)
    attachments = [{"id": id_, "filename": name} for name, id_ in kept.items()]
    attachments += [{"id": str(index), "filename": name} for index, name in enumerate(files)]
    return Draft(body | {"attachments": attachments}, files, digests, features)
