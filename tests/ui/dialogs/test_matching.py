from textual.content import Content
from textual.fuzzy import FuzzySearch

from muretai_tui.ui.dialogs.kit.matching import best_first


def found(query, *names):
    return [name for name, _ in best_first(query, names, Content)]


def test_the_closest_comes_first_whatever_the_case_and_accents():
    assert found("cafe", "decaf tea", "Café talk", "CAFÉ", "tea") == ["CAFÉ", "Café talk", "decaf tea"]
    assert found("e p i", "engineering-platform-and-infrastructure", "pie") == [
        "engineering-platform-and-infrastructure"
    ]
    assert found("", "b", "a") == ["b", "a"]


def test_a_name_is_marked_and_never_read_as_markup():
    ((_, label),) = best_first("ss", ["[b]Straße"], Content)
    assert (label.plain, {label.plain[span.start : span.end] for span in label.spans}) == ("[b]Straße", {"ß"})


def test_no_name_can_make_the_matcher_try_every_way(monkeypatch):
    tried, score = [], FuzzySearch.score
    monkeypatch.setattr(FuzzySearch, "score", lambda *given: tried.append(1) or score(*given))
    assert found("launch", "".join(letter * 6 for letter in "launch"), "l-a-u-n-c-h") == ["l-a-u-n-c-h"]
    assert len(tried) < 2000
