"""Writing an offer: a new proposal, or a counter that starts from the offer it answers."""

import contextlib
from collections.abc import Iterator
from itertools import islice
from typing import Any

import msgspec
from msgspec.structs import replace
from textual.app import ComposeResult

from muretai_tui import clock
from muretai_tui.chat import when
from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.model import Draft, Move, Proposal, Turn
from muretai_tui.chat.proposals import answers, offers
from muretai_tui.chat.text import harmless_line
from muretai_tui.errors import Refused
from muretai_tui.ui.dialogs.kit.dialog import show
from muretai_tui.ui.dialogs.kit.fields import Choice, Line, Lines
from muretai_tui.ui.dialogs.kit.form import Form
from muretai_tui.ui.proposals.steps import agrees_on_hosts_word
from muretai_tui.ui.session import Session
from muretai_tui.ui.style.look import BAD, GOOD, MUTED
from muretai_tui.wire.coordination import Option, field_text

_ON_TIMEOUT = {
    "unset": "A timeout is only reported. Nothing is sent by itself.",
    "hold": "Asks the others to leave it open",
    "cancel": "Asks the others to take it as off",
    "escalate": "Asks the others to bring in someone else",
}
_OPTIONS_HELP = 'One a line. To give an option a field, indent a line such as "price: 120" under it.'
# A counter has rows for this many fields in all, and passes on the rest unchanged.
_FIELD_ROWS = 120


def field_value(typed: str) -> Any:
    """Reads what was typed as JSON, such as a number or a list, if it is written back so; else as text."""
    with contextlib.suppress(msgspec.DecodeError, RecursionError, Refused, ValueError):
        value = msgspec.json.decode(typed)
        if value is not None and field_text(value).replace(" ", "") == typed.replace(" ", ""):
            return value
    return typed


def read_options(text: str) -> list[str | Option]:
    """Parses options, one to a line. An indented line under one is a field of it, or else its summary."""
    options: list[Option] = []
    for written in filter(str.strip, text.splitlines()):
        name, colon, value = written.strip().partition(": ")
        if not (options and written[0].isspace()):
            options.append(Option(written.strip()))
        elif colon:
            options[-1] = replace(options[-1], fields=options[-1].fields | {name: field_value(value.strip())})
        else:
            options[-1] = replace(options[-1], summary=f"{options[-1].summary or ''} {name}".strip())
    # An option with neither fields nor a summary goes as plain text.
    return [each.id if each == Option(each.id) else replace(each, title=each.id) for each in options]


def _as_option(option: str | Option) -> Option:
    return Option(option) if isinstance(option, str) else option


class _OfferForm(Form[Turn]):
    no_deadline = "No deadline"
    goes_to_others = True

    def _deadline_rows(self) -> ComposeResult:
        due = Line("due", placeholder="2h, tomorrow 17:00, 2030-01-31")
        yield self.row("Deadline", due, noted=True, gap=True)
        yield self.row("On timeout", Choice("on_timeout", _ON_TIMEOUT))

    def _due(self) -> int | None:
        return when.parse_due(self["due"], clock.now()) if self["due"] else None

    def edited(self) -> None:
        try:
            due = self._due()
        except Refused as refusal:
            self.note("due", str(refusal), BAD)
            return
        if due:
            moment = when.local_time(due, "%a %d %b %Y, %H:%M")
            self.note("due", f"{moment}, {when.countdown(due, clock.now())}", GOOD)
        else:
            self.note("due", self.no_deadline, MUTED)

    def _completed(self, draft: Draft, numbered: list[str | Option | None]) -> Draft:
        """Checks the form, and returns the draft with its options, recommendation and deadline.

        `numbered` is the options as the user sees them numbered, with None for each that was taken out.
        """
        if not draft.goal:
            raise self.refusal("goal", "Say what is to be decided.")
        by_number = {
            str(number): _as_option(option).id for number, option in enumerate(numbered, 1) if option
        }
        if self["recommend"] and self["recommend"] not in by_number:
            raise self.refusal("recommend", "Recommend an option by its number, or leave that empty.")
        try:
            due = self._due()
        except Refused as refusal:
            raise self.refusal("due", str(refusal)) from refusal
        options = tuple(filter(None, numbered))
        draft = replace(draft, options=options, recommend=by_number.get(self["recommend"]), due=due)
        return draft if self["on_timeout"] == "unset" else replace(draft, on_timeout=self["on_timeout"])


