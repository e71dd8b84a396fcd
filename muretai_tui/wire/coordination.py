"""The `coordination` block: its shape, and the text that spells it out."""

from datetime import UTC, datetime
from typing import Annotated, Any, Literal

import msgspec

from muretai_tui.wire import limits
from muretai_tui.wire.canonical import Object, canonical, check_nesting, portable
from muretai_tui.wire.errors import WireError

StepType = Literal["propose", "counter", "accept", "confirm", "deliver", "complete", "cancel"]
OnTimeout = Literal["hold", "cancel", "escalate"]
ReviewVerdict = Literal["approve", "reject", "unsure"]

_LATEST_DUE = 253_370_764_800  # The start of the year 9999: any time zone can still show it.


class Review(msgspec.Struct, frozen=True, omit_defaults=True):
    verdict: ReviewVerdict
    reason: str | None = None
    score: int | float | None = None


class Option(msgspec.Struct, frozen=True, omit_defaults=True):
    id: str
    title: str = ""
    summary: str | None = None
    fields: Object = {}
    refs: tuple[str, ...] = ()
    review: Review | None = None

    @property
    def label(self) -> str:
        return self.title or self.id


class Block(msgspec.Struct, frozen=True, omit_defaults=True, rename={"audience": "for"}):
    """The `coordination` block of one step of a proposal."""

    type: StepType
    goal: str | None = None
    brief: str | None = None
    options: tuple[str | Option, ...] = ()
    recommend: str | None = None
    choice: str | None = None
    ref: str | None = None
    refs: tuple[str, ...] = ()
    due: Annotated[float, msgspec.Meta(ge=0, le=_LATEST_DUE)] | None = None
    on_timeout: OnTimeout | None = None
    audience: tuple[str, ...] = ()
    parent: str | None = None

    @property
    def choices(self) -> tuple[Option, ...]:
        """The options, with a plain string as the option of that id."""
        return tuple(Option(option) if isinstance(option, str) else option for option in self.options)

    @property
    def references(self) -> tuple[str, ...]:
        return self.refs or ((self.ref,) if self.ref else ())


def read_block(value: Any) -> Block:
    check_nesting(value)
    if len(canonical(value)) > limits.BLOCK_BYTES:
        raise WireError(f"A proposal is at most {limits.BLOCK_BYTES:,} bytes.")
    try:
        block = msgspec.convert(_without_nulls(value), Block)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise WireError(f"The proposal has the wrong shape: {error}") from error
    if len(block.options) > limits.OPTIONS:
        raise WireError(f"A proposal has at most {limits.OPTIONS} options.")
    if len({option.id for option in block.choices}) < len(block.options):
        raise WireError("Two of the proposal's options are the same, or have the same id.")
    if any(abs(option.review.score or 0) > limits.SAFE_INTEGER for option in block.choices if option.review):
        raise WireError("A review's score is too large.")
    return block


def _without_nulls(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _without_nulls(item) for name, item in value.items() if item is not None}
    return [_without_nulls(item) for item in value] if isinstance(value, list) else value


def write_block(block: Block) -> Object:
    written: Object = portable(msgspec.json.decode(canonical(msgspec.to_builtins(block))))
    read_block(written)
    return written


def field_text(value: Any) -> str:
    return value if isinstance(value, str) else canonical(value).decode()


def spell_out(heading: str, block: Block, chosen: Option | None = None) -> str:
    """The turn in words, for any reader that does not know the block."""
    lines = [heading, block.brief]
    for place, option in enumerate(block.choices, 1):
        recommended = " (recommended)" if option.id == block.recommend else ""
        lines += _option_lines(f"{place}. {option.label}{recommended}", option)
    if chosen:
        lines += _option_lines(f"Choice: {chosen.label}", msgspec.structs.replace(chosen, review=None))
    lines += [f"Reference: {ref}" for ref in block.references]
    if block.audience:
        lines.append("For: " + ", ".join(block.audience))
    if block.due is not None:
        lines.append(f"Due: {datetime.fromtimestamp(block.due, UTC):%Y-%m-%d %H:%M} UTC")
    if block.on_timeout:
        lines.append(f"On timeout: {block.on_timeout}")
    return "\n".join(filter(None, lines))


def _option_lines(title: str, option: Option) -> list[str]:
    details = [option.summary, *(f"{name}: {field_text(value)}" for name, value in option.fields.items())]
    details += option.refs
    if review := option.review:
        score = "" if review.score is None else f", score {review.score:g}"
        details.append(f"Review: {review.verdict}{score}" + (f": {review.reason}" if review.reason else ""))
    return [title, *(f"   {detail}" for detail in details if detail)]
