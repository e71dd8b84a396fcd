"""claims.toml ties every word of security.md, and of the section on backups, to the tests that hold it."""

import re
import tomllib
from collections import Counter
from pathlib import Path

from tests.security import pages

HERE = Path(__file__).parent


def defined_tests():
    sources = (path.read_text("utf-8") for path in HERE.parent.rglob("test_*.py"))
    return Counter(name for text in sources for name in re.findall(r"^(?:async )?def (test_\w+)", text, re.M))


def faults(passages, claims, tests):
    for place in dict.fromkeys([*passages, *claims]):
        left = passages.get(place, "")
        # The longest first, so that a short quotation cannot take the words of one that contains it.
        for quotation, held_by in sorted(claims.get(place, {}).items(), key=lambda claim: -len(claim[0])):
            words = rf"(?<!\w){re.escape(pages.plain(quotation))}(?!\w)"
            left, found = re.subn(words, "\n", left, count=1)
            if not found:
                yield f"[{place}] no longer says: {quotation}"
            if not held_by:
                yield f"[{place}] names neither a test nor a reason for: {quotation}"
            for name in held_by if isinstance(held_by, list) else ():
                if tests[name] != 1:
                    yield f"[{place}] names {name}, and {tests[name]} tests have that name"
            if isinstance(held_by, str) and held_by.startswith("test_"):
                yield f"[{place}] gives {held_by} as a reason: put it in a list"
        for words in left.split("\n"):
            if re.search(r"\w", words):
                yield f"[{place}] has no claim for: {words.strip(' .,;|')}"


def test_every_statement_on_security_is_held_by_a_test():
    claims = tomllib.loads((HERE / "claims.toml").read_text("utf-8"))
    found = list(faults(pages.passages(), claims, defined_tests()))
    assert not found, "\n".join(found)


def test_each_way_to_lose_the_tie_is_noticed():
    page = "# Mail\nIt is **sealed**. Be\n[careful](x.md).\n\n| | |\n|---|---|\n| Cannot | Read; forge. |\n"
    claims = {
        "Mail": {"It is sealed.": ["test_a"], "Be careful.": "Advice."},
        "Mail: Cannot": {"Read": ["test_a"], "forge": ["test_a"]},
    }

    def found(page=page, claims=claims, tests=("test_a",)):
        return "\n".join(faults(pages.passages_of(page), claims, Counter(tests)))

    assert found() == ""
    assert found(page.replace("forge", "never forge")) == "[Mail: Cannot] has no claim for: never"
    assert found(page + "## New\nIt is safe.") == "[New] has no claim for: It is safe"
    assert found(page.replace("; forge", "")) == "[Mail: Cannot] no longer says: forge"
    assert "no longer says: forge" in found(page.replace("forge", "forget"))
    assert "[Mail: Can] has no claim for: Read; forge" in found(page.replace("Cannot", "Can"))
    assert "and 0 tests have that name" in found(tests=())
    assert "and 2 tests have that name" in found(tests=("test_a", "test_a"))
    for held_by, fault in (([], "neither a test nor a reason"), ("test_gone", "put it in a list")):
        assert fault in found(claims=claims | {"Mail: Cannot": {"Read; forge": held_by}})
