"""Writing a draft in the user's own editor."""

import os
import shlex
import subprocess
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
        return path.read_text(encoding="utf-8", errors="replace").rstrip("\n")


def _run(editor: str, path: Path) -> str | None:
    """Runs the editor, and returns what went wrong, if anything did."""
    try:
        status = subprocess.call([*shlex.split(editor), str(path)])
    except (OSError, ValueError) as error:
        return f"did not start ({error})"
    if status:
        return f"ended with status {status}"
    return None if path.exists() else "removed the file"
