"""Finding an emoji by a part of its shortcode, and naming one. The first use loads them all."""

from functools import cache

from muretai_tui.wire.emojis import shortcodes

_COMMON = (
    ":thumbsup:", ":heart:", ":tada:", ":joy:", ":eyes:", ":pray:", ":white_check_mark:", ":rocket:",
    ":thinking:", ":fire:", ":clap:", ":smile:", ":cry:", ":thumbsdown:",
)  # fmt: skip


@cache
def _codes() -> dict[str, str]:
    """Every shortcode with its emoji: the common ones first, and then the shorter."""
    every = shortcodes()
    return {code: every[code] for code in (*_COMMON, *sorted(every, key=lambda code: (len(code), code)))}


@cache
def _names() -> dict[str, str]:
    return {emoji: code for code, emoji in reversed(_codes().items())}


def common() -> list[str]:
    return [_codes()[code] for code in _COMMON]


def name_of(emoji: str) -> str:
    return _names().get(emoji, emoji)


def matching(typed: str) -> dict[str, str]:
    """Maps each emoji to its shortcode, if a word in that starts with `typed`. The best is first."""
    wanted = "_".join(typed.lower().lstrip(":").split())
    whole, start, word = f":{wanted.rstrip(':')}:", f":{wanted}", f"_{wanted}"
    with_tones = "tone" in wanted or "_" in wanted  # Five more of each hand would crowd out the rest.
    codes = [
        code
        for code in _codes()
        if (code.startswith(start) or word in code) and (with_tones or "skin_tone" not in code)
    ]
    found: dict[str, str] = {}
    for code in sorted(codes, key=lambda code: (code != whole, not code.startswith(start))):
        found.setdefault(_codes()[code], code)
    return found
