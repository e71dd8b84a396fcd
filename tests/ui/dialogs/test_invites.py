import base64
import contextlib
import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import click
import pytest

from muretai_tui import clock
from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.invites import invites
from muretai_tui.chat.rooms import rooms
from muretai_tui.wire import rpc
from muretai_tui.wire.card import sign_card
from muretai_tui.wire.invite import find_card, make_link, read_invite
from muretai_tui.wire.roomtype import NAMED_TYPES
from muretai_tui.wire.signed import sign
from tests.ui.dialogs.reading import closed, dialog_text, reads, synced_until
from tests.ui.driver import running
from tests.world import accept, identity_of, key_of


async def test_an_invite_is_made_copied_shown_bare_and_works(world, clipboard, monkeypatch):
    ann, bob = world.person("ann"), world.person("bob")
    printed = []
    monkeypatch.setattr(click, "echo", printed.append)
    monkeypatch.setattr(click, "getchar", lambda: "x")
    async with running(ann, (80, 24)) as app:
        await app.command("/invite")
        await reads(app, "Invite someone")
        await app.press("x", "enter")
        await reads(app, "Give the uses as a whole number")
        await app.press("ctrl+u", "3", "tab", *"soon")
        await reads(app, "is not a length of time")
        await app.press("ctrl+u", *"2h", "enter")
        await reads(app, "Good for 3 uses")
        await app.press("b")
        await reads(app, "This terminal cannot show it outside the app")
        app.app.suspend = contextlib.nullcontext
        await app.click("show bare")
        await app.click("copy and close")
        await closed(app)
        (link,) = await app.until(lambda: clipboard)
        assert link == app.app.clipboard
        assert link in printed[0].split("\n")
        assert read_invite(find_card(link), clock.now()).expires - clock.now() < 2 * 3600 + 1
        accept(bob, link)
        await app.sync(bob)
        await app.sees("bob")


async def test_a_pasted_room_invite_is_previewed_and_joined_only_on_enter(world):
    ann, bob = world.person("ann"), world.person("bob")
    room = world.room("vault", bob, room_type=NAMED_TYPES["secret"], topic="Plans")
    link = rooms.own_invite(bob, key_of(bob, room))
    async with running(ann) as app:
        await app.paste(f"Come along: <{link[:90]}\r\n{link[90:]}> see you")
        await reads(app, "#vault is a room", "Plans", "The host cannot read", room)
        await app.press("escape")
        await closed(app)
        assert conversations.listing(ann) == []
        await app.press("ctrl+g")
        await reads(app, "#vault is a room")
        await app.click("enter join")
        await closed(app)
        await synced_until(app, [bob], lambda: conversations.find(ann, room).status == "active")
        await app.sees("2 members")


async def test_each_bad_invite_says_what_is_wrong_and_the_next_paste_replaces_it(world):
    ann, bob, cy = (world.person(name) for name in ("ann", "bob", "cy"))
    link = invites.create(bob)
    accept(cy, link)
    world.settle(cy, bob)
    changed = json.dumps(find_card(link) | {"name": "bank"}).encode()
    bad = {
        "expired": make_link(bob.identity, "bob", world.url, "nonce", int(clock.now()) - 60),
        "forged": "agent://invite?d=" + base64.urlsafe_b64encode(changed).decode(),
        "cut short": link[:-40],
        "your own invite": invites.create(ann),
    }
    async with running(ann) as app:
        await app.press("ctrl+g")
        await reads(app, "Accept an invite")
        await app.command("hello there")
        await reads(app, "neither an invite nor")
        for fault, pasted in bad.items():
            await app.paste(pasted)
            await reads(app, fault)
        assert conversations.listing(ann) == []
        await app.paste(link)
        await reads(app, "bob invites you")
        await app.press("enter")
        await synced_until(app, [bob], lambda: "This invite is spent" in app.text())


async def test_an_admin_gets_an_invite_from_a_host_on_another_machine(world, clipboard):
    ann, bob = world.person("ann"), world.person("bob")
    room = world.room("launch", bob, ann)
    rooms.set_role(bob, key_of(bob, room), ann.me, "admin")
    world.settle()
    async with running(ann) as app:
        await app.press("f3", "i")
        await reads(app, "Invite to #launch")
        await app.press("enter")
        await synced_until(app, [bob], lambda: "agent://invite" in dialog_text(app))
        await app.press("y")
        (link,) = await app.until(lambda: clipboard)
    assert read_invite(find_card(link), clock.now()).did == room


class _Door(BaseHTTPRequestHandler):
    identity = identity_of("shop")

    def do_GET(self):
        url = f"http://127.0.0.1:{self.server.server_port}"
        card = {"did": self.identity.did, "name": "Shop", "url": url, "agentEntry": {"open_door": True}}
        found = self.path == "/.well-known/agent-card.sig.json"
        self._send(
            json.dumps(sign_card(self.identity, card, int(clock.now()))).encode(), 200 if found else 404
        )

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        asked = body["params"]["message"]
        answer = sign(
            self.identity,
            asked["metadata"]["from"],
            "We open at nine.",
            clock.now(),
            context_id=asked["contextId"],
        )
        message = rpc.write_message(answer, rpc.Hints(asked["messageId"]), "agent")
        self._send(rpc.result_response(body["id"], message), 200)

    def _send(self, body, status):
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def door():
    with HTTPServer(("127.0.0.1", 0), _Door) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


async def test_a_pasted_door_opens_a_conversation_with_verified_replies(world, door):
    async with running(world.person("ann")) as app:
        await app.press("ctrl+g")
        await reads(app, "Accept an invite")
        await app.paste(door + "/elsewhere")
        await reads(app, "has no door")
        await app.paste(door)
        await reads(app, "Shop is a web site's agent", _Door.identity.did)
        await app.press("enter")
        await closed(app)
        await app.command("When do you open?")
        await app.sees("We open at nine.")
        assert any("✓" in line and "Shop" in line for line in app.lines())
