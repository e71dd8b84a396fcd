import os

import pytest

from muretai_tui.net import files as net_files
from muretai_tui.net.errors import NetError, Undeliverable
from muretai_tui.net.files import FileGone, FileShelf, NoFiles, QuotaFull
from muretai_tui.net.local_relay import LocalRelay
from muretai_tui.net.relay import Relays
from muretai_tui.wire import files
from tests.relay.client import ANN

DATA = os.urandom(200_000)
KEY, SEALED = files.seal(DATA)


@pytest.fixture
def relays(http, tmp_path):
    return Relays(http, LocalRelay(tmp_path))


async def upload(relays, url):
    shares = []
    await FileShelf(relays, url, ANN).upload(files.file_id(KEY), SEALED, shares.append)
    return shares


async def test_a_file_goes_up_once_with_its_progress_and_comes_down(world, relays):
    shelf = FileShelf(relays, world.url, ANN)
    with pytest.raises(FileGone, match="expired"):
        await shelf.download(KEY, len(DATA))
    shares = await upload(relays, world.url)
    assert shares == sorted(shares) and 0 < shares[0] < shares[-1] == 1
    assert await upload(relays, world.url) == []
    assert await shelf.download(KEY, len(DATA)) == SEALED
    with pytest.raises(files.OversizedFile):
        await shelf.download(KEY, len(DATA) - 1)


async def test_a_wrong_clock_is_corrected_by_the_relays(world, relays):
    relays.clock_offsets[world.url] = 3600
    assert await upload(relays, world.url)


@pytest.mark.parametrize(
    ("status", "error"),
    [(404, NoFiles), (501, NoFiles), (507, QuotaFull), (200, NetError), (503, NetError)]
    + [(status, Undeliverable) for status in (401, 409, 413)],
)
async def test_nothing_is_sent_to_a_relay_that_would_not_take_it(site, relays, status, error):
    relay = site(lambda request: (status, b"<html>"))
    with pytest.raises(error):
        await upload(relays, relay.url)
    assert {request.method for request in relay.requests} == {"GET"}


async def test_a_file_is_not_taken_for_stored_unless_the_relay_says_so(site, relays):
    with pytest.raises(NetError):
        await upload(relays, site(lambda request: (200, {"stored": False})).url)


async def test_a_slow_transfer_has_time_for_its_size(site, relays, monkeypatch):
    def trickle(connection):
        connection.sendall(b"HTTP/1.0 200 OK\r\n\r\n")
        for start in range(0, len(SEALED), 10_000):
            connection.sendall(SEALED[start : start + 10_000])
            relay.closing.wait(0.05)

    monkeypatch.setattr(net_files, "_SILENT_SECONDS", 0.3)
    relay = site(lambda request: trickle)
    assert await FileShelf(relays, relay.url, ANN).download(KEY, len(DATA)) == SEALED
