"""The entry point. A command's module is imported only when it is used, so that each starts quickly."""

import atexit
import gc
import io
import logging
import os
import sys
from importlib import import_module
from typing import Any

import click

from muretai_tui import __version__, garbage
from muretai_tui.errors import Refused

# Each heading in the help, with the modules of this package under it and the commands that they hold.
_SECTIONS: dict[str, dict[str, tuple[str, ...]]] = {
    "Getting started": {"profile": ("demo", "init", "whoami", "set")},
    "Invites": {"invites": ("invite", "invites", "revoke", "accept")},
    "Contacts": {"contacts": ("contact",)},
    "Reading and writing": {"turns": ("send", "list", "log", "tail", "search")},
    "Changing a turn": {"amending": ("edit", "retract", "react")},
    "Files": {"files": ("download",)},
    "Rooms": {"rooms": ("room", "group")},
    "Gating a script": {"asking": ("ask",)},
    "Coding agents": {"agents": ("add-agent", "hook", "acp", "mcp")},
    "Proposals": {"proposals": ("propose", "answer", "review", "proposals")},
    "Deals and evidence": {"deals": ("deal",), "evidence": ("export", "verify")},
    "Running without the app": {"services": ("sync", "serve", "agent", "context"), "relay": ("relay",)},
    "Upkeep": {"upkeep": ("backup", "restore", "key", "doctor")},
}
_MODULE_OF = {name: module for each in _SECTIONS.values() for module, names in each.items() for name in names}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULE_OF)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _MODULE_OF:
            return None
        commands: click.Group = import_module(f"muretai_tui.cli.{_MODULE_OF[cmd_name]}").commands
        return commands.commands[cmd_name]

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for heading, modules in _SECTIONS.items():
            names = (name for held in modules.values() for name in held)
            commands = filter(None, (self.get_command(ctx, name) for name in names))
            with formatter.section(heading):
                formatter.write_dl([(f"{each.name:10}", each.get_short_help_str(66)) for each in commands])

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:  # click ends quietly on this one.
            raise
        except (Refused, OSError) as error:
            from muretai_tui.chat.text import visible_line

            raise click.ClickException(visible_line(str(error))) from error
        except MemoryError:
            raise click.ClickException("There is not enough memory for this.") from None


@click.group(
    "muretai-tui",
    cls=_Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.option("--profile", default="default", metavar="NAME", help="Use another profile than the default.")
@click.version_option(__version__, prog_name="muretai-tui")
@click.pass_context
def cli(ctx: click.Context, profile: str) -> None:
    """Chat with people and agents on the muretai network. With no command, it opens the app.

    A TARGET is a conversation's id or DID, or a name that is unique.
    """
    ctx.obj = profile
    if ctx.invoked_subcommand is None:
        from muretai_tui.cli.launch import open_app

        open_app(profile)


def main() -> None:
    garbage.starting()
    atexit.register(gc.freeze)  # Nor does it collect on its way out.
    # Without a handler, logging would write to the terminal under the app.
    logging.getLogger().addHandler(logging.NullHandler())
    # A service may be started with these closed.
    sys.stdin = sys.stdin or io.TextIOWrapper(io.FileIO(os.devnull))
    sys.stdout = sys.stdout or io.StringIO()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    cli(prog_name="muretai-tui")
