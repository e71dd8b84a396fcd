"""The types that chat gives to the app, the commands and the agents. All text in them is foreign text."""

from typing import Any, Literal

import msgspec

from muretai_tui.errors import Refused
from muretai_tui.store.conversations import Kind, Route, Status
from muretai_tui.store.conversations import Notify as Notify  # The screen offers its values.
from muretai_tui.store.turns import Delivery, Passage
from muretai_tui.wire.amendment import RETRACTED
from muretai_tui.wire.binding import Binding
from muretai_tui.wire.canonical import Object
from muretai_tui.wire.card import Card
from muretai_tui.wire.content.kinds import DealMessage, SharedFile, TurnContent, step_in
from muretai_tui.wire.coordination import OnTimeout, Option, Review, StepType
from muretai_tui.wire.group import Role
from muretai_tui.wire.invite import Invite
from muretai_tui.wire.proof import Trust
from muretai_tui.wire.proposal import FINISHED, Lapse, Outcome, State
from muretai_tui.wire.roomtype import RoomInfo, RoomType
from muretai_tui.wire.shared_file import FileRef

# What a person did by a step. On the wire, to approve is an `accept`, and to decline a `cancel`.
Verb = Literal[
    "propose", "counter", "approve", "decline", "confirm", "deliver", "complete", "cancel", "review"
]


class Conversation(msgspec.Struct, frozen=True):
    """A direct conversation, a room or a group, as the user sees it."""

    key: int  # What every chat function takes: two hosts may give their rooms the same `id`.
    id: str
    kind: Kind
    route: Route
    name: str
    status: Status
    note: str | None  # Why it is pending, a request or closed.
    peer: str | None  # The other side, or the room's host.
    relay: str | None
    topic: str
    room_type: RoomType | None
    shares_history: bool  # Its host gives a new member the earlier turns.
    member_count: int
    role: Role | None  # The user's own; None unless they are a member of a room.
    hosting: bool  # This profile is the room's host.
    unread: int
    mentions: int
    read_place: float  # Turns up to this place have been read.
    last_place: float
    notify: Notify
    hidden: bool
    blocked: bool
    agent: bool  # The other side says that it is a machine.
    checked: bool  # The user has checked the other side's key.
    unanswered: bool  # The user began it without an invite, so the other side holds it as a request.

    @property
    def label(self) -> str:
        return f"#{self.name}" if self.kind == "room" else self.name


class Quote(msgspec.Struct, frozen=True):
    """The turn that a reply answers."""

    seq: int
    author_name: str
    line: str
    trust: Trust
    checked: bool
    edited: bool  # The reply may have answered other words.


def in_words(body: str, content: TurnContent, *, retracted: bool) -> str:
    if isinstance(content, SharedFile):
        return f"{body}\n(a file: {content.file.name}, {content.file.size:,} bytes)".lstrip()
    return RETRACTED if retracted else body


