"""The manual's statements on security, as the tests read them."""

import re
from collections import defaultdict
from pathlib import Path

DOCS = Path(__file__).parents[2] / "docs"

_IN_WORDS = {"a": 1, "two": 2}
_UNITS = {"kib": 1 << 10, "mib": 1 << 20, "second": 1, "minute": 60, "hour": 3600, "day": 86_400}
_UNITS["year"] = 365 * _UNITS["day"]
_UNIT = "|".join(_UNITS)
_NUMBER = re.compile(rf"\b(\d+(?:,\d{{3}})*|(?:{'|'.join(_IN_WORDS)})(?= (?:{_UNIT})))(?: ({_UNIT}))?")


def plain(markdown):
    """The words on one line, without bold marks and the targets of links."""
    return " ".join(re.sub(r"\[(.*?)\]\(.*?\)", r"\1", markdown).replace("**", "").split())


def passages_of(markdown):
    """The text of each place: a heading, or in a table whose corner is empty, `heading: row, column`."""
    found, heading, columns, in_code = defaultdict(str), "", None, False
    for line in markdown.splitlines():
        if line.startswith("```"):
            in_code = not in_code
        elif line.startswith("#") and not in_code:
            heading = line.lstrip("# ")
        elif in_code or not line.startswith("|"):
            found[heading] += f" {line}"
            columns = None
        elif re.search(r"\w", line) or columns is None:
            cells = [cell.strip() for cell in re.split(r"(?<!\\)\|", line)[1:-1]]
            if columns is None:
                columns = cells
            elif columns[0]:
                found[heading] += f" {line}"
            else:
                for column, cell in zip(columns[1:], cells[1:], strict=True):
                    found[f"{heading}: {', '.join(filter(None, (cells[0], column)))}"] += f" {cell}"
    return {place: plain(text) for place, text in found.items() if text.strip()}


def passages():
    """All of security.md, and the section on backups."""
    configuration = (DOCS / "configuration.md").read_text("utf-8")
    backups = re.search(r"^## Backups\n.*?(?=^## |\Z)", configuration, re.DOTALL | re.MULTILINE)[0]
    return passages_of(f"{(DOCS / 'security.md').read_text('utf-8')}\n{backups}")


def numbers_in(text):
    """In their order, with sizes in bytes and times in seconds."""
    return tuple(
        (_IN_WORDS.get(number) or int(number.replace(",", ""))) * _UNITS.get(unit, 1)
        for number, unit in _NUMBER.findall(text.lower())
    )


def stated_limits():
    """The numbers in each row of Limits, by its first cell."""
    section = (DOCS / "security.md").read_text("utf-8").partition("\n## Limits\n")[2].partition("\n## ")[0]
    _, *rows = (line for line in section.splitlines() if line.startswith("| "))
    return {row.split("|")[1].strip(): numbers_in(plain(row)) for row in rows}


def stated(start):
    """The numbers in the one row of Limits that starts with these words."""
    (numbers,) = (numbers for what, numbers in stated_limits().items() if what.startswith(start))
    return numbers
