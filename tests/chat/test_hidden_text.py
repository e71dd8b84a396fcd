import re

import pytest

from muretai_tui.chat.text import harmless, visible

WALES = "\U0001f3f4\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"


def test_tag_characters_show_unless_they_make_a_flag():
    assert visible("pay 5\U000e0030\U000e0030") == "pay 5<U+E0030><U+E0030>"
    assert visible(f"{WALES} 👩‍💻") == f"{WALES} 👩‍💻"
    assert visible(f"{WALES}\U000e0030") == f"{WALES}<U+E0030>"


@pytest.mark.parametrize("unseen", "\u200b\u200c\u200d\u2060\ufe0f\ufe00\xad\ufeff\u3164\U000e0100")
def test_what_takes_no_room_is_shown_but_is_not_taken_out_of_a_paste(unseen):
    assert visible(f"pro{unseen}d") == f"pro<U+{ord(unseen):04X}>d"
    assert harmless(f"pro{unseen}d") == f"pro{unseen}d"


@pytest.mark.parametrize(
    "text",
    [
        "❤\ufe0f",
        "1\ufe0f\u20e3",
        "🏳\ufe0f\u200d🌈",
        "👩🏽\u200d⚕\ufe0f",
        "می\u200cخواهم",
        "क्\u200dष",
        "葛\U000e0100",
    ],
)
def test_what_joins_an_emoji_or_shapes_a_script_is_left_alone_but_a_second_is_not(text):
    assert visible(text) == text
    doubled = re.sub("([\u200c\u200d\ufe0f\U000e0100])", r"\1\1", text)
    assert "<U+" in visible(doubled)