class Turn(msgspec.Struct, frozen=True):
    """One message or notice, with the verdict on who wrote it."""

    seq: int  # Its identity in this profile.
    place: float  # Its order in the conversation.
    conversation: int
    id: str
    kind: Literal["message", "notice"]
    author: str
    author_name: str
    content: TurnContent
    digest: str  # What an amendment or a step calls it. A notice has none.
    body: str  # What it says now, edits included, without a tag that checks out or the line of its file.
    gist: str  # For a toast or a list: the body, or a proposal's goal and whom it is for.
    timestamp: int | float  # The author's clock: it may be anything within ±2**53.
    arrived: float  # This machine's clock.
    trust: Trust
    checked: bool  # A key that the user has checked signed it, and none of it is on the host's word.
    reply_to: str | None
    parent: Quote | None  # None with a `reply_to` means that the original is not available.
    replies: int
    mentioned: bool
    addressed: bool  # It mentions the user, and not only by @all or by an edit.
    auto: bool
    own: bool  # This profile's key signed it.
    news: bool  # It counts as unread until it is read, and may ring.
    delivery: Delivery | None  # None unless it was sent from this profile.
    deposited: bool  # A relay has taken it, or one of its copies.
    may_have_left: bool  # Whatever `delivery` says, someone may hold it.
    note: str | None  # Why it failed or is held up, or why its proof, block or deal does not count.
    binding: Binding | None  # How far its proposal block can be believed, if it has one.
    proposal: int | None  # The seq of the proposal that its block answers or opens.
    passage: tuple[Passage, str] | None  # For a report that someone joined or left: which, and their name.
    edited: bool
    retracted: bool  # Its text and body are empty.
    reactions: dict[str, dict[str, str]]  # For each emoji, the names by DID of those who reacted so.
    recalled: bool  # It came from the host's history.
    uploaded: float | None  # While its file waits in the outbox: how much of that has left, from 0 to 1.

    @property
    def text(self) -> str:
        """The whole text. If the turn is signed, this is exactly what was first signed."""
        return self.content.text

    @property
    def current_text(self) -> str:
        return self.body if self.edited or self.file else self.text

    @property
    def file(self) -> FileRef | None:
        return self.content.file if isinstance(self.content, SharedFile) else None

    @property
    def words(self) -> str:
        """The body as plain text, with its file or its retraction spelled out."""
        return in_words(self.body, self.content, retracted=self.retracted)

    @property
    def irrevocable(self) -> bool:
        """Whether it is a proposal's step or a deal, and may already have reached someone."""
        commits = step_in(self.content) is not None or isinstance(self.content, DealMessage)
        return commits and self.may_have_left


class Alert(msgspec.Struct, frozen=True):
    """New turns of one conversation that should ring, however many."""

    conversation: Conversation
    latest: Turn
    count: int


class Finding(msgspec.Struct, frozen=True):
    """One paragraph of the explanation of a turn's proof."""

    heading: str
    text: str
    tone: Literal["good", "checked", "plain", "warning"] = "plain"


class Offer(msgspec.Struct, frozen=True):
    """A `propose` or a `counter`."""

    seq: int
    id: str
    author: str
    author_name: str
    goal: str
    brief: str | None
    options: tuple[Option, ...]
    recommend: str | None
    binding: Binding  # The weakest in its chain.
    text: str  # What was signed; to be shown beside an offer that is on the host's word.
    words: str = ""  # The text, unless all that it does is spell out the fields above.
    other_fields: str = ""  # The rest of its block, a name and its value on each line.
    checked: bool = False  # A key that the user has checked vouches for it.


class Move(msgspec.Struct, frozen=True):
    """A step that the user may take, tied to the very turn that it would answer."""

    type: StepType
    verb: str  # approve, counter, confirm, deliver, complete, cancel, decline or withdraw.
    conversation: int
    proposal: int  # Its seq.
    parent_id: str
    parent_digest: str
    offer: Offer
    choice: Option | None  # What has been chosen in that chain so far.
    approver_name: str | None
    on_hosts_word: bool  # The user must be asked again.
    ends_it: bool  # The proposal is finished afterwards.
    authors_latest: int = 0  # The seq of its author's latest offer, so a revision makes the move unequal.


class Event(msgspec.Struct, frozen=True):
    """A turn that counts in a proposal."""

    seq: int
    id: str
    type: StepType
    verb: Verb
    author: str
    author_name: str
    timestamp: int | float
    choice: Option | None
    reason: str | None
    refs: tuple[str, ...]
    words: str  # Its text, unless all that it does is spell out the fields above.
    signed: bool  # Its author's signature covers its block.
    on_hosts_word: bool
    checked: bool  # A key that the user has checked vouches for it.
    lapse: Lapse | None
    passed_over: bool  # An approval of something other than what was confirmed.
    routine: bool  # A step that the program behind an ask takes by itself. It is not drawn, and is not news.


class OptionReview(msgspec.Struct, frozen=True):
    offer_seq: int
    option: str  # The option's id.
    reviewer_name: str
    review: Review
    on_hosts_word: bool = False


class Deal(msgspec.Struct, frozen=True):
    """Terms that one party has offered, or that both have signed."""

    terms_hash: str
    conversation: int
    peer: str
    peer_name: str
    offered_by_me: bool
    terms: Any
    terms_text: str
    status: Literal["offered", "signed"]
    proposal: str | None
    receipt: Object

    @property
    def needs_me(self) -> bool:
        return self.status == "offered" and not self.offered_by_me


