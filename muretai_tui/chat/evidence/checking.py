"""Checking an exported transcript or receipt, offline and with no profile."""

import json
from collections import Counter
from pathlib import Path

import msgspec

from muretai_tui.chat.deals.views import terms_text
from muretai_tui.chat.evidence import transcript
from muretai_tui.chat.evidence.amendments import Claims
from muretai_tui.chat.evidence.decisions import DecisionReport, decisions_in
from muretai_tui.errors import Refused
from muretai_tui.store.reading import read_bounded
from muretai_tui.wire import lenient
from muretai_tui.wire.canonical import Object, parse
from muretai_tui.wire.deal import check_terms, read_receipt
from muretai_tui.wire.errors import WireError

_LARGEST = 1 << 30


class Report(msgspec.Struct, frozen=True):
    """The result of checking a file. If it has any fault, its findings count for nothing."""

    faults: list[str] = []
    findings: list[str] = []
    terms: str | None = None
    decisions: list[DecisionReport] = []


def check_file(path: Path) -> Report:
    data = read_bounded(path, _LARGEST)
    try:
        whole, cause = lenient.mapping(parse(data)), ""
    except WireError as error:
        whole, cause = {}, f" {error}"
    if whole.keys() & {"termsHash", "receipt"}:
        return _check_receipt(data)
    if b"exporter" not in data.replace(b"\0", b""):
        raise Refused(
            f"{path} is neither a transcript from `export` nor a whole receipt from `deal export`.{cause}"
        )
    return _check_transcript(data.decode(json.detect_encoding(data), errors="replace"))


def _check_receipt(data: bytes) -> Report:
    try:
        outer = json.loads(data, object_pairs_hook=_refuse_doubled_fields)
        inner = lenient.mapping(outer.get("receipt", outer))
        receipt = read_receipt(inner, co_signed=True)
        # A wrapper may repeat any field, and a reader may look at either.
        fields = outer | inner
        if doubled := [name for name in outer.keys() & inner.keys() if outer[name] != inner[name]]:
            raise WireError(f"Its “{min(doubled)}” is not the same beside the receipt as in it.")
        revealed = "terms" in fields or "salt" in fields
        if revealed:
            check_terms(receipt, fields.get("terms"), fields.get("salt"))
        if contradicted := [name for name in outer.keys() & receipt.keys() if outer[name] != receipt[name]]:
            raise WireError(f"Its “{min(contradicted)}” is not the one that was signed.")
    except WireError as error:
        return Report([str(error)])
    findings = [
        f"The receipt is valid: both parties signed the hash {receipt['termsHash']}.",
        f"Offered by {receipt['partyA']}",
        f"Co-signed by {receipt['partyB']}",
    ]
    wrapper = {"receipt"} if inner is not outer and "receipt" not in inner else set()
    if uncovered := sorted(fields.keys() - receipt.keys() - {"terms", "salt"} - wrapper):
        findings.append(f"Not covered by any signature: {', '.join(f'“{name}”' for name in uncovered)}.")
    findings.append(
        "These terms give that hash:" if revealed else "It does not show the terms; --reveal exports them."
    )
    return Report([], findings, terms_text(fields.get("terms")) if revealed else None)


def _refuse_doubled_fields(pairs: list[tuple[str, object]]) -> Object:
    """Build a JSON object, refusing one that has a field twice.

    A reader would see the first of two texts, while the signature is checked against the last.
    """
    fields = dict(pairs)
    if len(fields) < len(pairs):
        raise WireError("It has the same field twice.")
    return fields


def _check_transcript(text: str) -> Report:
    faults: dict[int, str] = {}
    origins: dict[int, tuple[str, str]] = {}
    signers: Counter[str] = Counter()
    first_lines: dict[str, int] = {}
    with_blocks: dict[int, Object] = {}
    claims = Claims()
    for number, written in enumerate(text.split("\n"), 1):
        if not written.strip():
            continue
        try:
            line = lenient.mapping(json.loads(written, object_pairs_hook=_refuse_doubled_fields))
            transcript.check_line(line)
            claims.add(number, line)
        except WireError as error:
            faults[number] = str(error)
        except (ValueError, RecursionError):
            faults[number] = "It is not whole JSON."
        else:
            origins[number] = line["exporter"], str(line.get("conversation"))
            signers[line["author"] if line.get("signed") else ""] += 1
            if line.get("coordination") is not None:
                with_blocks[number] = line
            first = first_lines.setdefault(line["exporter_sig"], number)
            if first != number:
                faults[number] = f"It repeats line {first}."
    faults = claims.faults() | faults
    usual = Counter(origins.values()).most_common(1)[0][0] if origins else ("", "")
    faults |= {number: "It is from another export." for number, origin in origins.items() if origin != usual}
    unsigned = signers.pop("", 0)
    findings = [f"The transcript is valid: all {len(origins)} lines are as {usual[0]} exported them."]
    findings += [f"{count} signed by {did}" for did, count in signers.most_common()]
    if unsigned:
        findings.append(f"{unsigned} signed by no author: reports, retracted turns, or only a host's word")
    for number, line in with_blocks.items():
        if line.get("binding") != "signed":
            how = "is not the one that was signed" if line.get("binding") == "broken" else "is not signed"
            findings.append(f"The proposal's block in line {number} {how}, and counts for nothing here.")
    findings.append(
        "It cannot show that no line was left out or moved. Names and replies are the exporter's word."
    )
    if faults:
        return Report([f"line {number}: {fault}" for number, fault in sorted(faults.items())])
    return Report([], findings, decisions=list(decisions_in(list(with_blocks.values()))))
