"""Rules of the design that the import contracts cannot state."""

import ast
from functools import cache
from pathlib import Path

from textual.app import App
from textual.screen import Screen
from textual.widgets import Input, OptionList, TextArea

SOURCE = Path(__file__).parents[1] / "muretai_tui"
TEXTUALS = {name for cls in (App, Screen, Input, OptionList, TextArea) for name in dir(cls)}


@cache
def nodes_of(path):
    return list(ast.walk(ast.parse(path.read_text("utf-8"))))


def nodes(*folders):
    for folder in folders:
        for path in sorted((SOURCE / folder).rglob("*.py")):
            file = path.relative_to(SOURCE).as_posix()
            yield from ((file, node) for node in nodes_of(path))


def files_using(attributes, *folders):
    return {
        file for file, node in nodes(*folders) if isinstance(node, ast.Attribute) and node.attr in attributes
    }


def test_nothing_above_chat_touches_the_database_or_the_runtime():
    assert files_using({"db", "runtime", "_network"}, "cli", "ui", "agents", "demo") == set()


def test_only_the_table_changes_a_conversations_state():
    assert files_using({"set_state"}, ".") == {"chat/conversations/life.py"}


def test_only_the_parser_decides_what_kind_a_turn_is():
    kinds = {"PlainText", "ProposalStep", "BrokenStep", "DealMessage", "Amendment", "SharedFile", "Unknown"}
    calls = ((file, node.func) for file, node in nodes(".") if isinstance(node, ast.Call))
    assert {file for file, called in calls if getattr(called, "id", "") in kinds} == {
        "wire/content/parser.py"
    }


def is_private(name):
    return name.startswith("_") and not name.endswith("__")


def uses_a_private_name(node):
    match node:
        case ast.ImportFrom(module=module):
            return any(map(is_private, module.split(".")))
        case ast.Attribute(value=owner):
            return is_private(node.attr) and ast.unparse(owner) != "self"
        case ast.ClassDef(bases=[_, *_]):
            methods = (each.name for each in node.body if hasattr(each, "name"))
            return any(is_private(name) and name in TEXTUALS for name in methods)
    return False


def test_only_compat_uses_textuals_private_names():
    assert {file for file, node in nodes("ui") if uses_a_private_name(node)} == {"ui/compat.py"}


def test_only_compat_uses_uvicorns_undocumented_names():
    assert files_using({"server_state", "servers", "Server"}, "relay") == {"relay/compat.py"}
