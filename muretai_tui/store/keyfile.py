"""A muretai key file: JSON with the `seed` in hex and, optionally, its `did`."""

import json
from pathlib import Path

from muretai_tui.errors import Refused
from muretai_tui.store.reading import read_bounded
from muretai_tui.wire import lenient
from muretai_tui.wire.canonical import parse
from muretai_tui.wire.errors import WireError
from muretai_tui.wire.keys import Identity

_LARGEST = 1 << 20


def read_key(path: Path) -> Identity:
    try:
        fields = lenient.mapping(parse(read_bounded(path, _LARGEST)))
        seed = fields.get("seed")
        if not isinstance(seed, str):
            raise WireError('It has no "seed".')
        identity = Identity(bytes.fromhex(seed.strip().removeprefix("0x")))
    except (WireError, ValueError) as error:
        cause = error if isinstance(error, WireError) else 'Its "seed" is not hex.'
        raise Refused(f"The key file {path} is damaged, and was left as it is. {cause}") from error
    if fields.get("did") not in (None, identity.did):
        raise Refused(f'The key file {path} is damaged: its "did" is not the one that its "seed" gives.')
    return identity


def key_text(identity: Identity) -> str:
    return json.dumps({"seed": identity.seed.hex(), "did": identity.did}, indent=2) + "\n"
