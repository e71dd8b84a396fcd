"""The safety number that two people compare, to know that each holds the other's real key."""

import hashlib

_DIGITS_A_KEY = 30
_DIGITS_A_GROUP = 5


def _half(did: str) -> str:
    digest = hashlib.sha256(f"muretai-safety-number:1:{did}".encode()).digest()
    return f"{int.from_bytes(digest) % 10**_DIGITS_A_KEY:0{_DIGITS_A_KEY}}"


def safety_number(one: str, other: str) -> list[str]:
    """The groups of digits for two DIDs, in whichever order those are given.

    Each key has a half of its own. With one hash of both, someone in the middle could vary both false keys
    until the two numbers met, which takes only the square root of the work.
    """
    digits = "".join(sorted((_half(one), _half(other))))
    return [digits[start : start + _DIGITS_A_GROUP] for start in range(0, len(digits), _DIGITS_A_GROUP)]
