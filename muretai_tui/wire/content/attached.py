"""The unsigned half of a turn's content: the blocks and parts that travel beside its text."""

import msgspec

from muretai_tui.wire import lenient, limits
from muretai_tui.wire.canonical import Object


class Attached(msgspec.Struct, frozen=True, omit_defaults=True):
    """A turn's blocks and non-text parts.

    Hashes cover the JSON as it came, so store it and pass it on whole.
    """

    parts: list[Object] = []  # The A2A parts that are not text.
    # Every other field is a block in the message's `metadata`, under this name.
    coordination: object = None
    deal: object = None

    @property
    def blocks(self) -> Object:
        return {name: getattr(self, name) for name in _BLOCK_NAMES}


NOTHING = Attached()
_BLOCK_NAMES = tuple(name for name in Attached.__struct_fields__ if name != "parts")


def read_attached(metadata: Object, other_parts: list[Object]) -> Attached:
    blocks = {name: lenient.block(metadata[name]) for name in _BLOCK_NAMES if name in metadata}
    parts = other_parts[: limits.PARTS]
    if parts and lenient.block(parts) is None:  # Too large to keep, but the reader is still told what came.
        parts = [_outline(part) for part in parts]
    return Attached(parts, **blocks)


def _outline(part: Object) -> Object:
    outline: Object = {"kind": lenient.label(part.get("kind"))}
    if file := lenient.mapping(part.get("file")):
        outline["file"] = {name: lenient.label(file.get(name)) for name in ("name", "mimeType")}
    return outline


def describe_part(part: Object) -> str:
    """Describe a part in words, such as: a file, “plan.pdf” (application/pdf)."""
    kind = lenient.label(part.get("kind"), 20)
    if kind != "file":
        return f"a part of the kind “{kind}”" if kind else "a part of no known kind"
    file = lenient.mapping(part.get("file"))
    name, media_type = lenient.label(file.get("name")), lenient.label(file.get("mimeType"))
    return "a file" + (f", “{name}”" if name else "") + (f" ({media_type})" if media_type else "")
