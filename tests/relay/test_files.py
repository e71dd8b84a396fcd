import os

import pytest

from muretai_tui.relay.settings import Settings
from muretai_tui.wire import limits
from muretai_tui.wire.files import BOX_BYTES, SEALED_BYTES, sha256
from tests.relay.client import ANN, BOB, CAT, FILE_ID, SEALED, answer, until
from tests.relay.databases import on_both, select

pytestmark = on_both

OTHER_ID = "0" * 64
LARGE = os.urandom(700_000)


def is_empty(db):
    return select(db, "SELECT seq FROM file") == select(db, "SELECT file FROM piece") == []


def stalled(relay, db, id=FILE_ID, who=ANN):
    """An upload of which one piece is stored, and the rest has not been sent."""
    before = select(db, "SELECT count(*) FROM piece")
    connection = relay.begin_upload(LARGE, id, who, sent=LARGE[:300_000])
    until(lambda: select(db, "SELECT count(*) FROM piece") > before)
    return connection


def finish(connection):
    connection.send(LARGE[300_000:])
    return answer(connection)


def test_the_first_file_under_an_id_stays_and_a_repeat_is_harmless(relay, db):
    assert relay.offer(LARGE).json == {"stored": False}
    assert relay.upload(LARGE).json == relay.upload(LARGE, who=CAT).json == {"stored": True}
    assert relay.offer(LARGE).json == {"stored": True}
    assert relay.offer(SEALED).status == relay.upload(SEALED).status == 409
    relay.thread.stop()
    relay.thread.start()
    assert relay.download().body == LARGE
    assert select(db, "SELECT owner FROM file") == [(ANN.did,)]


def test_of_two_uploads_at_once_the_first_to_finish_stays(relay, db):
    slow = stalled(relay, db)
    assert relay.download().status == 410
    assert relay.upload(SEALED, who=CAT).status == 200
    assert finish(slow).status == 409
    assert relay.download().body == SEALED
    assert select(db, "SELECT count(*) FROM piece") == [(1,)]


def test_files_are_taken_and_served_only_on_signed_requests(relay, db, advance):
    def wrong_tokens(method, digest, who):
        right = {"method": method, "digest": digest, "who": who}
        changes = [
            {"who": CAT},
            {"id": OTHER_ID},
            {"digest": "1" * 64},
            {"method": "GET" if method == "POST" else "POST"},
            {"url": "https://other.example"},
            {"skew": 120},
            {"skew": -120},
        ]
        return [{}, relay.bearer(who), *(relay.file_token(**right | change) for change in changes)]

    assert {relay.upload(headers=each).status for each in wrong_tokens("POST", sha256(SEALED), ANN)} == {401}
    assert relay.get(f"/file/{FILE_ID}/offer", did=ANN.did, sha256=OTHER_ID, bytes=50).status == 401
    assert is_empty(db)
    assert relay.upload(headers=relay.file_token("POST", digest=sha256(SEALED), skew=60)).status == 200
    assert {relay.download(headers=each).status for each in wrong_tokens("GET", "", BOB)} == {401}


def test_a_body_that_was_not_the_one_signed_is_not_kept(relay, db):
    assert relay.upload(LARGE, sent=LARGE[::-1]).status == 400
    assert is_empty(db)


def test_a_malformed_or_too_large_upload_is_refused_before_its_body(relay, db):
    assert relay.upload(bytes(SEALED_BYTES + 1), sent=b"").status == 413
    assert relay.upload(b"no box").status == relay.upload(id="nonsense").status == 400
    chunked = relay.file_token("POST", digest=sha256(SEALED)) | {"Transfer-Encoding": "chunked"}
    assert relay.upload(headers=chunked, sent=b"").status == 411
    assert is_empty(db)


def test_a_quota_of_0_turns_files_off(start):
    relay = start(file_bytes=0)
    assert relay.offer().status == relay.upload().status == relay.download().status == 501
    assert relay.send().status == 200


def test_the_largest_file_fills_a_quota_of_its_size(start):
    relay, largest = start(file_bytes=limits.FILE_BYTES), bytes(SEALED_BYTES)
    assert relay.upload(largest).status == 200
    assert relay.download().body == largest
    one_byte = bytes(BOX_BYTES + 1)
    assert relay.offer(one_byte, OTHER_ID, CAT).status == relay.upload(one_byte, OTHER_ID, CAT).status == 507


@pytest.mark.parametrize("by", ["size", "count"])
def test_one_key_cannot_take_all_of_a_large_quota(start, monkeypatch, by):
    if by == "size":
        monkeypatch.setattr(limits, "FILE_BYTES", 10)
    relay = start(file_bytes=4 * len(SEALED)) if by == "size" else start(key_files=1, files=2)
    assert relay.upload().status == 200
    assert relay.upload(id=OTHER_ID).status == 507
    assert relay.upload(id=OTHER_ID, who=CAT).status == 200
    assert relay.upload(id="1" * 64, who=BOB).status == (200 if by == "size" else 507)


def test_a_small_quota_is_not_shared_out(db):
    assert Settings(db=db, file_bytes=60 << 20).key_file_bytes > 60 << 20


def test_files_are_kept_as_long_as_mail(start, db, advance):
    relay = start(file_bytes=len(SEALED))
    relay.upload()
    advance(30 * 86_400 - 1)
    assert relay.download().status == 200
    advance(1)
    assert relay.download().status == 410
    assert relay.upload(id=OTHER_ID).status == 200
    assert select(db, "SELECT count(*) FROM piece") == [(1,)]
    relay.thread.stop()
    advance(30 * 86_400)
    relay.thread.start()
    until(lambda: is_empty(db))


def test_an_upload_holds_its_room_until_it_breaks_off_and_holds_up_no_mail(start, db):
    relay = start(file_bytes=len(LARGE))
    slow = stalled(relay, db)
    assert relay.send().status == 200
    assert relay.offer(id=OTHER_ID).status == 503
    slow.close()
    until(lambda: is_empty(db))
    assert relay.upload(id=OTHER_ID).status == 200


def test_only_so_many_files_arrive_at_once(start, db):
    relay = start(uploads=2, key_uploads=1)
    first = stalled(relay, db)
    assert relay.upload(id=OTHER_ID).status == 503
    second = stalled(relay, db, OTHER_ID, BOB)
    assert relay.upload(id="1" * 64, who=CAT).status == 503
    assert finish(first).status == finish(second).status == relay.upload(id="1" * 64).status == 200


def test_a_slow_upload_outlives_its_token(relay, db, advance):
    slow = stalled(relay, db)
    advance(110)
    slow.send(LARGE[300_000:600_000])
    until(lambda: select(db, "SELECT count(*) FROM piece") == [(2,)])
    advance(110)
    assert relay.upload(id=OTHER_ID).status == 200  # This sweeps.
    slow.send(LARGE[600_000:])
    assert answer(slow).status == 200
    assert relay.download().body == LARGE


def test_an_upload_that_falls_silent_is_dropped(start, db):
    assert start(body_seconds=0.1).upload(LARGE, sent=LARGE[:300_000]).status == 408
    assert is_empty(db)


def test_an_upload_that_was_swept_is_not_called_stored(relay, db, advance):
    slow = stalled(relay, db)
    advance(121)
    relay.upload(id=OTHER_ID)
    assert finish(slow).status == 408
    assert select(db, "SELECT count(*) FROM piece") == [(1,)]
