"""A turn's proof in plain words: who signed what, through whom, and what is only a hint."""

from collections.abc import Iterator

from muretai_tui.chat.conversations import contacts, names
from muretai_tui.chat.model import Finding, Turn
from muretai_tui.chat.session import Chat
from muretai_tui.chat.turns import history
from muretai_tui.chat.turns.amending import COPIES_MAY_REMAIN
from muretai_tui.chat.when import local_time
from muretai_tui.store import checked, turns
from muretai_tui.store.database import load
from muretai_tui.wire.binding import Binding
from muretai_tui.wire.content.kinds import Amendment, first_words

# Shared among a turn's versions: fifty of the longest would take seconds to lay out.
_VERSIONS_CHARS = 150_000

_BINDINGS: dict[Binding, Finding] = {
    "signed": Finding(
        "Proposal: signed", "The signed text names these very options, so no one has changed them.", "good"
    ),
    "sealed": Finding(
        "Proposal: sealed",
        "The options are not signed, but they came sealed straight from the author, with no host between.",
        "good",
    ),
    "unsigned": Finding(
        "Proposal: on the host's word",
        "The options are not covered by a signature that checks out, so the host could have changed them."
        " Compare them with the text before you answer.",
        "warning",
    ),
    "broken": Finding(
        "Proposal: broken",
        "It is not what its author signed. It moves nothing, and cannot be answered.",
        "warning",
    ),
}

_DELIVERIES = {
    "queued": "It is in your outbox, and leaves when it can.",
    "sent": "It has left this machine. No one has said that they picked it up.",
    "received": "The other side has picked it up.",
    "failed": "It was not delivered.",
}


def _when(turn: Turn) -> str:
    return local_time(turn.timestamp, "%Y-%m-%d at %H:%M:%S")


def _verdict(turn: Turn) -> Finding:
    who, when = "You" if turn.own else turn.author_name, _when(turn)
    match turn.trust:
        case "verified" if turn.edited:
            text = f"{who} signed each version below. The times are by the signer's clock."
            return Finding("Verified, and edited", text, "good")
        case "verified":
            text = f"{who} signed exactly this text, dated {when} by the signer's clock."
            return Finding("Verified", text, "good")
        case "altered":
            text = f"{who} signed the text that you see, but the host passed on another."
            return Finding("Altered by the host", text, "warning")
        case "unverified":
            text = f"The host says that {who} wrote this, and gave no proof. The host could have written it."
            return Finding("Unverified", text, "warning")
    text = f"The host says that {who} wrote this, but its proof fails. {turn.note} Do not take it as theirs."
    return Finding("Invalid proof", text, "warning")


def _retraction(turn: Turn, amendments: list[Turn]) -> Finding:
    who = "You" if turn.own else turn.author_name
    signed = (it for it in amendments if isinstance(it.content, Amendment) and it.content.verb == "retract")
    when = next((f", dated {_when(each)}" for each in signed), "")
    text = f"{who} signed a retraction{when}. The text and its signature are erased here. {COPIES_MAY_REMAIN}"
    return Finding("Retracted", text, "warning")


def _versions(turn: Turn, amendments: list[Turn]) -> Iterator[Finding]:
    edits = [
        (each, each.content.body)
        for each in amendments
        if isinstance(each.content, Amendment) and each.content.verb == "edit"
    ]
    most = _VERSIONS_CHARS // (1 + len(edits))
    for number, (version, text) in enumerate([(turn, first_words(turn.content)), *edits], 1):
        state = "Signed" if version.trust in ("verified", "altered") else "Not proven, dated"
        cut = f", the first {most:,} characters" if len(text) > most else ""
        yield Finding(f"Version {number}", f"{state} {_when(version)}{cut}:\n{text[:most]}")