class Proposal(msgspec.Struct, frozen=True):
    """Where a proposal stands, and what the user may do about it."""

    id: str  # No other proposal in this profile has it.
    turn_id: str  # What others know it by. It is the same, unless two proposals have had that id.
    seq: int
    conversation: int
    proposer: str
    proposer_name: str
    audience: dict[str, str]  # The names of those it is for, by DID; empty for anyone.
    ask: bool
    need: int
    state: State
    outcome: Outcome | None
    decided_by: Event | None  # The turn that gave it its outcome.
    approvals: tuple[Event, ...]  # Those that stand, one for each member.
    declines: tuple[Event, ...]
    leading_turn: str
    leading_offer: Offer
    offer: Offer  # The one to show: what `next` would answer, or else the leading one.
    offer_seqs: tuple[int, ...]  # Every offer so far; it changes when a counter arrives.
    choice: Option | None
    binding: Binding
    due: float | None
    on_timeout: OnTimeout | None
    overdue: bool
    whose_move: str  # In words, such as "Your move: confirm" or "Waiting for sam to confirm".
    needs_me: bool
    next: Move | None  # Approve, confirm, deliver or complete.
    counter: Move | None
    cancel: Move | None  # Cancel, decline or withdraw.
    events: tuple[Event, ...]
    reviews: tuple[OptionReview, ...]
    deal_peer: str | None  # The other party, if the user is one.
    deal: Deal | None

    @property
    def is_over(self) -> bool:
        """Whether no one has anything left to do about it."""
        return self.state in FINISHED or (self.ask and self.outcome is not None)

    @property
    def answers(self) -> list[Event]:
        """Every approval, decline and counter, and any cancel that came too late."""
        return [it for it in self.events if it.verb in ("approve", "decline", "counter") or it.lapse]

    def event(self, seq: int) -> Event | None:
        return next((event for event in self.events if event.seq == seq), None)


class Draft(msgspec.Struct, frozen=True, forbid_unknown_fields=True, rename={"audience": "for"}):
    """A proposal or a counter, as the user wrote it."""

    goal: str = ""
    brief: str | None = None
    options: tuple[str | Option, ...] = ()
    recommend: str | None = None
    audience: tuple[str, ...] = ()  # Members' names or DIDs.
    due: float | None = None
    on_timeout: OnTimeout | None = None


class OfferChanged(Refused):
    """The proposal moved on since the user looked. Nothing was sent."""


class JoinRequest(msgspec.Struct, frozen=True):
    conversation: int
    did: str
    name: str


class KeyCheck(msgspec.Struct, frozen=True):
    """The safety number that the user shares with someone, and whether they have compared it."""

    did: str
    name: str
    groups: tuple[str, ...]
    since: float | None  # When they did.


class Decision(msgspec.Struct, frozen=True):
    """A line of Waiting. A `Conversation` as its subject is a request from a stranger or a new group."""

    conversation: Conversation
    subject: Proposal | Deal | JoinRequest | Conversation


class Invitation(msgspec.Struct, frozen=True):
    """A verified way into a conversation, to be previewed before it is accepted."""

    kind: Literal["person", "room", "door"]
    did: str
    name: str
    address: str  # The relay, or the door.
    room: RoomInfo | None
    expires: float | None  # None if it never does.
    warnings: tuple[str, ...]
    source: Invite | Card


class Connection(msgspec.Struct, frozen=True):
    """The state of the profile's link to its relays.

    In `shared`, another process of this profile listens. In `elsewhere`, another machine has taken over.
    """

    state: Literal["connecting", "online", "offline", "shared", "elsewhere"]
    detail: str | None = None
    warning: str | None = None  # A wrong clock, a disk that cannot be written, or a fault.
    live_since: float | None = None  # Since when mail has come as it was sent. None while catching up.


class Attempt(msgspec.Struct, frozen=True):
    """One try at delivering a turn."""

    turn: Turn  # As it is afterwards.
    obstacle: Refused | None
