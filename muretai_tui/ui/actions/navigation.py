"""Actions for getting around. Dialogs are imported on use, so that the app starts without them."""

from functools import partial

from muretai_tui.chat.proposals import proposals
from muretai_tui.chat.text import fold
from muretai_tui.errors import Refused
from muretai_tui.ui.actions.group import ActionGroup
from muretai_tui.ui.frame.side import WIDE
from muretai_tui.ui.keys.table import Outcome
from muretai_tui.ui.screen import MainScreen

group = ActionGroup("Getting around")


@group.action("go", "Go to a conversation", "ctrl+k", takes="NAME")
def go(screen: MainScreen, name: str) -> Outcome:
    wanted = fold(name.lstrip("#@ "))
    named = [each for each in screen.sidebar.listing if wanted and fold(each.name) == wanted]
    if len(named) == 1:
        screen.open(named[0].key)
        return None
    from muretai_tui.ui.dialogs.switcher import switch

    return switch(screen.session, name)


@group.action("next", "Next unread, mentions first", "ctrl+n")
def next_unread(screen: MainScreen, _: str) -> None:
    unread = [each for each in screen.sidebar.listing if each.unread]
    if not unread:
        return screen.session.tell("Nothing is unread.")
    urgent = min(
        unread,
        key=lambda each: (not each.mentions, each.notify == "nothing", each.kind == "room", each.last_place),
    )
    return screen.open(urgent.key)


@group.action("above", "Previous conversation in the list", "alt+up")
def above(screen: MainScreen, _: str) -> None:
    _step(screen, -1)


@group.action("below", "Next conversation in the list", "alt+down")
def below(screen: MainScreen, _: str) -> None:
    _step(screen, 1)


def _step(screen: MainScreen, step: int) -> None:
    if keys := [each.key for each in screen.sidebar.listing]:
        current = screen.sidebar.current
        place = (keys.index(current) + step) % len(keys) if current in keys else 0
        screen.open(keys[place])


@group.action("page-up", "Scroll up", "pageup")
def page_up(screen: MainScreen, _: str) -> None:
    screen.pane.scroll_pages(-1)


@group.action("page-down", "Scroll down", "pagedown")
def page_down(screen: MainScreen, _: str) -> None:
    screen.pane.scroll_pages(1)


@group.action("latest", "Jump to the latest turn", "ctrl+end")
def latest(screen: MainScreen, _: str) -> None:
    screen.to_composer()
    screen.pane.follow()


@group.action("new", "Jump to the first new turn", "ctrl+home")
def first_new(screen: MainScreen, _: str) -> None:
    screen.close_thread()
    turn = screen.pane.viewport.window.first_new if screen.pane.viewport else None
    if turn is None:
        raise Refused("Nothing here is new.")
    screen.select(turn.seq)


@group.action("card", "Jump to an unfinished proposal; again for the one before", "f4")
def card(screen: MainScreen, _: str) -> None:
    key = screen.need_conversation().key
    live = [each for each in proposals.listing(screen.session.chat, key, unfinished=True) if not each.is_over]
    if not live:
        raise Refused("No proposal here is unfinished. /propose writes one.")
    live.sort(key=lambda each: (each.needs_me, each.seq), reverse=True)
    seqs = [each.seq for each in live]
    selected = screen.pane.selection.turn.seq if screen.pane.selection else None
    screen.close_thread()
    place = (seqs.index(selected) + 1) % len(seqs) if selected in seqs else 0
    screen.select(seqs[place])


@group.action("threads", "This conversation's threads, the unread ones first", "ctrl+t")
async def threads(screen: MainScreen, _: str) -> None:
    from muretai_tui.ui.dialogs.threads import choose_thread

    here = screen.need_conversation()
    read = partial(screen.reading.threads, here.key)
    thread = await choose_thread(screen.session, here.label, read, screen.look)
    if thread and screen.conversation and screen.conversation.key == here.key:
        screen.open_thread(thread.unread[0] if thread.unread else thread.latest.seq)


@group.action(
    "other-pane",
    "Go between the conversation and the pane to its right",
    "f6,shift+tab",
    applies=lambda screen: screen.has_two_panes,
)
def other_pane(screen: MainScreen, _: str) -> None:
    if not screen.has_two_panes:
        raise Refused(f"No pane is open to the right. That takes a terminal of {WIDE} columns.")
    screen.switch_pane()


@group.action("search", "Search all history", "ctrl+f", takes="TEXT")
def search(screen: MainScreen, query: str) -> Outcome:
    from muretai_tui.ui.dialogs.search import search

    return search(screen.session, query)


@group.action("search-here", "Search this conversation", takes="TEXT")
def search_here(screen: MainScreen, query: str) -> Outcome:
    from muretai_tui.ui.dialogs.search import search

    return search(screen.session, query, screen.need_conversation().key)


@group.action("mentions", "Every turn that mentions you")
def mentions(screen: MainScreen, _: str) -> Outcome:
    from muretai_tui.ui.dialogs.search import show_mentions

    return show_mentions(screen.session)


@group.action("waiting", "Everything that needs a decision", "f2")
def waiting(screen: MainScreen, _: str) -> Outcome:
    from muretai_tui.ui.waiting.dialog import show_waiting

    return show_waiting(screen.session, screen.keymap)


@group.action("decided", "What was decided: by whom, when and why", takes="TEXT")
async def decided(screen: MainScreen, query: str) -> None:
    from muretai_tui.ui.waiting.decided import choose_decided

    if proposal := await choose_decided(screen.session, query):
        screen.open(proposal.conversation, proposal.seq)


@group.action("read-all", "Mark everything read")
def read_all(screen: MainScreen, _: str) -> Outcome:
    return screen.reading.mark_all()
