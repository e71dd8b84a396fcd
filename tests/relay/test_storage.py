"""What both kinds of database must do, beyond the routes' own tests."""

import asyncio
import random

from muretai_tui.relay.settings import Settings
from muretai_tui.relay.storage.errors import Full
from muretai_tui.relay.storage.storage import Storage
from muretai_tui.wire.card import make_card, sign_card
from muretai_tui.wire.deposit import deposit_payload, read_deposit
from muretai_tui.wire.roomtype import NAMED_TYPES, RoomInfo
from tests.relay.client import ANN, BOB, CAT, deposit, until
from tests.relay.databases import on_both, select

pytestmark = on_both


def test_mail_and_cards_outlast_a_restart(relay):
    relay.send(id="x")
    relay.post("/card", make_card(ANN, "", relay.url, 1))
    relay.thread.stop()
    assert relay.thread.start().url == relay.url
    assert relay.ids() == ["x"]
    assert relay.get(f"/card/{ANN.did}").status == 200


def test_a_seq_is_never_reused(relay):
    relay.send(id="x")
    relay.ack_all()
    relay.thread.stop()
    relay.thread.start()
    relay.send(id="x")
    assert relay.ack([1]).json == {"acked": 0}
    assert [item["seq"] for item in relay.mail()] == [2]


def test_old_mail_leaves_the_disk_though_no_one_asks(relay, db, advance):
    relay.send()
    relay.thread.stop()
    advance(31 * 86_400)
    relay.thread.start()
    until(lambda: select(db, "SELECT * FROM mail") == [])
    assert select(db, "SELECT * FROM mailbox") == []
    assert select(db, "SELECT mail_bytes FROM total") == [(0,)]


def add_at_once(db, deposits, **limits):
    """Each deposit's outcome, and the number of transactions."""
    storage, transactions = Storage(Settings(db=db, **limits)), []
    begin = storage._db.transaction
    storage._db.transaction = lambda: transactions.append(None) or begin()

    async def add():
        async with storage.connected(lambda did: None):
            adding = (storage.mail.add(read_deposit(each)) for each in deposits)
            return await asyncio.gather(*adding, return_exceptions=True)

    return [isinstance(outcome, Full) or outcome for outcome in asyncio.run(add())], len(transactions)


def test_deposits_at_once_share_a_commit_and_each_counts_against_the_next(db):
    deposits = [deposit(id=str(n // 2)) for n in range(150)] + [deposit(to=CAT, id="0")]
    assert add_at_once(db, deposits, mailbox_items=70) == ([None] * 140 + [True] * 10 + [None], 1)
    assert select(db, "SELECT items FROM mailbox ORDER BY items") == [(1,), (70,)]
    assert select(db, "SELECT mail_bytes FROM total") == select(db, "SELECT sum(bytes) FROM mail")


def test_deposits_at_once_share_the_room_that_is_left(db):
    deposits = [deposit(to=to) for to in (BOB, BOB, CAT, ANN)]
    assert add_at_once(db, deposits, mailbox_bytes=600, total_bytes=1000)[0] == [None, True, None, True]


def test_a_blob_and_an_id_come_back_whatever_they_hold(relay):
    sent = deposit(id="".join(chr(0x1F300 + n) for n in range(256))) | {"blob": "\0\\x00?$1'"}
    sent["sig"] = ANN.sign(deposit_payload(BOB.did, ANN.did, sent["id"], sent["blob"]))
    assert relay.post("/send", sent).status == relay.post("/send", sent).status == 200
    assert relay.mail() == [sent | {"seq": 1}]


def test_a_room_is_listed_whatever_its_name_and_topic_hold(relay):
    # Folding lengthens the squared words, to more than an index of PostgreSQL's takes.
    rare = map(chr, random.Random(1).sample(range(0x20000, 0x2A000), 410))
    topic = "".join([*rare, *map(chr, range(0x3300, 0x3358)), "ﷺﷻ"])
    card = make_card(ANN, "a\0b" + topic[59::-1], relay.url, 1, RoomInfo(NAMED_TYPES["public"], 3, topic))
    assert relay.post("/card", card).status == 200
    assert relay.get("/rooms", q=topic[:9]).json == {"rooms": [card]}
    assert relay.get("/rooms", q=b"\xed\xa0\x80").json == {"rooms": []}


def test_a_cards_time_is_compared_exactly(relay):
    times = [5e-324, 0, 0.1, 0.1, 2**53 - 1, 2**53 - 2]
    cards = [sign_card(ANN, {"did": ANN.did, "name": str(n)}, ts) for n, ts in enumerate(times)]
    assert [relay.post("/card", each).status for each in cards] == [200, 409, 200, 200, 200, 409]


def test_epochs_of_any_length_are_compared_exactly(relay):
    epochs = [9, 10**31, 10**32 - 1, 10**32 - 2]
    assert [relay.listen(epoch=epoch).status for epoch in epochs] == [200, 200, 200, 409]


def test_an_epoch_lasts_while_its_listener_polls_and_then_leaves_the_table(db, advance):
    storage = Storage(Settings(db=db))

    async def remembered():
        async with storage.connected(lambda did: None):
            for who in ANN, BOB:
                await storage.epochs.claim(who.did, 1)
            advance(40)
            await storage.epochs.claim(BOB.did, 1)
            advance(40)
            await storage.expire()
            return [did for (did,) in await storage._db.rows("SELECT did FROM listener")]

    assert asyncio.run(remembered()) == [BOB.did]
