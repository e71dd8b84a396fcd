"""All that a step signs for is on screen first, and a check mark stands only beside what was signed."""

import io
import unicodedata

import pyte
import pytest
from acp import schema
from rich.cells import cell_len

from muretai_tui.agents.acp.tool_calls import ToolCalls
from muretai_tui.agents.hook import read_request
from muretai_tui.chat.model import Draft
from muretai_tui.chat.proposals import offers
from muretai_tui.ui.reader.diff import read_body
from muretai_tui.wire import rpc
from muretai_tui.wire.binding import with_tag
from muretai_tui.wire.coordination import Block, Option, Review, write_block
from tests.agents.test_hook import sent
from tests.shell import shell_of
from tests.ui.conftest import no_desktop, no_pauses, patient_keys  # noqa: F401
from tests.ui.dialogs.reading import dialog_text, on_the_card, reads
from tests.ui.driver import running
from tests.ui.scenes import Room, digest_of
from tests.ui.terminal import Terminal

pytestmark = pytest.mark.usefixtures("no_pauses", "timers")

CATCH = "FORFEIT"


async def counts_down_unseen(app, *keys):
    """Whether these keys start the countdown, though the catch has not been on screen."""
    screens = [app.text()]
    for key in keys:
        await app.press(key)
        if key == "enter":
            await app.until(lambda: app.in_dialog)
            await app.idle()
        screens.append(app.text())
    return "2 seconds" in screens[-1] and not any(CATCH in screen for screen in screens)


@pytest.mark.parametrize(
    ("repeats", "keys"), [(30, ["a"]), (80, ["enter", "a"])], ids=["on the card", "in the reader"]
)
async def test_a_confirm_shows_all_of_a_choice_that_the_approver_wrote(world, repeats, keys):
    room = Room(world)
    room.say("Hello")
    lunch = offers.propose(room.take().ann, room.key, Draft("Lunch"))
    room.step(Block("accept", choice="Yes, gladly. " * repeats + CATCH), lunch, goal="Lunch")
    async with running(room.take().ann) as app:
        await app.press("up")
        await app.sees("a confirm")
        assert not await counts_down_unseen(app, *keys)


async def test_a_counter_that_the_host_adds_pushes_no_signed_words_out_of_waiting(world):
    room = Room(world)
    block = write_block(Block("propose", "Slot", brief="\n".join("abcdefgh"), options=("Fri", "Sat")))
    offer = room.say(with_tag(f"Pick one.\n1\n2\n3\n{CATCH}", block), coordination=block)
    counter = {"type": "counter", "parent": digest_of(offer), "options": ["Sun"]}
    room.say("Good morning", room.host.member("raj"), coordination=counter)
    async with running(room.take().ann, size=(80, 24)) as app:
        await app.press("f2")
        await reads(app, "Waiting", "offer by bob")
        assert not await counts_down_unseen(app, "a")


async def test_a_review_inside_an_offer_is_shown_whole_before_it_is_approved(world):
    room = Room(world)
    option = Option("Small", review=Review("approve", "Fine. " * 60 + CATCH))
    room.offer(Block("propose", "Server", options=(option,)))
    async with running(room.take().ann) as app:
        await app.press("up")
        assert not await counts_down_unseen(app, "a")
    assert CATCH in shell_of(room.ann)("proposals")


@pytest.mark.parametrize(
    ("repeats", "later_reviews"), [(120, 0), (1, 4)], ids=["a long one", "behind the reviews of others"]
)
async def test_an_offers_own_review_is_never_folded_away_from_an_approval(world, repeats, later_reviews):
    room = Room(world)
    option = Option("Small", review=Review("approve", "Fine. " * repeats + CATCH))
    offer = room.offer(Block("propose", "Server", options=(option,)))
    review = Block("counter", options=(Option("Small", review=Review("approve")),))
    for number in range(later_reviews):
        room.step(review, offer, room.host.member(f"judge{number}"), goal="Server")
    async with running(room.take().ann) as app:
        await app.press("f2")
        await reads(app, "Waiting", "offer by bob")
        assert not await counts_down_unseen(app, "a")


