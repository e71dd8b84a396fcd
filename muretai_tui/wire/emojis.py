"""Telling one emoji from other text, and finding one by its shortcode."""

from functools import cache

_AS_EMOJI = "\N{VARIATION SELECTOR-16}"


@cache
def _fully_qualified() -> dict[str, list[str]]:
    """Every emoji, with its shortcodes."""
    import emoji  # It takes 40 ms to load, and most commands meet no reaction.

    return {
        sign: [*facts.get("alias", ()), facts["en"].lower()]
        for sign, facts in emoji.EMOJI_DATA.items()
        if facts["status"] == emoji.STATUS["fully_qualified"]
    }


@cache
def _by_bare_form() -> dict[str, str]:
    return {sign.replace(_AS_EMOJI, ""): sign for sign in _fully_qualified()}


@cache
def shortcodes() -> dict[str, str]:
    """The emoji for each shortcode, such as `:tada:`. If two emoji share one, the usual alias wins."""
    named = _fully_qualified().items()
    official = {codes[-1]: sign for sign, codes in named}
    return official | {code: sign for sign, codes in named for code in codes[:-1]}


def one_emoji(text: str) -> str | None:
    """The emoji that this text is, in one spelling: keyboards differ in the selectors that they add."""
    return _by_bare_form().get(text.strip().replace(_AS_EMOJI, ""))
