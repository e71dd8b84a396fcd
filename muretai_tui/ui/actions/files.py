"""Actions on files."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from muretai_tui.chat.agents.badges import with_mention
from muretai_tui.chat.files import receiving, sending, typed
from muretai_tui.chat.model import Turn
from muretai_tui.errors import Refused
from muretai_tui.ui.actions.asking import may_send
from muretai_tui.ui.actions.group import ActionGroup
from muretai_tui.ui.screen import MainScreen
from muretai_tui.ui.timeline.extras import Selection

group = ActionGroup("Files")

_TOAST = "file"
_NEEDS = "a turn with a file"


@group.action("attach", "Send a file; words after its path are its caption", takes="PATH [CAPTION]")
async def attach(screen: MainScreen, argument: str) -> None:
    key = screen.need_conversation().key
    if not argument:
        if screen.composer.text:
            raise Refused("Start the draft with /attach PATH. The words after the path are its caption.")
        screen.to_composer()
        screen.composer.write("/attach ")
        return
    parent, agent = screen.replies.parent, screen.replies.agent
    path, caption = await asyncio.to_thread(typed.path_and_caption, argument)
    file = await asyncio.to_thread(sending.seal, path)
    if not await may_send(screen, f"{caption}\n{file.start}"):
        screen.composer.add_to_draft(key, f"/attach {argument}")
        return
    if agent:  # Only a signed mention prompts it.
        caption = with_mention(caption, agent).rstrip()
    screen.sent(await screen.session.run(sending.send, key, file, caption, parent.id if parent else None))


def _has_file(screen: MainScreen, turn: Turn) -> bool:
    return turn.file is not None


@contextmanager
def _fetching(screen: MainScreen, turn: Turn) -> Iterator[None]:
    screen.session.tell(f"Fetching {receiving.file_of(turn).name}", about=_TOAST)
    try:
        yield
    finally:
        screen.session.withdraw(_TOAST)


@group.turn_action(
    "save",
    "Save the file in the downloads folder, or at PATH",
    "S",
    fits=_has_file,
    needs=_NEEDS,
    takes="PATH",
)
async def save(screen: MainScreen, selection: Selection, argument: str) -> None:
    turn = selection.turn
    place = typed.path_in(argument) if argument else str(receiving.downloads_folder())
    with _fetching(screen, turn):
        path = await screen.session.ask(lambda client: client.download(turn, place))
    screen.session.tell(f"Saved as {path.absolute()}\n{receiving.caution(turn)}".strip(), about=_TOAST)


@group.turn_action("view", "Open a text file or a diff in the reader", "V", fits=_has_file, needs=_NEEDS)
async def view(screen: MainScreen, selection: Selection, _: str) -> None:
    from muretai_tui.ui.dialogs.file_view import view_file

    turn = selection.turn
    with _fetching(screen, turn):
        data = await screen.session.ask(lambda client: client.fetch_file(turn.seq))
    await view_file(screen.session, turn, data)
