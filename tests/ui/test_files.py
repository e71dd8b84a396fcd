import platformdirs

from muretai_tui.chat.turns import amending, writing
from muretai_tui.ui.dialogs import file_view
from tests.chat.files.sharing import attach, fetch, file_turn
from tests.ui.driver import running

DIFF = b"--- a/x.py\r\n+++ b/x.py\r\n@@ -1 +1 @@\r\n-old\r\n+[bold]new\x1b\r\n"


async def test_attach_sends_a_captioned_reply_and_gives_a_bad_path_back(world, tmp_path):
    ann, bob = world.person("ann"), world.person("bob")
    question = writing.send(bob, world.befriend(ann, bob)[1], "Where is it?")
    world.settle()
    (tmp_path / "my notes.txt").write_text("notes")
    async with running(ann) as app:
        await app.press("up", "r")
        await app.command("/attach missing.txt")
        await app.told("missing.txt cannot be read")
        assert app.draft == "/attach missing.txt"
        app.main.composer.set_draft("")
        await app.command("/attach")
        await app.until(lambda: app.draft == "/attach ")
        await app.paste(f"'{tmp_path}/my notes.txt' ")
        await app.command("here")
        await app.until(lambda: app.main.pane.rows[-1].turn.delivery == "sent")
        await app.sync(bob)
    turn = file_turn(bob, "ann")
    assert (turn.body, turn.reply_to, fetch(bob, "ann")) == ("here", question.id, b"notes")


async def test_a_file_is_saved_or_read_on_request(world, tmp_path, monkeypatch):
    monkeypatch.setattr(platformdirs, "user_downloads_path", lambda: tmp_path / "Downloads")
    monkeypatch.setattr(file_view, "_MOST_LINES", 5)
    ann, bob = world.person("ann"), world.person("bob")
    world.befriend(ann, bob)
    attach(bob, "ann")
    diff = attach(bob, "ann", data=DIFF + b"more\r\n", name="fix.diff")
    world.settle()
    async with running(ann) as app:
        await app.press("up", "S")
        await app.told(f"Saved as {tmp_path}/Downloads/fix.diff")
        await app.press("escape")
        await app.type("/save ")
        await app.paste(f"{tmp_path}/my\\ copy")
        await app.press("enter")
        await app.told(f"Saved as {tmp_path}/my copy")
        assert (tmp_path / "my copy").read_bytes().startswith(DIFF)
        await app.press("V")
        await app.sees("1 file", "+[bold]new␛", "only the start")
        amending.retract(bob, diff.seq)
        await app.sync(bob)
        await app.until(lambda: not app.in_dialog)
        await app.press("escape")
        await app.command("/view")
        await app.told("notes.bin is binary")


async def test_a_log_is_read_without_its_colour_codes(world):
    ann, bob = world.person("ann"), world.person("bob")
    world.befriend(ann, bob)
    attach(bob, "ann", data=b"\x1b[31mFAILED\x1b[0m test_x\n", name="build.log")
    world.settle()
    async with running(ann) as app:
        await app.press("up", "V")
        await app.sees("FAILED test_x", "colour codes are left out")
