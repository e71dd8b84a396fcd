"""The id by which scripts know a proposal. Authors choose their own, so two may collide."""

import re

from muretai_tui.chat.proposals import index
from muretai_tui.chat.session import Chat
from muretai_tui.errors import Refused
from muretai_tui.store import proposals
from muretai_tui.store.proposals import ProposalRow

_NUMBERED_DIGEST = re.compile("[0-9a-f]{32}-[0-9]+")


def id_of(chat: Chat, row: ProposalRow) -> str:
    """Its turn's id if it has the best claim to that, or else its digest.

    One turn can stand in two conversations. Then the digest too goes to the best claim, or to neither.
    """
    looks_like_another = row.id != row.id.strip() or _NUMBERED_DIGEST.fullmatch(row.id)
    if not looks_like_another and (not row.contested or _holder(chat, row.id) == row.seq):
        return row.id
    return row.digest if _holder(chat, row.digest) == row.seq else f"{row.digest}-{row.seq}"


def find(chat: Chat, name: str) -> ProposalRow:
    if not proposals.called(chat.db, name):
        name = name.strip()
    rows = _answerable(chat, name)
    holder = _holder(chat, name)
    numbered = [row for row in rows if name == f"{row.digest}-{row.seq}"]
    if found := numbered or [row for row in rows if row.seq == holder]:
        return found[0]
    if sharing := [id_of(chat, row) for row in rows if name in (row.id, row.digest)]:
        raise Refused(f"The id {name} is ambiguous. Use one that `proposals` lists: {', '.join(sharing)}.")
    raise Refused(f"No proposal that can be answered has the id {name}.")


def _answerable(chat: Chat, name: str) -> list[ProposalRow]:
    return [row for row in proposals.called(chat.db, name) if index.of(chat, row)]


def _holder(chat: Chat, name: str) -> int | None:
    """The seq of the one proposal that this name means, if there is one.

    A name never passes to a later proposal, or one who had read the earlier would approve that.
    """
    claims = [row for row in _answerable(chat, name) if name in (row.id, row.digest)]
    if own := [row for row in claims if row.own]:
        return own[0].seq if len(own) == 1 else None
    if not claims or proposals.is_spent(chat.db, name):
        return None
    # No one can choose a digest, so a later id that imitates one is no rival. Nor is a stranger's.
    first, *later = ((row.digest == name, not chat.row(row.conversation).unaccepted) for row in claims)
    return claims[0].seq if all(strength < first for strength in later) else None
