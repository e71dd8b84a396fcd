import textwrap

import pytest

from muretai_tui.wire import invite
from muretai_tui.wire.errors import WireError
from muretai_tui.wire.roomtype import NAMED_TYPES, RoomInfo
from tests.wire.samples import ANN, NOW, RELAY

# One name for each length of base64 padding.
NAMES = ["群 ann", "群 anna", "群 annie"]


def link(name="ann", expires=NOW + 60, room=None):
    return invite.make_link(ANN, name, RELAY, "nonce", expires, room)


def read(text, now=NOW):
    return invite.read_invite(invite.find_card(text), now)


def padding(text):
    return -len(text.partition("d=")[2]) % 4


def signed_again(**changes):
    card = invite.find_card(link()) | changes
    return card | {"sig": ANN.sign(invite.invite_payload(card))}


PASTES = {
    "bare": lambda text: text,
    "padded": lambda text: text + "=" * padding(text),
    "percent-padded": lambda text: text + "%3D" * padding(text),
    "spaced": lambda text: f" \t{text} \r\n",
    "angled": lambda text: f"<{text}>",
    "quoted": lambda text: f'“{text}”, or "{text}"',
    "in a sentence": lambda text: f"Join us: {text} and say hello (soon).",
    "in Markdown": lambda text: f"[join]({text})",
    "folded": lambda text: "\r\n  ".join(textwrap.wrap(text, 7)),
    "quoted in mail": lambda text: textwrap.indent(textwrap.fill(text, 60), "> "),
    "with another parameter": lambda text: text.replace("?d=", "?from=mail&d=") + "&x=1",
    "web": lambda text: text.replace("agent://invite?", "https://site.example/invitation#"),
    "short web": lambda text: text.replace("agent://invite?", "https://site.example/i#"),
}


@pytest.mark.parametrize("paste", PASTES)
def test_a_link_is_read_as_pasted(paste):
    assert {padding(link(name)) for name in NAMES} == {0, 1, 2}
    for name in NAMES:
        text = PASTES[paste](link(name))
        assert invite.holds_invite(text)
        assert read(text) == invite.Invite(ANN.did, name, "nonce", NOW + 60, RELAY, ANN.enc_pub, None)


@pytest.mark.parametrize("name", NAMES)
def test_a_link_cut_anywhere_says_so(name):
    whole = link(name)
    for length in range(len("agent://invite?d="), len(whole)):
        with pytest.raises(WireError, match="cut short"):
            read(whole[:length])


def test_a_short_link_is_found_for_fetching():
    text = "see <https://site.example/i/Ab-9_x>."
    assert (invite.find_short_link(text), invite.find_card(text)) == ("https://site.example/i/Ab-9_x", None)
    assert invite.holds_invite(text)


def test_other_text_holds_no_invite():
    assert not any(map(invite.holds_invite, ["", "hello", "https://site.example/", ANN.did]))


def test_a_rooms_invite_shows_its_type():
    room = RoomInfo(NAMED_TYPES["secret"], 2, "plans")
    assert read(link(room=room)).room == room


def test_an_invite_runs_out():
    assert read(link(), NOW + 59)
    with pytest.raises(WireError, match="expired on 2027-01-15 at 08:01 UTC"):
        read(link(), NOW + 60)


def test_an_expiry_in_another_zone_is_told_in_utc():
    with pytest.raises(WireError, match="expired on 2027-01-15 at 00:00 UTC"):
        invite.read_invite(signed_again(exp="2027-01-15T09:00:00+09:00"), NOW)


@pytest.mark.parametrize("exp", [None, 5, "soon", "0001-01-01T00:00:00+09:00"])
def test_an_invite_without_a_usable_expiry_is_refused(exp):
    with pytest.raises(WireError, match="expire"):
        invite.read_invite(signed_again(exp=exp), NOW)


@pytest.mark.parametrize("expires", [invite.NEVER, 10**30])
def test_a_lasting_invite_ends_with_the_calendar(expires):
    assert read(link(expires=expires)).expires == invite.NEVER


def test_unknown_fields_are_signed_too():
    assert invite.read_invite(signed_again(extra=[1.0]), NOW).did == ANN.did
    with pytest.raises(WireError, match="forged"):
        invite.read_invite(signed_again() | {"extra": None}, NOW)
