"""Writing a draft in the user's own editor."""

import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from textual.app import App, SuspendNotSupported

from muretai_tui.errors import Refused


def edit(app: App[Any], draft: str) -> str:
    editor = os.environ.get("VISUAL") or os.environ.get("EDITOR")
    if not editor:
        raise Refused("Set $EDITOR to the editor that you want, such as nano.")
    with tempfile.TemporaryDirectory(prefix="muretai-") as folder:
        path = Path(folder, "draft.md")
        path.write_text(draft, encoding="utf-8")
        try:
            # Textual does not come back from a suspension that ends in an exception.
            with app.suspend():
                problem = _run(editor, path)
        except SuspendNotSupported:
            problem = "cannot run in this terminal"
        if problem:
            raise Refused(f"{editor} {problem}. The draft is as it was.")
        return path.read_text(encoding="utf-8-sig", errors="replace").rstrip("\n")


def _words(editor: str) -> list[str]:
    if sys.platform != "win32":
        return shlex.split(editor)
    # A backslash is part of a path there, and a path alone is seldom quoted, even with spaces in it.
    reader = shlex.shlex(f'"{editor}"' if shutil.which(editor) else editor, posix=True)
    reader.whitespace_split, reader.commenters, reader.escape, reader.quotes = True, "", "", '"'
    program, *options = reader
    return [shutil.which(program) or program, *options]  # Only `which` finds code.cmd by the name code.


def _run(editor: str, path: Path) -> str | None:
    """Runs the editor, and returns what went wrong, if anything did."""
    try:
        status = subprocess.call([*_words(editor), str(path)])
    except (OSError, ValueError) as error:
        return f"did not start ({error})"
    if status:
        return f"ended with status {status}"
    return None if path.exists() else "removed the file"
