"""Writing an offer, and choosing among its options."""

from collections.abc import Sequence

from msgspec.structs import replace

from muretai_tui.chat.conversations import conversations
from muretai_tui.chat.model import Draft, Move, Offer, Turn
from muretai_tui.chat.proposals import upkeep, wording
from muretai_tui.chat.session import Chat
from muretai_tui.chat.text import fold
from muretai_tui.chat.turns import writing
from muretai_tui.errors import Refused
from muretai_tui.wire.content import writer
from muretai_tui.wire.content.kinds import TurnContent
from muretai_tui.wire.coordination import Block, Option, StepType
from muretai_tui.wire.proposal import is_review
from muretai_tui.wire.signed import check_text


class TooLong(Refused):
    """The proposal cannot be shown whole."""


def offer_block(step_type: StepType, draft: Draft) -> Block:
    options = [
        option.strip() if isinstance(option, str) else replace(option, title=option.label)
        for option in draft.options
    ]
    block = Block(
        step_type,
        goal=draft.goal.strip() or None,
        brief=draft.brief or None,
        options=tuple(options),
        recommend=draft.recommend,
        due=draft.due,
        on_timeout=draft.on_timeout,
    )
    ids = [option.id for option in block.choices]
    if not all(ids):
        raise Refused("An option cannot be empty.")
    if draft.recommend is not None and draft.recommend not in ids:
        raise Refused(f"The recommended option “{draft.recommend}” is not among the options' ids.")
    if step_type == "propose" and block.goal is None:
        raise Refused("A proposal needs a goal.")
    return block


def proposing(block: Block) -> TurnContent:
    content = writer.step(wording.heading("propose", block.goal or ""), block)
    try:
        check_text(content.text)
    except Refused as error:
        raise TooLong(f"It does not fit in a turn, and is never cut. {error}") from error
    return content


def send_proposal(chat: Chat, key: int, block: Block, reply_to: str | None = None) -> Turn:
    with chat.db.transaction():
        if chat.me in block.audience:
            raise Refused(
                "You cannot approve your own proposal: it can only be for other members."
                " A script that asks you needs a profile of its own."
            )
        others = {member.did for member in conversations.members(chat, key)} - {chat.me}
        if absent := [did for did in block.audience if did not in others]:
            raise Refused(f"{absent[0]} is not a member there. It can only be for other members.")
        turn = writing.post(chat, key, proposing(block), reply_to)
        upkeep.settle(chat)
        return turn


def propose(chat: Chat, key: int, draft: Draft) -> Turn:
    block = offer_block("propose", draft)
    audience = tuple(dict.fromkeys(conversations.find_member(chat, key, name) for name in draft.audience))
    return send_proposal(chat, key, replace(block, audience=audience))


def _unreviewed(options: Sequence[str | Option]) -> tuple[str | Option, ...]:
    return tuple(o if isinstance(o, str) else replace(o, review=None) for o in options)


def counter_draft(offer: Offer) -> Draft:
    options = [option.id if option == Option(option.id) else option for option in offer.options]
    recommend = offer.recommend if any(option.id == offer.recommend for option in offer.options) else None
    return Draft(offer.goal, offer.brief, _unreviewed(options), recommend)


def counter_block(move: Move, draft: Draft) -> Block:
    if draft.audience:
        raise Refused("A counter cannot change who a proposal is for.")
    block = offer_block("counter", draft)
    if not (block.options or block.goal):
        raise Refused("A counter needs options or a goal of its own.")
    if is_review(block, Block("propose", options=move.offer.options)):
        # With reviews on it, the others would read it as a review, and it would move nothing.
        return replace(block, options=_unreviewed(block.options))
    return block


def pick_option(offer: Offer, wanted: str | Option | None) -> Option | None:
    """The one option that `wanted` names: by its id, title or number, or as `id:` and its id."""
    options = offer.options
    if not options:
        return Option(wanted) if isinstance(wanted, str) and wanted else None
    if wanted is None and len(options) == 1:
        return options[0]
    found = _named(options, wanted) if isinstance(wanted, str) else [it for it in options if it == wanted]
    if len(found) == 1:
        return found[0]
    if found:
        ways = ", ".join(f"“id:{option.id}” for number {options.index(option) + 1}" for option in found)
        raise Refused(f"The choice “{wanted}” is ambiguous. Write {ways}.")
    raise Refused(f"Choose one of the offer's options: {', '.join(f'“{it.id}”' for it in options)}.")


def _named(options: Sequence[Option], wanted: str) -> list[Option]:
    titled = [option for option in options if option.label == wanted]
    titled = titled or [option for option in options if fold(option.label) == fold(wanted.strip())]
    return [
        option
        for number, option in enumerate(options, 1)
        if option in titled or wanted in (option.id, f"id:{option.id}", str(number))
    ]
