"""The tokens by which a key signs a request, for one minute and one origin."""

from collections.abc import Callable, Sequence
from typing import Any

from starlette.requests import Request

from muretai_tui import clock
from muretai_tui.relay.replies import Rejection
from muretai_tui.wire.keys import is_did, signed_by


def authenticate(
    request: Request, did: Any, origins: Sequence[str], payload: Callable[[str, int, str], bytes]
) -> str:
    """Return the DID if it signed `payload(did, minute, origin)`, give or take a minute."""
    if not is_did(did):
        raise Rejection(400, "`did` is missing or is not a DID.")
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    now = int(clock.now() // 60)
    payloads = (payload(did, minute, origin) for minute in (now, now - 1, now + 1) for origin in origins)
    if scheme.lower() != "bearer" or not any(signed_by(did, each, token.strip()) for each in payloads):
        raise Rejection(401, f"The token is not this DID's, for this minute and for {' or '.join(origins)}.")
    return did
