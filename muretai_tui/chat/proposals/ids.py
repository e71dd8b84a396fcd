"""The id by which scripts know a proposal. Authors choose their own, so two may collide."""

from muretai_tui.chat.proposals import index
from muretai_tui.chat.session import Chat
from muretai_tui.errors import Refused
from muretai_tui.store import proposals
from muretai_tui.store.proposals import ProposalRow


def id_of(chat: Chat, row: ProposalRow) -> str:
    """Its turn's id if it has the best claim to that, or else its digest.

    One turn can stand in two conversations. Then the digest too goes to the best claim, or to neither.
    """
    looks_like_another = row.id != row.id.strip()
    if not looks_like_another and (not row.contested or _holder(chat, row.id) == row.seq):
        return row.id
    return row.digest if _holder(chat, row.digest) == row.seq else f"{row.digest}-{row.seq}"


def find(chat: Chat, name: str) -> ProposalRow:
    if not proposals.called(chat.db, name):
        name = name.strip()
    rows = _answerable(chat, name)
    holder = _holder(chat, name)
    for row in rows:
        if row.seq == holder or name == f"{row.digest}-{row.seq}":
            return row
    if sharing := [id_of(chat, row) for row in rows if name in (row.id, row.digest)]:
        raise Refused(f"The id {name} is ambiguous. Use one that `proposals` lists: {', '.join(sharing)}.")
    raise Refused(f"No proposal that can be answered has the id {name}.")


def _answerable(chat: Chat, name: str) -> list[ProposalRow]:
    return [row for row in proposals.called(chat.db, name) if index.of(chat, row)]


def _holder(chat: Chat, name: str) -> int | None:
    """The seq of the one proposal that this name means, if there is one."""
    rows = _answerable(chat, name)
    # No one can choose a digest, so an id that imitates one has no claim.
    by_digest = [row for row in rows if name.startswith(row.digest)]
    claims = [row for row in by_digest if name == row.digest] if by_digest else rows
    own = [row for row in claims if row.own]
    if not (own or by_digest) and proposals.is_spent(chat.db, name):
        return None
    accepted = [row for row in claims if not chat.row(row.conversation).unaccepted]
    best = own or accepted or claims
    return best[0].seq if len(best) == 1 else None