class _ProposalForm(_OfferForm):
    def __init__(self, session: Session, key: int, goal: str) -> None:
        self._conversation = conversations.get(session.chat, key)
        where = "in" if self._conversation.kind == "room" else "to"
        super().__init__(f"Propose {where} {self._conversation.label}", "propose", key)
        self._goal = goal
        self.stored_as = key, "proposal"

    def body(self) -> ComposeResult:
        yield self.row("Goal", Line("goal", placeholder="What is to be decided"))
        yield self.row("Brief", Lines("brief", placeholder="optional"))
        yield self.row("Options", Lines("options", placeholder=_OPTIONS_HELP), gap=True)
        yield self.row("Recommend", Line("recommend", placeholder="an option's number, if any"))
        if self._conversation.kind == "room":
            yield self.row("For", Line("for", placeholder="anyone, or names with commas between"), gap=True)
        yield from self._deadline_rows()
        yield self.button()

    def opened(self) -> None:
        if self._goal:
            self["goal"] = harmless_line(self._goal)

    async def submit(self) -> Turn:
        names = self["for"].split(",") if self._conversation.kind == "room" else []
        audience = tuple(name.strip().removeprefix("@") for name in names if name.strip())
        draft = Draft(goal=self["goal"], brief=self["brief"] or None, audience=audience)
        draft = self._completed(draft, [*read_options(self["options"])])
        return await self.session.run(offers.propose, self._conversation.key, draft)


async def write_proposal(session: Session, key: int, goal: str) -> None:
    await show(session, _ProposalForm(session, key, goal))


class _CounterForm(_OfferForm):
    """The form for a counter, filled in from the offer that it answers.

    What the user leaves alone goes out exactly as it came, not as the form had to show it.
    """

    no_deadline = "The deadline stays as it is"

    def __init__(self, move: Move) -> None:
        title = f"Counter {move.offer.author_name}'s offer"
        super().__init__(title, "send the counter", move.offer.seq)
        self._move = move
        self.stored_as = move.conversation, f"counter {move.offer.seq}"
        self._draft = offers.counter_draft(move.offer)

    def _editable(self, option: Option) -> Iterator[tuple[int, str]]:
        return enumerate(islice(option.fields, _FIELD_ROWS // len(self._draft.options)))

    def body(self) -> ComposeResult:
        draft = self._draft
        recommended = ""
        yield self.row("Goal", Line("goal", draft.goal, select=False))
        yield self.row("Brief", Lines("brief", draft.brief or "", "optional"))
        for number, option in enumerate(map(_as_option, draft.options), 1):
            title = Line(f"title-{number}", option.label, "taken out")
            gap = number == 1 or bool(option.fields or option.summary)
            yield self.row(f"Option {number}", title, gap=gap)
            if option.summary:
                yield self.row("  summary", Line(f"summary-{number}", option.summary))
            for place, name in self._editable(option):
                field = Line(f"field-{number}-{place}", field_text(option.fields[name]), "taken out")
                yield self.row(f"  {name}", field)
            if option.id == draft.recommend:
                recommended = str(number)
        yield self.row("Add options", Lines("options", placeholder=_OPTIONS_HELP), gap=True)
        yield self.row("Recommend", Line("recommend", recommended, "an option's number, if any"))
        yield from self._deadline_rows()
        yield self.button()

    def _kept(self, name: str, original: str) -> str:
        return self[name] if self.is_edited(name) else original

    def _edited_option(self, number: int, original: str | Option) -> str | Option | None:
        title = self._kept(f"title-{number}", _as_option(original).label)
        if not title or isinstance(original, str):
            return title or None
        fields = dict(original.fields)
        for place, name in self._editable(original):
            field = f"field-{number}-{place}"
            if self.is_edited(field):
                fields[name] = self[field] if isinstance(fields[name], str) else field_value(self[field])
                if not self[field]:
                    del fields[name]
        summary = self._kept(f"summary-{number}", original.summary) if original.summary else None
        return replace(
            original,
            id=title if original.id == original.label else original.id,
            title=original.title if title == original.label else title,
            summary=summary or None,
            fields=fields,
        )

    async def submit(self) -> Turn:
        draft = self._draft
        options = [self._edited_option(number, option) for number, option in enumerate(draft.options, 1)]
        brief = self._kept("brief", draft.brief or "")
        draft = replace(draft, goal=self._kept("goal", draft.goal), brief=brief or None)
        draft = self._completed(draft, [*options, *read_options(self["options"])])
        return await self.session.run(
            answers.answer, self._move, draft=draft, on_hosts_word=self._move.on_hosts_word
        )


async def write_counter(session: Session, proposal: Proposal) -> None:
    if proposal.counter is None:
        raise Refused("You cannot counter this proposal now.")
    if await agrees_on_hosts_word(session, proposal.counter):
        await show(session, _CounterForm(proposal.counter))
