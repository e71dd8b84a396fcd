import pytest

from muretai_tui.net.http import Http


@pytest.fixture
async def http():
    client = Http()
    yield client
    await client.close()