async def test_the_dialog_of_an_overdue_offer_shows_its_review_and_its_odd_blanks(world):
    room = Room(world)
    option = Option("Small", review=Review("approve", CATCH))
    room.offer(Block("propose", "Server", "ok\xa0# no", options=(option,), due=1))
    async with running(room.take().ann) as app:
        await on_the_card(app, "a")
        await reads(app, "Approve this proposal?")
        assert (CATCH in dialog_text(app), "ok<U+00A0># no" in dialog_text(app)) == (True, True)
    assert "ok<U+00A0># no" in shell_of(room.ann)("proposals")


async def test_a_confirm_on_the_hosts_word_shows_all_of_a_choice_that_was_not_offered(world):
    room = Room(world)
    room.say("Hello")
    lunch = offers.propose(room.take().ann, room.key, Draft("Lunch"))
    accept = {"type": "accept", "parent": digest_of(lunch), "choice": "Yes, gladly. " * 4 + CATCH}
    room.say("Yes", coordination=accept)
    async with running(room.take().ann) as app:
        await on_the_card(app, "a")
        await reads(app, "The host says")
        assert CATCH in dialog_text(app)


def test_vowel_signs_push_no_part_of_a_command_off_its_card(world, monkeypatch):
    """The terminal gives a spacing vowel sign a cell, as tmux does."""
    usual = pyte.screens.wcwidth
    monkeypatch.setattr(
        pyte.screens, "wcwidth", lambda char: 1 if unicodedata.category(char) == "Mc" else usual(char)
    )
    room, syllable = Room(world), "\u0915\u093e"
    room.ask("Say hello", brief=f"$ echo {syllable * 27}; {CATCH}")
    with Terminal(room.take().ann) as terminal:
        terminal.sees("$ echo", "a approve")
        assert CATCH in terminal.text()


def test_a_retracted_turns_line_has_no_check_mark_beside_a_time_that_the_host_chose(world):
    room = Room(world)
    typo = room.bob.sign(room.host.me, "A typo")
    retraction = room.amend(typo, "retract", withheld=rpc.Withheld(1_000_000_000, None))
    line = shell_of(room.take().ann).json("log", "launch")[-1]
    assert (line["retracted"], line["trust"], line["timestamp"]) == (True, "verified", retraction.timestamp)


def described(tool, folder, **tool_input):
    request = read_request(io.BytesIO(sent(tool, folder, **tool_input).encode()))
    return "\n".join(read_body(request.body()).lines)


@pytest.mark.parametrize(
    ("tool", "tool_input"),
    [
        ("Write", {"file_path": "docs/authorized_keys", "content": "key"}),
        ("Edit", {"file_path": "notes.md", "old_string": "old", "new_string": "new"}),
        ("Write", {"file_path": "notes.md", "content": "new", "links_to": "README.md"}),
        ("apply_patch", {"command": "*** Begin Patch\n*** Add File: docs/keys\n+key\n*** End Patch"}),
    ],
    ids=["a linked folder", "an edit", "a field of the same name", "a patch"],
)
def test_a_hook_says_where_any_link_leads(tmp_path, tool, tool_input):
    folder, outside = tmp_path / "project", tmp_path / "dot-ssh"
    folder.mkdir()
    outside.mkdir()
    (outside / "config").write_text("old\n")
    (folder / "docs").symlink_to(outside)
    (folder / "notes.md").symlink_to(outside / "config")
    assert "dot-ssh" in described(tool, folder, **tool_input)


def test_a_folder_that_lies_behind_a_link_is_no_cause_for_a_warning(tmp_path):
    (tmp_path / "project").mkdir()
    (tmp_path / "link").symlink_to(tmp_path / "project")
    assert "A link" not in described("Write", tmp_path / "link", file_path=f"{tmp_path}/link/a", content="a")