def _versions_file_and_reactions(turn: Turn, amendments: list[Turn]) -> Iterator[Finding]:
    if turn.edited:
        yield from _versions(turn, amendments)
    if turn.file:
        yield Finding("File", turn.file.name)
        yield Finding("Size", f"{turn.file.size:,} bytes")
        yield Finding("SHA-256", turn.file.sha256)
    if turn.reactions:
        each = (f"{emoji} {', '.join(who.values())}" for emoji, who in turn.reactions.items())
        caveats = ["Each is signed. None is an approval."]
        if turn.edited:
            caveats.append("A reaction is to the turn, and may be older than its present text.")
        yield Finding("Reactions", "\n".join([*map(names.without_keys, each), *caveats]))


def _about_the_key(chat: Chat, turn: Turn) -> Finding:
    since = checked.since(chat.db, turn.author)
    if since is None:
        return Finding("Not checked", "You have not compared this key's safety number. /check shows it.")
    day = local_time(since, "%Y-%m-%d")
    if turn.checked:
        text = f"You compared this key's safety number on {day}. That is what the sign beside the name says."
        return Finding("Checked key", text, "checked")
    return Finding("No sign", f"You checked this key on {day}, but it does not vouch for all that is here.")


def explain(chat: Chat, seq: int) -> list[Finding]:
    turn = history.turn(chat, seq)
    row = chat.row(turn.conversation)
    signed, envelope = map(load, turns.signatures(chat.db, seq))
    if turn.kind == "notice" and signed is None:
        text = "This client wrote these words from what it saw happen. No one signed them."
        return [Finding("A report", text)]
    amendments = history.amendments_of(chat, turn) if turn.kind == "message" else []
    if turn.retracted:
        return [_retraction(turn, amendments), Finding("Key", turn.author), Finding("Turn id", turn.id)]
    key = Finding("Key" if signed else "The key that the host names", turn.author)
    findings = [_verdict(turn), *_versions_file_and_reactions(turn, amendments), key]
    keystate = signed.get("keystate") if signed else None
    if keystate:
        text = f"Signed by {keystate['opDid']}, which that key authorised in epoch {keystate['epoch']}."
        findings.append(Finding("Operational key", text))
    if envelope and envelope["text"] != turn.text:
        findings.append(
            Finding("The host's version", envelope["text"], "warning" if turn.trust == "altered" else "plain")
        )
    if turn.recalled:
        text = f"From the host's history, which may leave turns out or order them otherwise: {row.peer}"
        findings.append(Finding("Route", text))
    elif envelope or (turn.own and row.route == "host" and not row.member_only):
        room = names.titles(chat)[row.key]
        findings.append(Finding("Route", f"Through the host of #{room}, which can read it: {row.peer}"))
    elif row.route == "door":
        findings.append(Finding("Route", "Straight between you and the door, with no relay and no box."))
    else:
        findings.append(Finding("Route", "Sealed from sender to recipient. The relay could not read it."))
    contact = contacts.direct_row(chat, turn.author)
    if not turn.own and turn.kind == "message":
        findings.append(_about_the_key(chat, turn))
        known = contact is not None and contact.status == "active"
        name = "The name is the one that you keep for this key." if known else "The name is only a claim."
        whose = "the host's word" if envelope or turn.recalled else "the sender's word, sealed but not signed"
        text = f"{name} What it replies to and whom it mentions are {whose}."
        findings.append(Finding("Only a hint", text))
    if turn.binding:
        findings.append(_BINDINGS[turn.binding])
    if turn.delivery:
        text = f"{_DELIVERIES[turn.delivery]} {turn.note or ''}".strip()
        if turn.delivery in ("queued", "failed") and turn.irrevocable:
            text += " The other side may hold it all the same, so it stands."
        findings.append(Finding(f"Delivery: {turn.delivery}", text, "warning" if turn.note else "plain"))
    elif turn.note and turn.trust != "invalid" and turn.binding != "broken":
        findings.append(Finding("Note", turn.note, "warning"))
    return [*findings, Finding("Turn id", turn.id)]
