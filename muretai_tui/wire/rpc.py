"""A2A messages, claims and responses in their JSON-RPC bodies."""

from typing import Any

import msgspec

from muretai_tui.wire import box, lenient, limits
from muretai_tui.wire.canonical import Object, canonical, parse, parse_body
from muretai_tui.wire.content.attached import NOTHING, Attached, read_attached
from muretai_tui.wire.errors import MEANINGS, TOO_LARGE, WireError
from muretai_tui.wire.group import Group, read_group, write_group
from muretai_tui.wire.history import Page, read_page
from muretai_tui.wire.signed import Signed

SEND = "message/send"
CLAIM = "onboard/claim"

RequestId = str | int | float | None


class Withheld(msgspec.Struct, frozen=True, rename="camel"):
    """On a retraction: its turn was taken out of an outbox, and will not come. This is where it stood."""

    timestamp: int | float
    reply_to: str | None


class Hints(msgspec.Struct, frozen=True):
    """All that travels beside a signed text. The signature covers none of it.

    To pass a turn on, change the fields that must differ with `replace`, so that the rest go along.
    """

    reply_to: str | None = None
    group: Group | None = None
    attached: Attached = NOTHING
    card: object = None
    auto: bool = False
    withheld: Withheld | None = None
    follows: str | None = None  # From a host that shares its history: the id of the turn kept before this.
    history: Page | None = None


class Claim(msgspec.Struct, frozen=True):
    nonce: str
    name: str
    enc_pub: str | None
    relay: str | None
    stay: int | float | None = None  # To a room: drop my seat after so many seconds, if I have not left.


class Request(msgspec.Struct, frozen=True):
    """A request as it came: nothing in it has been verified yet."""

    id: RequestId
    method: str
    fields: Object
    keystate: Any
    hints: Hints
    claim: Claim | None = None


class Response(msgspec.Struct, frozen=True):
    id: RequestId
    result: Any = None
    refusal: str | None = None
    code: int | float | None = None
    detail: str = ""  # The error's `data`, where muretai gives the cause in words.


def read_body(data: bytes) -> Request | Response:
    body = lenient.mapping(parse_body(data))
    request_id = lenient.identifier(body.get("id")) or lenient.number(body.get("id"))
    if method := lenient.identifier(body.get("method")):
        params = lenient.mapping(body.get("params"))
        request = read_message(params.get("message"), request_id, method)
        return msgspec.structs.replace(request, claim=_read_claim(params)) if method == CLAIM else request
    if body.get("error") is not None:
        error = lenient.mapping(body["error"])
        code = lenient.number(error.get("code"))
        reason = lenient.label(error.get("message"), 500) or MEANINGS.get(int(code or 0), "no reason given")
        return Response(request_id, refusal=reason, code=code, detail=lenient.label(error.get("data"), 500))
    if body.get("result") is not None:
        return Response(request_id, body["result"])
    raise WireError("It is neither a request nor a response.")


def read_message(value: Any, request_id: RequestId = None, method: str = SEND) -> Request:
    """Read an A2A message, or the six flat fields that a claim may carry instead."""
    message = lenient.mapping(value)
    if message.get("parts") is None:
        return Request(request_id, method, message, message.get("keystate"), Hints())
    metadata = lenient.mapping(message.get("metadata"))
    parts = [part for part in lenient.sequence(message["parts"]) if isinstance(part, dict)]
    texts = [part.get("text") for part in parts if part.get("kind") == "text"]
    fields = {
        **{name: metadata.get(name) for name in ("from", "to", "timestamp", "sig")},
        "messageId": message.get("messageId"),
        "contextId": message.get("contextId"),
        "text": "\n".join(text for text in texts if isinstance(text, str)),
    }
    hints = Hints(
        reply_to=lenient.identifier(metadata.get("replyTo")),
        group=read_group(metadata.get("group")),
        attached=read_attached(metadata, [part for part in parts if part and part.get("kind") != "text"]),
        card=lenient.block(metadata.get("card")),
        auto=metadata.get("auto") is True,
        withheld=_read_withheld(lenient.mapping(metadata.get("withheld"))),
        follows=lenient.identifier(metadata.get("follows")),
        history=read_page(metadata.get("history")),
    )
    return Request(request_id, method, fields, metadata.get("keystate"), hints)


def read_own_request(body: str) -> Request:
    """Parse the body of an outbox row, which this client wrote itself."""
    return read_message(parse(body)["params"]["message"])


def _read_withheld(fields: Object) -> Withheld | None:
    timestamp = lenient.number(fields.get("timestamp"))
    return None if timestamp is None else Withheld(timestamp, lenient.identifier(fields.get("replyTo")))


def _read_claim(params: Object) -> Claim:
    return Claim(
        nonce=lenient.identifier(params.get("nonce")) or "",
        name=lenient.label(params.get("name")),
        enc_pub=box.read_enc_pub(params.get("enc_pub")),
        relay=lenient.identifier(params.get("relay"), limits.URL_CHARS),
        stay=lenient.number(params.get("stay")),
    )


def write_message(signed: Signed, hints: Hints, role: str = "user") -> Object:
    metadata = {
        "timestamp": signed.timestamp,
        "from": signed.sender,
        "to": signed.to,
        "sig": signed.record["sig"],
        "replyTo": hints.reply_to,
        "group": write_group(hints.group) if hints.group else None,
        **hints.attached.blocks,
        "card": hints.card,
        "auto": hints.auto or None,
        "withheld": hints.withheld and msgspec.to_builtins(hints.withheld),
        "follows": hints.follows,
        "history": hints.history and msgspec.to_builtins(hints.history),
    }
    return {
        "kind": "message",
        "role": role,
        "messageId": signed.id,
        "contextId": signed.context_id,
        "parts": [{"kind": "text", "text": signed.text}, *hints.attached.parts],
        "metadata": {name: value for name, value in metadata.items() if value is not None},
    }


def send_request(signed: Signed, hints: Hints) -> bytes:
    """The body of a request that sends a message.

    It takes the message's random id as its own, so that a response names its turn.
    """
    return _body(signed.id, method=SEND, params={"message": write_message(signed, hints)})


def claim_request(signed: Signed, claim: Claim) -> bytes:
    params = {"message": write_message(signed, Hints()), **msgspec.structs.asdict(claim)}
    if claim.stay is None:
        del params["stay"]
    return _body(signed.id, method=CLAIM, params=params)


def result_response(request_id: RequestId, result: Object) -> bytes:
    return _body(request_id, result=result)


def error_response(request_id: RequestId, code: int, reason: str) -> bytes:
    return _body(request_id, error={"code": code, "message": reason})


def _body(request_id: RequestId, **members: Any) -> bytes:
    body = canonical({"jsonrpc": "2.0", "id": request_id, **members})
    if len(body) > limits.PLAINTEXT_BYTES:
        raise WireError("The message is too large for a relay to carry.", TOO_LARGE)
    return body
