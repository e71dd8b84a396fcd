"""A whole proposal from a JSON file."""

import msgspec

from muretai_tui import clock
from muretai_tui.chat.model import Draft
from muretai_tui.chat.when import parse_due
from muretai_tui.errors import Refused
from muretai_tui.wire import lenient, limits
from muretai_tui.wire.canonical import parse, portable
from muretai_tui.wire.coordination import Option

LARGEST = limits.BLOCK_BYTES


def read_bundle(data: bytes, source: str) -> Draft:
    try:
        if len(data) > LARGEST:
            raise Refused(f"It is larger than {LARGEST:,} bytes.")
        parsed = parse(data)
        portable(parsed)  # Names a number that cannot be signed.
        if not isinstance(parsed, dict):
            raise Refused('It should be one JSON object, such as {"goal": "…", "options": ["…"]}.')
        # A block copied from `log --json` has a type and a parent, which the command decides anew.
        fields = {
            name: value
            for name, value in parsed.items()
            if value is not None and name not in ("type", "parent")
        }
        if isinstance(fields.get("due"), str):
            fields["due"] = parse_due(fields["due"], clock.now())
        if isinstance(fields.get("for"), str):
            fields["for"] = [fields["for"]]
        for option in map(lenient.mapping, lenient.sequence(fields.get("options"))):
            if unknown := option.keys() - set(Option.__struct_fields__):
                raise Refused(f"An option has the unknown field “{min(unknown)}”. Put it under “fields”.")
            for name in [name for name, value in option.items() if value is None]:
                del option[name]
        return msgspec.convert(fields, Draft)
    except (Refused, msgspec.ValidationError, UnicodeError) as error:
        raise Refused(f"{source}: {error}") from error
