"""The numbers in Limits are the code's. The tests that claims.toml names for a row show that they bind."""

from muretai_tui.agents import diffs, hook
from muretai_tui.chat.inbox import copies, requests
from muretai_tui.chat.proposals import asking
from muretai_tui.chat.turns import mentions
from muretai_tui.host import handler, keeping, roster
from muretai_tui.net import door, http
from muretai_tui.node import invites
from muretai_tui.node.incoming import keystates
from muretai_tui.store import seen, strangers, unreadable
from muretai_tui.wire import amendment, limits
from tests.security.pages import stated_limits


def test_the_stated_limits_are_those_of_the_code():
    assert stated_limits() == {
        "A turn's text; a deal's terms, as JSON": (limits.TEXT_BYTES,),
        "A deposit; a door's reply": (limits.BODY_BYTES,),
        "A page of mail; the list of rooms": (2 * limits.LISTEN_BYTES,),
        "A card; a short link's invite": (limits.CARD_BYTES,),
        "A block beside the text, such as a proposal": (limits.BLOCK_BYTES, limits.NESTING),
        "A shared file": (limits.FILE_BYTES,),
        "One author's edits of a turn; their reactions to it": (amendment.MOST_KEPT, amendment.MOST_KEPT),
        "Turns in a room's history; amendments that wait there for theirs": (
            keeping.MOST_TURNS,
            keeping.MOST_WAITING,
        ),
        "Parts other than text": (limits.PARTS, limits.BLOCK_BYTES),
        "An ask's time-out": (asking.LONGEST_SECONDS,),
        "A hook's input; a file that is shown as a diff": (
            hook._LARGEST_INPUT,
            diffs.LARGEST_FILE,
            diffs._COMPARING_SECONDS,
        ),
        "Options in an offer": (limits.OPTIONS,),
        "A name; a topic": (limits.NAME_CHARS, limits.TOPIC_CHARS),
        "An id; a DID; an address": (limits.ID_CHARS, limits.DID_CHARS, limits.URL_CHARS),
        "Members of a room or group": (limits.MEMBERS,),
        "Mentions in a turn": (limits.MENTIONS, mentions._MOST_SIGNS),
        "Requests to join one room": (roster.MOST_WAITING,),
        "Held requests from a stranger; a fellow member; a contact": tuple(requests.MOST_FROM_ONE.values()),
        "Strangers with a held request; fellow members with one": (requests.SLOTS, requests.SLOTS),
        "Turns in a held request": (requests.MOST_HELD_TURNS,),
        "Declined requests, apart from contacts'": (requests.MOST_DECLINED,),
        "Strangers who are remembered; messages of each, and refused ones of anyone": (
            strangers.REMEMBERED,
            seen.KEPT_FROM_ONE,
        ),
        "A stranger's KeyState": (keystates.STRANGERS_RECORD_BYTES,),
        "Keys that a peer has revoked; that a stranger has": (
            keystates.MOST_REVOKED,
            keystates.MOST_REVOKED_BY_STRANGER,
        ),
        "Copies that wait for their author to be on the roster": (
            copies.MOST_EARLY_FROM_ONE,
            copies.MOST_EARLY,
            copies._WAIT_SECONDS,
        ),
        "Unreadable items": (unreadable.KEPT,),
        "A host's outbox for one member, once their relay has failed for a day": (
            handler._DEAD_SECONDS,
            handler.MOST_HELD,
            handler.MOST_HELD_CHARS,
        ),
        "A host's undeliverable mail for one who is not a member": (handler._OUTSIDER_SECONDS,),
        "Uses of an invite": (invites.MOST_USES,),
        "Redirects": (http._REDIRECTS,),
        "Silence on a connection": (
            http.TIMEOUT_SECONDS,
            limits.LISTEN_SECONDS + http.TIMEOUT_SECONDS,
            door._REPLY_SECONDS,
        ),
    }