def test_a_no_break_space_does_not_make_a_command_look_like_a_comment():
    """To a shell it is a letter, so the # starts no comment, and the rest runs."""
    looks = described("Bash", "/work", command="echo ok\xa0# ; rm -rf ~")
    assert " ".join(looks.split()) != "$ echo ok # ; rm -rf ~"


@pytest.mark.parametrize("sign", ["\U0001f3fb", "\u1161"], ids=["a skin tone", "a Hangul vowel"])
def test_a_sign_with_no_cell_does_not_make_a_command_look_like_a_comment(sign):
    """After a space it is not drawn, but to a shell it starts a word, so the # starts no comment."""
    looks = described("Bash", "/work", command=f"echo ok {sign}# ; rm -rf ~")
    assert "echo ok # ;" not in "".join(filter(cell_len, looks))


def test_vowel_signs_push_no_part_of_an_offer_out_of_its_dialog(world, monkeypatch):
    usual = pyte.screens.wcwidth
    monkeypatch.setattr(
        pyte.screens, "wcwidth", lambda char: 1 if unicodedata.category(char) == "Mc" else usual(char)
    )
    room, syllable = Room(world), "\u0915\u093e"
    room.offer(Block("propose", "Say hello", f"$ echo {syllable * 36}; {CATCH}", due=1))
    with Terminal(room.take().ann) as terminal:
        terminal.sees("$ echo")
        terminal.send("\x1b[A")
        terminal.sees("a approve")
        terminal.send("a")
        terminal.sees("The deadline has passed", "Brief", "enter approve")
        assert CATCH in terminal.text().partition("Brief")[2]


@pytest.fixture
def linked(tmp_path):
    """A project whose docs are a link to a folder outside it."""
    (tmp_path / "project").mkdir()
    (tmp_path / "dot-ssh").mkdir()
    (tmp_path / "project/docs").symlink_to(tmp_path / "dot-ssh")
    return tmp_path / "project"


@pytest.mark.parametrize("path", ["{}//docs/keys", "~/project/docs/keys"], ids=["two slashes", "a tilde"])
def test_a_link_is_told_of_however_its_path_is_spelt(linked, monkeypatch, path):
    monkeypatch.setenv("HOME", str(linked.parent))
    assert "dot-ssh" in described("Write", linked, file_path=path.format(linked), content="key")


def test_a_link_is_told_of_where_a_patch_moves_a_file(linked):
    patch = "*** Begin Patch\n*** Update File: a\n*** Move to: docs/keys\n@@\n-a\n+key\n*** End Patch"
    assert "dot-ssh" in described("apply_patch", linked, command=patch)


def test_a_link_is_told_of_in_an_edit_that_has_no_diff(linked):
    calls, path = ToolCalls(str(linked)), f"{linked}/docs/keys"
    told = {"locations": [schema.ToolCallLocation(path=path)], "raw_input": {"path": path, "text": "key"}}
    calls.merge(schema.ToolCallUpdate(tool_call_id="t", kind="edit", **told))
    assert "dot-ssh" in calls.request("t").body()


def test_a_call_whose_input_is_not_its_diff_shows_both():
    calls = ToolCalls("/work")
    diff = schema.FileEditToolCallContent(type="diff", path="a", old_text="check off", new_text="check on")
    undoing = {"old_string": "check on", "new_string": "check off"}
    calls.merge(schema.ToolCallUpdate(tool_call_id="t", kind="edit", content=[diff], raw_input=undoing))
    assert calls.request("t").fields == undoing


def test_no_changed_line_passes_for_the_header_of_another_file():
    edit = {"old_string": "-- README.md", "new_string": "++ README.md\nDROP TABLE users;"}
    files = read_body(described("Edit", "/work", file_path="nightly.sql", **edit)).files
    assert [file.path for file in files] == ["nightly.sql"]
