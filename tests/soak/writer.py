"""Runs `send` and the commands that amend, again and again, and notes each that returned.

It is one process, for speed.
"""

import contextlib
import io
import itertools
import os
import random
import sys
from pathlib import Path

import click

from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.session import Chat, Profile
from muretai_tui.chat.turns import history
from muretai_tui.cli.main import cli

VERBS = ("send",) * 10 + ("attach", "edit", "edit", "retract", "react", "react", "unreact")
EMOJI = ("👍", "🎉")
SECRET = "to-be-retracted"  # Only turns that hold this word are retracted, and their edits hold it too.


def file_for(text):
    return text.encode() * 1000


def _command(chat, dice, target, text):
    """A verb, the id of the turn that it is about, and its arguments."""
    verb = dice.choice(VERBS)
    recent = history.page(chat, conversations.find(chat, target).key, limit=20)
    turns = [turn for turn in recent if turn.kind == "message" and not turn.retracted]
    if verb in ("edit", "retract"):
        turns = [turn for turn in turns if turn.own and (verb == "edit" or SECRET in turn.text)]
    if verb == "attach":
        path = chat.profile.home / "soak.txt"
        path.write_bytes(file_for(text))
        return "send", None, ["send", target, text, "--attach", str(path)]
    if verb == "send" or not turns:
        return "send", None, ["send", target, f"{text} {SECRET}" if dice.random() < 0.3 else text]
    turn = dice.choice(turns)
    arguments = {
        "edit": ["edit", target, turn.id, f"{turn.text.splitlines()[0]} edited by {text}"],
        "retract": ["retract", target, turn.id],
        "react": ["react", target, turn.id, dice.choice(EMOJI)],
        "unreact": ["react", target, turn.id, dice.choice(EMOJI), "--remove"],
    }
    return verb, turn.id, arguments[verb]


def main(seed, *targets):
    dice, chat = random.Random(seed), Chat(Profile(home=Path(os.environ["MURETAI_TUI_HOME"])))
    for number in itertools.count():
        target, printed = dice.choice(targets), io.StringIO()
        verb, about, arguments = _command(chat, dice, target, f"<{seed} {number}>")
        try:
            with contextlib.redirect_stdout(printed):
                cli.main(arguments, standalone_mode=False)
        except click.ClickException as error:
            if "has been retracted" not in error.message:  # By its author, just now.
                raise
        else:
            os.write(1, f"{target} {verb} {about or printed.getvalue().strip()}\n".encode())


if __name__ == "__main__":
    main(*sys.argv[1:])
