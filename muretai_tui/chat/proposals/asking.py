"""The steps that an ask's author takes. `chat/gate.py` decides when."""

import math
from collections.abc import Sequence
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from muretai_tui import clock
from muretai_tui.chat.conversations import commands, contacts, conversations, names
from muretai_tui.chat.model import Draft, Turn
from muretai_tui.chat.proposals import answers, index, offers
from muretai_tui.chat.session import Chat
from muretai_tui.chat.text import fold
from muretai_tui.chat.turns import history, unsent
from muretai_tui.errors import Refused
from muretai_tui.store import commands as stored_commands
from muretai_tui.store import conversations as stored_conversations
from muretai_tui.store import known_names
from muretai_tui.store import proposals as stored
from muretai_tui.wire.coordination import Block
from muretai_tui.wire.keys import decode_did

LONGEST_SECONDS = 365 * 86_400
_ABANDONED_SECONDS = 60  # After its deadline, so that a program which still waits ends its ask itself.
_ANY_DID = "did:key:" + "z" * 48


class Question(msgspec.Struct, frozen=True):
    """What a program asks."""

    goal: str
    body: str | None = None
    options: tuple[str, ...] = ()
    audience: tuple[str, ...] = ()  # Names or DIDs. One-to-one, it may be left out.
    need: int = 1
    seconds: int = 30 * 60
    reply_to: str | None = None
    skip_absent: bool = False  # Leave out of `audience`, which is then DIDs, those who are not members.

    def deadline(self) -> int:
        return math.ceil(clock.now() + self.seconds)


def _block(question: Question, audience: Sequence[str], due: int) -> Block:
    draft = Draft(question.goal, question.body, question.options, due=due, on_timeout="cancel")
    need = None if question.need == 1 else question.need
    return replace(offers.offer_block("propose", draft), audience=tuple(audience), ask=True, need=need)


def check(question: Question) -> None:
    """Refuse what could be asked nowhere, before any time or any use of an invite is spent on it."""
    if question.seconds > LONGEST_SECONDS:
        raise Refused("An ask waits a year at most.")
    count = len(set(question.audience)) or 1
    stand_ins = [_ANY_DID[: -len(str(number))] + str(number) for number in range(count)]
    offers.proposing(_block(question, stand_ins, question.deadline()))


def place_called(chat: Chat, target: str) -> int:
    """The key of the conversation to ask in. A name must not have passed to someone else unseen."""
    found = contacts.reach(chat, target)
    row = chat.row(found.key)
    if target.strip() == row.peer:
        return row.key
    if row.unaccepted:
        raise Refused(f"Only a request is called “{target}”, and anyone can send one. Accept it first.")
    if row.kind == "direct":
        taken = known_names.held_by_others(chat.db, row.id)
    else:
        others = (each for each in stored_conversations.every(chat.db) if each.key != row.key)
        taken = [each.name for each in others if each.kind == "room" and not each.unaccepted]
    if not row.alias and names.skeleton(target) in map(names.skeleton, taken):
        raise Refused(
            f"More than one has had the name “{target}”. If you mean {row.peer or row.id}, give that."
        )
    return row.key


def open_ask(chat: Chat, key: int, question: Question, due: int) -> Turn:
    with chat.db.transaction():
        row = chat.row(key)
        if row.kind == "room" and not question.audience:
            raise Refused("In a room, say whose approval counts, with --for.")
        audience = [_approver(chat, key, who.strip()) for who in question.audience] or [row.id]
        if question.skip_absent:
            audience = _those_present(chat, key, audience)
        block = _block(question, list(dict.fromkeys(audience)), due)
        return offers.send_proposal(chat, key, block, question.reply_to)


def _those_present(chat: Chat, key: int, dids: list[str]) -> list[str]:
    members = {member.did for member in conversations.members(chat, key)}
    if members.isdisjoint(dids):
        raise Refused(
            f"No approver is in {conversations.get(chat, key).label}, so no one could answer there."
        )
    return [did for did in dids if did in members]


