"""Sending turns, and reading them."""

from datetime import date
from pathlib import Path

import click

from muretai_tui import clock
from muretai_tui.chat import json_fields, when
from muretai_tui.chat.client import Client
from muretai_tui.chat.conversations import contacts, conversations, names
from muretai_tui.chat.session import Chat
from muretai_tui.chat.turns import history, search
from muretai_tui.cli.arguments import (
    FILE,
    FREE_TEXT,
    Commands,
    json_option,
    text_or_stdin,
    with_chat,
    with_client,
)
from muretai_tui.cli.delivery import report_turn
from muretai_tui.cli.output import log_to_stderr, remark, result, result_json, show_turns
from muretai_tui.cli.progress import deliver_with_bar
from muretai_tui.cli.serving import ConnectionNotes, until_stopped

commands = Commands()

_MOST_ROWS = 2**62  # A larger limit would overflow SQLite's integers.

_limit_option = click.option(
    "--limit", type=click.IntRange(0), metavar="N", help="Only the latest N.  [default: all]"
)


@commands.command(context_settings=FREE_TEXT)
@click.argument("target")
@click.argument("text", required=False)
@click.option("--reply-to", metavar="ID", help="The turn that this answers.")
@click.option("--attach", type=FILE, metavar="PATH", help="Send this file, of up to 25 MiB.")
@with_client
async def send(
    client: Client, target: str, text: str | None, reply_to: str | None, attach: Path | None
) -> None:
    """Send a turn, and print its id.

    A TEXT of - is read from stdin. In a room, @name mentions a member. With --attach, TEXT is the file's
    caption, and may be left out.
    """
    if text is None and attach is None:
        raise click.UsageError("Missing argument 'TEXT'.")
    text = text_or_stdin(text or "")
    await client.wait_for_welcome(target, names_members="@" in text)
    turn = (
        await client.send_file(target, attach, text, reply_to)
        if attach
        else client.send(target, text, reply_to)
    )
    conversation = conversations.get(client.chat, turn.conversation)
    report_turn(await deliver_with_bar(client, turn))
    if conversation.unanswered:
        remark(contacts.waits_as_request(conversation))
    if "@" in text and conversation.kind == "room" and not conversation.member_count:
        remark("The room's host has not said yet who its members are, so this turn mentions no one.")


@commands.command("list")
@json_option
@click.option("--all", "hidden", is_flag=True, help="Include hidden, declined and blocked ones.")
@with_chat
def list_conversations(chat: Chat, as_json: bool, hidden: bool) -> None:
    """List the conversations, latest first."""
    found = conversations.listing(chat, hidden)
    checked = names.checked_keys(chat)
    for each in found:
        if as_json:
            result_json(json_fields.of_conversation(each, conversations.members(chat, each.key), checked))
            continue
        facts = [
            "key checked" if each.checked else None,
            "agent" if each.agent else None,
            conversations.describe(each) if each.status == "active" else f"{each.status}: {each.note}",
            f"{each.unread} unread" if each.unread else None,
            f"{each.mentions} mentioning you" if each.mentions else None,
        ]
        result(f"{each.id}  {each.label}  ({' · '.join(filter(None, facts))})")
    if not found and not as_json:
        remark("There are no conversations yet. Start one with invite, accept or room create.")


@commands.command()
@click.argument("target")
@json_option
@_limit_option
@with_chat
def log(chat: Chat, target: str, as_json: bool, limit: int | None) -> None:
    """Print a conversation's turns, oldest first. It marks nothing read."""
    key = conversations.find(chat, target).key
    turns = (
        history.whole(chat, key) if limit is None else history.page(chat, key, limit=min(limit, _MOST_ROWS))
    )
    show_turns(chat, turns, as_json)


@commands.command()
@json_option
@click.option(
    "--changes", "again", is_flag=True, help="Print a turn again when it is edited, retracted or reacted to."
)
@with_client
async def tail(client: Client, as_json: bool, again: bool) -> None:
    """Print new turns as they come, until stopped."""
    log_to_stderr()
    batches = client.follow()
    notes = ConnectionNotes()

    async def print_turns() -> None:
        async for changes in batches:
            turns = (change.new_words or (change.amended if again else None) for change in changes)
            show_turns(client.chat, {turn.seq: turn for turn in turns if turn}.values(), as_json, placed=True)
            notes.tell_news(client.connection)

    await until_stopped(client, print_turns())


def _day(text: str | None) -> date | None:
    return None if text is None else when.parse_day(text, clock.now())


@commands.command("search", context_settings=FREE_TEXT)
@click.argument("text", metavar="[QUERY]", required=False)
@json_option
@click.option("--in", "target", metavar="TARGET", help="Only in this conversation.")
@click.option("--from", "author", metavar="NAME", help="Only by this author: a name or a DID.")
@click.option("--before", metavar="DAY", help="Only before this day, not on it.")
@click.option("--after", metavar="DAY", help="Only after this day, not on it.")
@click.option("--on", metavar="DAY", help="Only on this day.")
@click.option(
    "--is", "kind", type=click.Choice(["decision"]), help="Only proposals, asks, their answers, and deals."
)
@_limit_option
@with_chat
def search_turns(
    chat: Chat,
    text: str | None,
    as_json: bool,
    target: str | None,
    author: str | None,
    before: str | None,
    after: str | None,
    on: str | None,
    kind: str | None,
    limit: int | None,
) -> None:
    """Print the turns that hold every word of QUERY, oldest first.

    Case and accents do not count. Nothing else in QUERY has a special meaning. It may be left out if an
    option narrows the search.

    A DAY is local, and is written like today, yesterday, monday, 7d or 2031-03-25.
    """
    query = search.Query(
        words=search.words_of(text or ""),
        before=_day(before),
        after=_day(after),
        on=_day(on),
        decisions=kind is not None,
    )
    keys = [] if target is None else [conversations.find(chat, target).key]
    if author:
        query.authors = {author: author} | search.authors_called(chat, author, keys)
    # An empty QUERY may be a script's unset variable, so with --in alone it finds nothing.
    if text is None or query != search.Query():
        query.keys = keys
    if text is None and query == search.Query():
        raise click.UsageError("Give a QUERY, or one of --in, --from, --before, --after, --on and --is.")
    found = search.find(chat, query, limit=_MOST_ROWS if limit is None else min(limit, _MOST_ROWS))
    show_turns(chat, reversed(found), as_json, placed=True)
    if not found:
        remark("No turn matches.")
