import pytest

from muretai_tui.errors import Refused
from muretai_tui.net.http import Http
from muretai_tui.net.local_relay import LocalRelay
from muretai_tui.net.relay import Relays


async def test_whoever_finds_the_local_relay_down_starts_it(tmp_path):
    local, http = LocalRelay(tmp_path), Http()
    url = local.url()
    try:
        await Relays(http, local).check_health(url)
        assert (LocalRelay(tmp_path).url(), (tmp_path / "relay.db").exists()) == (url, True)
    finally:
        await http.close()
        local._child.terminate()
        local._child.wait(30)


def test_a_damaged_port_file_is_named(tmp_path):
    (tmp_path / "relay.port").write_text("eighty")
    with pytest.raises(Refused, match=r"relay\.port is damaged"):
        LocalRelay(tmp_path).url()
