from muretai_tui.chat.text import visible

WALES = "\U0001f3f4\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"


def test_tag_characters_show_unless_they_make_a_flag():
    assert visible("pay 5\U000e0030\U000e0030") == "pay 5<U+E0030><U+E0030>"
    assert visible(f"{WALES} 👩‍💻") == f"{WALES} 👩‍💻"
    assert visible(f"{WALES}\U000e0030") == f"{WALES}<U+E0030>"
