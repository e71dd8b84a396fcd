"""Writes the SVGs in this folder: python screenshots/make.py

They show the real app, worked by key presses, with signed and sealed mail through a relay on loopback.
The clock, the keys and the relay's port are fixed, so an unchanged app gives unchanged files.
"""

# ruff: noqa: E402
import asyncio
import os
import sys
import tempfile
import time
from datetime import datetime
from pathlib import Path
from unittest import mock

FOLDER = Path(__file__).resolve().parent
sys.path.insert(0, str(FOLDER.parent))

from muretai_tui import clock
from muretai_tui.chat.conversations import contacts, conversations
from muretai_tui.chat.deals import deals
from muretai_tui.chat.rooms import rooms
from muretai_tui.chat.turns import writing
from muretai_tui.relay.settings import Settings
from muretai_tui.wire import rpc
from muretai_tui.wire.coordination import Block, Option, Review
from muretai_tui.wire.roomtype import NAMED_TYPES, RoomInfo, RoomType
from muretai_tui.wire.shared_file import FileRef, with_file
from tests.ui.driver import running
from tests.ui.scenes import Room
from tests.world import Foreigner, World, accept, key_of

PORT = 18765
SIZE = (112, 34)
WIDE_SIZE = (160, 36)
ASK_SIZE = (150, 31)

PRINTERS = (
    Option(
        "north",
        "Northside Print",
        "Two streets away, so we can check a proof",
        {"price": "€420", "ready": "3 days", "stock": "170 g matte"},
        ("https://north.example/81",),
        Review("approve", "Their last run was flawless", 5),
    ),
    Option(
        "ink",
        "InkWorks",
        "The cheapest, but it comes by post",
        {"price": "€310", "ready": "6 days", "stock": "135 g gloss"},
        ("https://ink.example/q/7",),
        Review("unsure", "Tight for Friday", 3),
    ),
    Option("rapid", "Rapid Press", "Overnight, at a price", {"price": "€590", "ready": "1 day"}),
)

NUMBERS = """## The numbers
| Item | Planned | Quoted |
|---|--:|--:|
| Venue | 600 | **540** |
| Posters | 400 | 420 |

```diff
-catering = 300
+catering = 240
```
- Both quotes hold until Friday.
- The rest is unchanged."""

DIFF = """A job that fails is lost today. This tries it three times.
--- a/app/queue.py
+++ b/app/queue.py
@@ -10,2 +10,5 @@ class Queue:
     def pop(self):
-        return self.redis.blpop("jobs")
+        job = self.db.execute(NEXT_JOB).fetchone()
+        if job is None:
+            return None
+        return Job(**job, attempts_left=self.retries)
--- a/app/settings.py
+++ b/app/settings.py
@@ -3,2 +3,2 @@
 QUEUE = "jobs"
-RETRIES = 0
+RETRIES = 3"""


