import pytest

from muretai_tui.net.errors import NetError, Undeliverable
from muretai_tui.net.local_relay import LocalRelay
from muretai_tui.net.relay import Relays
from muretai_tui.wire.card import make_card
from tests.relay.client import ANN


async def test_json_that_is_no_card_is_tried_again_but_a_forged_card_is_not(site, http, tmp_path):
    relays, answers = Relays(http, LocalRelay(tmp_path)), [{"sign in": "first"}] * 2
    url = site(lambda request: (200, answers.pop())).url
    for look_up in (relays.card, relays.own_card):
        with pytest.raises(NetError):
            await look_up(url, ANN.did)
    answers.append(make_card(ANN, "", url, 1) | {"ts": 2})
    with pytest.raises(Undeliverable, match="bad card"):
        await relays.card(url, ANN.did)
