"""Sending a claim, or a command to a room's host. Neither is a turn; a refusal comes back as a notice."""

from muretai_tui import clock
from muretai_tui.chat.session import Chat
from muretai_tui.errors import Refused
from muretai_tui.node.outgoing.signing import sign_for
from muretai_tui.store import commands, hosting, known_names, outbox
from muretai_tui.store.conversations import ConversationRow
from muretai_tui.store.outbox import Outgoing
from muretai_tui.wire import rpc
from muretai_tui.wire.binding import split_tag
from muretai_tui.wire.commands import read_command
from muretai_tui.wire.group import Group
from muretai_tui.wire.signed import Signed

MEMBERS = "/members"


def send_command(chat: Chat, row: ConversationRow, text: str, *, quiet: bool = False) -> str:
    """Queue a command to a room's host, and return its id. The answer to a `quiet` one is not shown."""
    if not read_command(text) or split_tag(text)[1]:
        raise Refused("The last line reads as the tag of a proposal, a file, an edit or the like. Remove it.")
    signed = sign_for(chat.db, chat.identity, row.peer or "", text)
    _queue(chat, row, signed, rpc.send_request(signed, rpc.Hints()), quiet)
    return signed.id


def ask_for_members(chat: Chat, row: ConversationRow) -> str:
    """Queue a quiet /members, and return its id. It changes nothing at the host, so it is also a ping."""
    return send_command(chat, row, MEMBERS, quiet=True)


def send_claim(chat: Chat, row: ConversationRow, nonce: str, stay: int | None) -> None:
    signed = sign_for(chat.db, chat.identity, row.peer or "", rpc.CLAIM)
    claim = rpc.Claim(nonce, chat.config.name, chat.identity.enc_pub, row.relay, stay)
    _queue(chat, row, signed, rpc.claim_request(signed, claim), quiet=False)
    known_names.put(chat.db, row.key, chat.me, claim.name)


def send_name(chat: Chat, row: ConversationRow) -> None:
    """Queue the user's name for a room's host. Its `group` marks it as a rename, not a request to join."""
    signed = sign_for(chat.db, chat.identity, row.peer or "", f"/join {chat.config.name}")
    hints = rpc.Hints(group=Group(row.id, host=row.peer))
    _queue(chat, row, signed, rpc.send_request(signed, hints), quiet=False)


def name_on_its_way(chat: Chat, key: int) -> str | None:
    """The last name that the user has sent the room's host, while the host has not answered."""
    return next(reversed(_unanswered(chat, key, "/join")), None)


def _unanswered(chat: Chat, key: int, wanted: str) -> list[str]:
    """What follows this word in each command that the host has not answered, oldest first."""
    given = filter(None, map(read_command, commands.unanswered_texts(chat.db, key)))
    return [rest for word, rest in given if word == wanted]


def _queue(chat: Chat, row: ConversationRow, signed: Signed, request: bytes, quiet: bool) -> None:
    commands.add(chat.db, commands.CommandRow(signed.id, row.key, signed.text, quiet))
    outbox.add(chat.db, chat.me, [Outgoing(signed.to, request, relay=row.relay)], clock.now())


def being_removed(chat: Chat, key: int) -> set[str]:
    """The members whom the user has had removed, though the roster may not show that yet."""
    removed_here = hosting.removed(chat.db, chat.row(key).peer or "")
    return {*_unanswered(chat, key, "/kick"), *(member.did for member in removed_here)}


def answered(chat: Chat, command_id: str) -> commands.CommandRow | None:
    """The command once its host has carried it out, or None until then. Raises Refused if it said no."""
    command = commands.get(chat.db, command_id)
    if command and command.refusal is not None:
        raise Refused(refusal_in_words(command, command.refusal))
    return command if command and command.answered is not None else None


def refusal_in_words(command: commands.CommandRow, refusal: str) -> str:
    if asks_to_join(command):
        return f"Not accepted: {refusal}"
    return f"{word_of(command)} was refused: {refusal}"


def asks_to_join(command: commands.CommandRow) -> bool:
    return word_of(command) in (rpc.CLAIM, "/join")


def word_of(command: commands.CommandRow) -> str:
    """The command's first word, such as "/topic", or `rpc.CLAIM` for a claim."""
    word, _ = read_command(command.text) or (command.text, "")
    return word
