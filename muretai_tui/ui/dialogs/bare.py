"""Text shown with nothing round it, for terminals that have no way to the clipboard."""

import contextlib

import click
from textual.app import SuspendNotSupported

from muretai_tui.chat.text import visible_line
from muretai_tui.errors import Refused
from muretai_tui.ui.session import Session


def show_bare(session: Session, text: str) -> None:
    """Prints text outside the app's screen, where the terminal wraps it and the mouse can select it."""
    try:
        with session.app.suspend(), contextlib.suppress(KeyboardInterrupt, EOFError):
            click.echo(f"\n{visible_line(text)}\n\nSelect and copy the text above, then press any key.")
            click.getchar()
    except SuspendNotSupported as error:
        raise Refused("This terminal cannot show it outside the app. Press y to copy it.") from error
