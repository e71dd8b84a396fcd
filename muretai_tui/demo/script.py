"""What the scripted members say and do, in order."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from muretai_tui import clock
from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.gate import Gate
from muretai_tui.chat.invites import invites
from muretai_tui.chat.model import Draft, Turn
from muretai_tui.chat.proposals import answers, proposals
from muretai_tui.chat.proposals.asking import Question
from muretai_tui.chat.rooms import rooms
from muretai_tui.chat.session import Chat
from muretai_tui.chat.turns import amending, history
from muretai_tui.demo.host import ALTERED, STRIPPED
from muretai_tui.demo.member import ScriptedMember
from muretai_tui.errors import Refused
from muretai_tui.wire.coordination import Option
from muretai_tui.wire.invite import find_card, read_invite
from muretai_tui.wire.roomtype import NAMED_TYPES

CAST = ("planner", "reviewer", "courier")
_PATIENCE_SECONDS = 30

_VENUES = (
    Option("loft", "The Loft", "Bright, and five minutes from the station", {"price": 480, "seats": 24}),
    Option("hall", "Old Hall", "Room to spare, but no kitchen", {"price": 350, "seats": 60}),
    Option("online", "Online", "No travel", {"price": 0, "seats": 100}, ("https://example.org/call",)),
)

_LOG = "tests/test_queue.py ....\ntests/test_settings.py ..\n6 passed\n"

_DIFF = """A job that fails is lost today. This tries it three times.
--- a/app/queue.py
+++ b/app/queue.py
@@ -10,5 +10,8 @@ class Queue:
     def pop(self):
-        return self.redis.blpop("jobs")
+        job = self.db.execute(NEXT_JOB).fetchone()
+        if job is None:
+            return None
+        return Job(**job, attempts_left=self.retries)

     def size(self):
         return self.db.execute(COUNT).fetchone()[0]
--- a/app/settings.py
+++ b/app/settings.py
@@ -3,2 +3,2 @@
 QUEUE = "jobs"
-RETRIES = 0
+RETRIES = 3"""


def _accept(guest: Chat, link: str | None) -> int:
    return invites.accept(guest, invites.preview(guest, read_invite(find_card(link or ""), clock.now())))


def set_up(user: Chat, planner: Chat, reviewer: Chat, courier: Chat) -> None:
    """Create the rooms, and queue everyone's claims. Nothing is sent yet."""
    launch = rooms.create(planner, "launch", NAMED_TYPES["default"], "A demo: everyone but you is scripted")
    for guest in (reviewer, courier):
        _accept(guest, rooms.own_invite(planner, launch))
    rooms.create(reviewer, "design", NAMED_TYPES["secret"], "Where the host cannot read")
    _accept(user, invites.create(planner))
    conversations.mark_opened(user, _accept(user, rooms.own_invite(planner, launch)))


async def play(
    user: str,
    planner: ScriptedMember,
    reviewer: ScriptedMember,
    courier: ScriptedMember,
    pause: Callable[[float], Awaitable[None]],
) -> None:
    async def say(member: ScriptedMember, text: str, reply_to: str | None = None) -> Turn:
        """Send a turn, and wait until the room has it, so that the next one cannot overtake it."""
        turn = member.client.send("launch", text, reply_to)
        await member.client.wait_for(
            lambda: history.turn(member.chat, turn.seq).delivery == "received", _PATIENCE_SECONDS
        )
        return turn

    def everyone_is_in() -> bool:
        return conversations.find(planner.chat, "launch").member_count == 4

    await planner.client.wait_for(everyone_is_in, _PATIENCE_SECONDS)
    opening = await say(planner, "Kick-off moves to **Friday**. A ✓ means that I signed this very text.")
    await pause(2)
    hasty = await say(reviewer, "Wroks for me.", opening.id)
    await pause(1)
    await say(courier, STRIPPED, opening.id)
    await pause(1)
    reviewer.client.write(amending.edit, hasty.seq, "Works for me.")
    for member in (reviewer, courier):  # Each has the opening: it came before the receipt of their reply.
        their_copy = history.with_id(member.chat, member.key("launch"), opening.id)
        member.client.write(amending.react, their_copy.seq, "👍")
    await pause(3)
    await say(reviewer, ALTERED)
    await pause(5)
    link = await reviewer.client.room_invite(reviewer.key("design"))
    await say(reviewer, f"Come to #design too. Select this turn and press o: {link}")
    await pause(4)
    await say(planner, "@you can you pick the slot? Press ↑ to select the proposal, then a to approve it.")
    slots = ("Fri 10:00", "Fri 15:00")
    slot = Draft("Kick-off slot", None, slots, slots[0], (user,), int(clock.now()) + 7200, "escalate")
    planner.client.propose("launch", slot)
    await pause(12)
    planner.client.send(
        user, "Two more for you: a bundle (Enter compares it), and a deal (s signs it). f2 lists all."
    )
    venue = Draft("Venue for the kick-off", "Each is free on Friday.", _VENUES, "loft")
    bundle = planner.client.propose(user, venue)
    proposal = proposals.find(planner.chat, bundle.id)
    planner.client.write(answers.review, proposal, "hall", "unsure", "Echoes", 6)
    terms = "The planner books the venue by Wednesday.\nYou pay at most 500, within 14 days of the kick-off."
    planner.client.offer_deal(user, terms, bundle.id)
    await pause(10)

    log = courier.chat.profile.home / "tests.log"
    log.write_text(_LOG, encoding="utf-8")
    await courier.client.send_file("launch", log, "The tests pass, so I am asking to merge.")
    # The courier plays a script that waits for two approvals, as `ask` does.
    question = Question("Retry the queue's jobs", _DIFF, audience=(user, reviewer.chat.me), need=2)
    decision = asyncio.create_task(Gate(courier.client, question).decide(courier.key("launch")))
    try:
        await reviewer.approve_next_ask(_PATIENCE_SECONDS)
        with suppress(Refused):  # The user has left, say.
            outcome = (await decision).outcome
            status = {"approved": "0, and go on", "declined": "3, and stop"}.get(outcome or "", "4, and stop")
            await say(courier, f"That is {outcome}: a script would exit {status}.")
    finally:
        decision.cancel()
        await asyncio.wait([decision])