class Stage:
    """Ann's morning. The hosts of her rooms, and their other members, say what the script says."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.now = datetime(2031, 3, 25, 9, 2).timestamp()
        clock.now = lambda: self.now
        self.ann = world.person("ann")
        self.launch = Room(world, "launch", self.ann)
        self.posters = Room(world, "posters", self.ann)
        self.planner, self.reviewer, self.courier = map(
            self.launch.host.member, ("planner", "reviewer", "courier")
        )
        self.launch.host.notice(self.ann, "The roster has changed.")
        self.buyer = self.posters.host.member("buyer")
        self.deploys = Room(world, "deploys", self.ann)
        self.raj, self.ci, self.coder = map(self.deploys.host.member, ("raj", "ci", "coder"))
        self.deploys.host.notice(self.ann, "The roster has changed.")

    async def minutes_pass(self, app, minutes: int) -> None:
        self.now += 60 * minutes
        # The app takes the jump for a sleep, and would put what is said during one under a "new" line.
        await app.until(lambda: app.session.engine.connection.live_since == self.now)

    def elsewhere(self) -> None:
        """What fills the conversation list and Waiting."""
        world, ann = self.world, self.ann
        studio, mira, scout = map(world.person, ("studio", "mira", "scout"))
        world.befriend(ann, studio)
        design = world.room("design", ann, room_type=RoomType(join="request"))
        key = key_of(ann, design)
        for guest in (scout, mira):
            accept(guest, rooms.own_invite(ann, key))
        world.settle()
        rooms.admit(ann, key, scout.me)
        world.settle()
        deals.offer(studio, key_of(studio, ann.me), "A launch film of 60 seconds, by 4 April, for €1,800")
        writing.send(scout, contacts.start(scout, ann.me), "I found three venues. May I send them?")
        bundle = Block(
            "propose",
            "Pick a print shop for the launch posters",
            "200 posters, A2, needed by Friday week.",
            PRINTERS,
            "north",
            due=int(self.now) + 4 * 3600,
            on_timeout="hold",
        )
        self.posters.say("The artwork is final. Who prints it?")
        self.posters.offer(bundle, self.buyer, mentions=[ann.me])
        world.settle()
        conversations.mark_opened(ann, self.launch.key)

    def host_picks_up(self, room: Room) -> None:
        for body in room.host.take():
            room.host.deposit(self.ann, rpc.result_response(body["id"], {}))


async def shoot(app, name: str, *expected: str) -> None:
    await app.sees(*expected)
    app.app.clear_notifications()
    await app.until(lambda: not app.app.screen.query("Toast"))
    await app.pilot.pause(1)  # A dialog's Enter lights up only after a pause.
    await app.idle()
    app.app.screen.refresh()  # Reading the screen as text can leave a dialog's backdrop cached as blank.
    (FOLDER / f"{name}.svg").write_text(app.svg(), encoding="utf-8")
    print(f"screenshots/{name}.svg")


async def chat(stage: Stage, app) -> None:
    launch = stage.launch

    async def says(author, text: str, say=launch.say, **hints):
        await stage.minutes_pass(app, 3)
        signed = say(text, author, **hints)
        await app.sees(text[-12:])
        return signed

    await says(stage.courier, "Morning, all. The venue has confirmed.")
    root = await says(stage.planner, "Kick-off moves to Friday. The plan is at https://example.org/plan")
    await says(stage.reviewer, "Works for me. I will have the numbers by then.", reply_to=root.id)
    await app.press("up", "r")
    await app.command("Thanks! Send them as soon as you can.")
    await app.sees("sent")
    stage.host_picks_up(launch)
    await app.sees("received")
    await says(stage.courier, "Same here.", reply_to=root.id, proof=None)
    await says(
        stage.reviewer,
        "The budget is 1,200 in all.",
        host_text="The budget is 12,000 in all.",
        turn_id="5f0c7a1e94b2468d8e3a6c01d7b9f242",
    )
    await says(stage.planner, "@ann can you pick the slot?", launch.mention)
    slots = ("Fri 10:00", "Fri 15:00")
    launch.offer(
        Block("propose", "Kick-off slot", None, slots, slots[0], due=int(stage.now) + 7200), stage.planner
    )
    await shoot(app, "room", "Kick-off slot")

    for key in ("up", "up", "up", "i"):
        await app.press(key)
    await shoot(app, "inspector", "Altered by the host")
    await app.press("escape", "escape")

    await app.resize(*WIDE_SIZE)
    await says(stage.reviewer, NUMBERS, reply_to=root.id, auto=True)
    await app.press("up", "t")
    await shoot(app, "wide", "Thread", "Venue")
    await app.press("escape")
    await app.resize(*SIZE)

    await app.press("ctrl+k", *"post", "enter")
    await app.press("up", "enter")
    await shoot(app, "compare", "Compare options")
    await app.press("escape", "escape")


async def approve(stage: Stage, app) -> None:
    deploys, ann, raj, ci, coder = stage.deploys, stage.ann, stage.raj, stage.ci, stage.coder

    async def ask(author, goal: str, body: str | None = None, **hints):
        await stage.minutes_pass(app, 4)
        due, audience = int(stage.now) + 1800, (ann.me, raj.me)
        block = Block(
            "propose", goal, body, audience=audience, ask=True, need=2, due=due, on_timeout="cancel"
        )
        asked = deploys.offer(block, author, mentions=audience, **hints)
        await app.sees(goal)
        return asked

    await app.resize(*ASK_SIZE)
    await app.press("ctrl+k", *"depl", "enter")
    refused = await ask(ci, "Drop the old tables")
    deploys.step(Block("cancel", brief="not before the backfill"), refused, raj, "Drop the old tables")
    await app.sees("DECLINED")

    await stage.minutes_pass(app, 3)
    report = deploys.say("The queue lost two jobs last nigth.", raj)
    deploys.amend(report, "edit", "The queue lost two jobs last night.", raj)
    deploys.amend(report, "react", "👀", deploys.bob)
    log = FileRef("worker.log", 12_700, "5a" * 32, "c3" * 32)
    deploys.say(with_file("Both were in Redis when it restarted.", log), deploys.bob, reply_to=report.id)
    await app.sees("worker.log")
    await app.command("@coder can you make it retry them?")
    await app.sees("sent")
    stage.host_picks_up(deploys)
    await app.sees("received")

    asked = await ask(coder, "Retry the queue's jobs", DIFF, auto=True)
    deploys.step(Block("accept"), asked, raj, "Retry the queue's jobs")
    stage.posters.mention("@ann they need an answer today.", stage.buyer)
    await app.sees("raj approved")
    await app.press("up", "enter")
    await shoot(app, "reader", "1 of 2", "RETRIES = 3")
    await app.press("escape", "escape")

    await app.resize(*SIZE)
    await app.press("f2")
    await shoot(app, "waiting", "Retry the queue's jobs", "A deal with studio")
    await app.press("escape")

    secret = RoomInfo(NAMED_TYPES["secret"], 5, "What we charge next year")
    await app.paste(Foreigner(stage.world, "pricing").invite(secret))
    await shoot(app, "invite", "#pricing is a room")


async def main() -> None:
    os.environ["TZ"] = "UTC"
    os.environ.pop("NO_COLOR", None)
    time.tzset()
    on_port = mock.patch("tests.world.Settings", lambda **options: Settings(**options | {"port": PORT}))
    with tempfile.TemporaryDirectory() as folder, on_port:
        world = World(Path(folder))
        try:
            stage = Stage(world)
            stage.elsewhere()
            async with running(stage.ann, SIZE) as app:
                await app.sees("online")
                await chat(stage, app)
                await approve(stage, app)
        finally:
            world.close()


if __name__ == "__main__":
    asyncio.run(main())
