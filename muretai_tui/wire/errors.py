"""What goes wrong on the wire, and the JSON-RPC codes that tell a peer so."""

from muretai_tui.errors import Refused

BAD_SIGNATURE = -32001
REPLAYED = -32002
WRONG_RECIPIENT = -32003
RATE_LIMITED = -32004
TOO_LARGE = -32005
INTRODUCTION_REQUIRED = -32010
MEMBER_REQUIRED = -32048
UNKNOWN_METHOD = -32601

MEANINGS = {
    BAD_SIGNATURE: "the signature was not accepted",
    REPLAYED: "it was taken for a repeat, or the two clocks differ by too much",
    WRONG_RECIPIENT: "it was addressed to someone else",
    RATE_LIMITED: "too many messages; try again later",
    TOO_LARGE: "it is too large",
    INTRODUCTION_REQUIRED: "an invite or an introduction is needed",
    MEMBER_REQUIRED: "the room does not allow it",
    UNKNOWN_METHOD: "the request is of a kind that is not served",
}


class WireError(Refused):
    """A value breaks the protocol. With a `code`, its sender is owed an answer."""

    def __init__(self, reason: str, code: int | None = None) -> None:
        super().__init__(reason)
        self.code = code
