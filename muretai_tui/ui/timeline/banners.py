"""What the pane says beside the turns: warnings above, the conversation's state below."""

from collections.abc import Iterator

from textual.content import Content

from muretai_tui.chat.conversations import contacts
from muretai_tui.chat.model import Connection, Conversation
from muretai_tui.ui.style.look import ACCENT, BAD, MUTED, PRIMARY, WARNING, Look, clickable, styled


def topic(here: Conversation | None) -> Content | None:
    return clickable(styled(here.topic, f"italic {MUTED}"), "members") if here else None


def thread_title(look: Look) -> Content:
    return look.dotted(styled("Thread", f"bold {ACCENT}"), look.hint("back", "close"))


def above(connection: Connection, look: Look) -> Iterator[Content]:
    def warning(text: str, style: str) -> Content:
        return styled(f"{look.glyph('warning')} {text[:400]}", style)

    if connection.state == "elsewhere":
        text = warning("This profile is listening on another machine.", WARNING)
        yield look.dotted(text, look.hint("take-over", "listens here instead"))
    elif connection.state == "offline":
        trouble = connection.detail or "The relay cannot be reached."
        text = warning(f"{trouble} What you send waits here.", BAD)
        yield look.dotted(text, look.hint("reconnect", "tries now"))
    if connection.warning:
        yield warning(connection.warning, WARNING)


def below(here: Conversation | None, look: Look) -> Iterator[Content]:
    if here is None:
        return
    if here.blocked:
        yield look.dotted(
            styled("Blocked.", WARNING), look.hint("accept", "unblock"), look.hint("delete", "erase")
        )
    elif here.status == "request":
        yield styled(here.note or f"{here.name} wants to talk to you.", f"bold {WARNING}")
        yield look.dotted(
            look.hint("accept", "accept"), look.hint("refuse", "decline"), look.hint("block", "block")
        )
    elif here.status == "pending":
        yield styled(here.note or "Waiting for an answer. What you write is sent once it comes.", WARNING)
    elif here.unanswered:
        yield styled(contacts.waits_as_request(here), WARNING)
    elif here.status == "closed":
        state = styled(here.note or "This conversation is closed.", WARNING)
        yield look.dotted(state, look.hint("hide", "puts it away"), look.hint("delete", "erases it"))


def when_empty(here: Conversation | None, *, others: bool) -> list[Content]:
    if here is None and others:
        title = "No conversation is open"
        ways = [("go", "go to one, and take the draft along")]
    elif here is None:
        title = "No conversations yet"
        ways = [
            ("accept", "accept an invite, or just paste it"),
            ("invite", "invite someone to talk"),
            ("room", "create a room"),
            ("find", "find a public room"),
        ]
    elif here.status != "active":
        return [styled("Nothing has been said here.", MUTED)]
    else:
        title = "Nothing has been said yet. Type below, and press Enter."
        ways = [("invite", "invite someone to this room")] if here.route == "host" else []
        ways += [("propose", "put a decision to the others"), ("members", "see who is here")]

    def way(action: str, words: str) -> Content:
        return clickable(styled(f"/{action:<9}", f"bold {PRIMARY}") + styled(words, MUTED), action)

    return [styled(title, "bold"), Content(), *(way(*each) for each in ways)]
