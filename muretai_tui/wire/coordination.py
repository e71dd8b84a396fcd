"""The `coordination` block: its shape, and the text that spells it out."""

from typing import Annotated, Any, Literal

import msgspec

from muretai_tui.wire import lenient, limits
from muretai_tui.wire.canonical import Object, canonical, check_nesting, portable
from muretai_tui.wire.errors import WireError
from muretai_tui.wire.times import utc_moment

StepType = Literal["propose", "counter", "accept", "confirm", "deliver", "complete", "cancel"]
OnTimeout = Literal["hold", "cancel", "escalate"]
ReviewVerdict = Literal["approve", "reject", "unsure"]

_LATEST_DUE = 253_370_764_800  # The start of the year 9999: any time zone can still show it.


class Review(msgspec.Struct, frozen=True, omit_defaults=True):
    verdict: ReviewVerdict
    reason: str | None = None
    score: int | float | None = None

    def in_words(self) -> str:
        score = "" if self.score is None else f", score {self.score:g}"
        return f"Review: {self.verdict}{score}" + (f": {self.reason}" if self.reason else "")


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

    @property
    def full_name(self) -> str:
        """The label, with the id if that differs: a person reads the one, and a program the other."""
        return self.id if self.label == self.id else f"{self.title} (id: {self.id})"

    @property
    def detail_lines(self) -> list[str]:
        """Its summary, fields and references."""
        fields = (f"{name}: {field_text(value)}" for name, value in self.fields.items())
        return list(filter(None, [self.summary, *fields, *self.refs]))

    @property
    def details(self) -> str:
        return "\n".join(self.detail_lines)

    @property
    def lines_with_review(self) -> list[str]:
        return [*self.detail_lines, *([self.review.in_words()] if self.review else [])]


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
    seen: str | None = None  # The hash of the block of the offer that this answers, if that has no tag.
    ask: bool = False
    need: int | None = None
    accepts: tuple[str, ...] = ()  # On an ask's confirm, the digests of the accepts that it rests on.
    expired: bool = False

    @property
    def choices(self) -> tuple[Option, ...]:
        """The options, with a plain string as the option of that id."""
        return tuple(Option(option) if isinstance(option, str) else option for option in self.options)

    @property
    def references(self) -> tuple[str, ...]:
        return self.refs or ((self.ref,) if self.ref else ())

    @property
    def needed(self) -> int:
        """How many must approve."""
        return (self.ask and self.need) or 1


def read_block(value: Any) -> Block:
    check_nesting(value)
    if len(canonical(value)) > limits.BLOCK_BYTES:
        raise WireError(f"A proposal is at most {limits.BLOCK_BYTES:,} bytes.")
    fields = _without_nulls(value)
    if isinstance(fields, dict) and fields.get("ask") is not True:  # Others may use these words otherwise.
        fields = {name: item for name, item in fields.items() if name not in ("ask", "need")}
    try:
        block = msgspec.convert(fields, Block)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise WireError(f"The proposal has the wrong shape: {error}") from error
    if len(block.options) > limits.OPTIONS:
        raise WireError(f"A proposal has at most {limits.OPTIONS} options.")
    if len({option.id for option in block.choices}) < len(block.options):
        raise WireError("Two of the proposal's options are the same, or have the same id.")
    if any(abs(option.review.score or 0) > limits.SAFE_INTEGER for option in block.choices if option.review):
        raise WireError("A review's score is too large.")
    if block.ask and block.type == "propose":
        _check_ask(block)
    return block


def _check_ask(block: Block) -> None:
    keys = len(set(block.audience))
    if not keys or block.due is None:
        raise WireError("An ask must say whom it is for, and when it is due.")
    if block.need is not None and not 1 <= block.need <= keys:
        raise WireError(f"An ask cannot need {block.need} approvals: it is for {keys}, and needs at least 1.")
    if block.needed > 1 and block.options:
        raise WireError("An ask with options takes one approval, since two could choose differently.")


def other_fields(written: Any, block: Block) -> str:
    """A line for each field of an offer's block that has no place of its own on a card.

    Whoever approves the offer signs for these too.
    """
    fields = _without_nulls(written)
    placed = {"type", "goal", "brief", "options", "due", "on_timeout"}
    if block.type == "propose":
        placed |= {"for", "ask", "need"} if block.ask else {"for"}
    else:
        placed |= {"parent", "seen"}
    if any(option.id == block.recommend for option in block.choices):
        placed.add("recommend")
    if block.ref in block.refs:
        placed.add("ref")
    found = [(name, value) for name, value in fields.items() if name not in placed]
    for number, option in enumerate(map(lenient.mapping, fields.get("options", ())), 1):
        for part, known in ((option, Option), (option.get("review", {}), Review)):
            unknown = (name for name in part if name not in known.__struct_fields__)
            found += [(f"option {number}, {name}", part[name]) for name in unknown]
    return "\n".join(f"{name}: {field_text(value)}" for name, value in found)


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
        lines += _option_lines(f"Choice: {chosen.full_name}", msgspec.structs.replace(chosen, review=None))
    lines += [f"Reference: {ref}" for ref in block.references]
    if block.audience:
        lines.append("For: " + ", ".join(block.audience))
    if block.needed > 1:
        lines.append(f"Needs: {block.needed} approvals")
    if block.due is not None:
        lines.append(f"Due: {utc_moment(block.due):%Y-%m-%d %H:%M} UTC")
    if block.on_timeout:
        lines.append(f"On timeout: {block.on_timeout}")
    return "\n".join(filter(None, lines))


def _option_lines(title: str, option: Option) -> list[str]:
    return [title, *(f"   {detail}" for detail in option.lines_with_review)]