def _approver(chat: Chat, key: int, who: str) -> str:
    """The DID that `who` is, or that of the only key which has ever had this name there, or one like it."""
    if who.startswith("did:"):
        decode_did(who)
        return who
    name = who.removeprefix("@")
    shown = [(member.did, member.name) for member in conversations.members(chat, key)]
    ever = [*shown, *stored_conversations.past_names(chat.db, key)]
    if not names.skeleton(name) or not any(fold(name) == fold(each) for _, each in ever):
        raise Refused(f"No one here is called “{who}”.")
    holders = sorted({did for did, each in ever if names.skeleton(each) == names.skeleton(name)})
    if len(holders) > 1:
        members = dict(shown)
        listed = ", ".join(did if did in members else f"{did} (no longer a member)" for did in holders)
        raise Refused(f"More than one key has had the name “{who}” here. Give the DID: {listed}.")
    return holders[0]


def ping_host(chat: Chat, key: int) -> str | None:
    """Send a room's host a quiet command, and return its id. None if no host passes the room's turns on.

    Its answer comes behind every turn that the host had been sent before.
    """
    row = chat.row(key)
    if row.route != "host" or row.member_only:
        return None
    with chat.db.transaction():
        return commands.ask_for_members(chat, row)


def is_answered(chat: Chat, command_id: str) -> bool:
    command = stored_commands.get(chat.db, command_id)
    return command is None or command.answered is not None


def mail_is_taken(chat: Chat, seq: int) -> bool:
    """Whether the relay has been found empty since it brought the last answer to this ask."""
    row = stored.get(chat.db, seq)
    return row is not None and row.mail_behind is None


def confirm(chat: Chat, seq: int) -> Turn | None:
    """Confirm the ask, unless by now it lacks approvals, is past its deadline, or may have mail waiting."""
    with chat.db.transaction():
        moves = answers.moves_in(chat, seq)
        at = moves.leading
        if (
            at.state != "agreed"
            or clock.now() >= (at.proposal.block.due or 0)
            or not mail_is_taken(chat, seq)
        ):
            return None
        accepts = [each.step for each in moves.tree.accepts if each.choice == at.choice]
        members = {member.did for member in conversations.members(chat, moves.grown.key)}
        # A key that was removed may have been stolen, and its owner can no longer withdraw.
        if gone := [step.author for step in accepts if step.author not in members]:
            raise Refused(f"{moves.names[gone[0]]} approved, but is no longer a member. Ask again.")
        block = Block("confirm", choice=at.choice, accepts=tuple(step.digest for step in accepts))
        return answers.send_step(chat, moves, at, "confirm", block, moves.choice_at(at))


def complete(chat: Chat, seq: int) -> Turn:
    with chat.db.transaction():
        moves = answers.moves_in(chat, seq)
        return answers.send_step(chat, moves, moves.leading, "complete", Block("complete"))


def cancel(chat: Chat, seq: int, *, expired: bool = False) -> Turn | None:
    """End the ask, unless its author has. A decline ends it too, but not for members who lack that turn."""
    with chat.db.transaction():
        _drop_unsent_confirm(chat, seq)
        moves = answers.moves_in(chat, seq)
        leading = moves.leading
        if moves.grown.finished and leading.step.author == chat.me:
            return None
        at = leading if leading.state == "confirmed" else moves.offers[0]
        expired = expired and not moves.grown.finished
        return answers.send_step(
            chat, moves, at, "expire" if expired else "cancel", Block("cancel", expired=expired)
        )


def _drop_unsent_confirm(chat: Chat, seq: int) -> None:
    moves = answers.moves_in(chat, seq)
    turn = history.turn(chat, moves.seq(moves.leading.step))
    if moves.leading.state == "confirmed" and turn.delivery == "queued" and not turn.may_have_left:
        unsent.discard(chat, turn.seq)


def expire_abandoned(chat: Chat) -> None:
    """End this profile's asks whose programs were killed. One that did not complete never went ahead."""
    for row in stored.every(chat.db, None, unfinished=True):
        grown = index.of(chat, row) if row.own and chat.row(row.conversation).status == "active" else None
        if grown is None or not grown.tree.root.block.ask or grown.finished:
            continue
        if clock.now() >= (grown.tree.root.block.due or 0) + _ABANDONED_SECONDS:
            with suppress(Refused):  # It can no longer be sent there, and must not stop the other upkeep.
                cancel(chat, row.seq, expired=True)
