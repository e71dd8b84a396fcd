"""Fetching and verifying a way into a conversation: a link, a door or a public room."""

import asyncio
import re
from contextlib import suppress
from typing import Any
from urllib.parse import unquote

from muretai_tui import clock
from muretai_tui.chat.invites import invites
from muretai_tui.chat.model import Invitation
from muretai_tui.chat.profile import settings
from muretai_tui.chat.session import Chat
from muretai_tui.errors import Refused
from muretai_tui.net import door
from muretai_tui.net.errors import Unreachable
from muretai_tui.net.relay import Relays
from muretai_tui.store import relays
from muretai_tui.wire.address import typed_url
from muretai_tui.wire.invite import find_card, find_short_link, read_invite
from muretai_tui.wire.keys import decode_did, is_did

_INVITE_START = "agent://invite"
# muretai's "add me" page, and the link by which that opens its app.
_ADD_LINK = re.compile(r"(?:agent://add/?\?did=(?:did:key:)?|https?://[^/]+/a/)(?P<key>z\w+)", re.IGNORECASE)
# Where a door serves its card: signed, plain, and under A2A's older name.
_CARD_PATH = re.compile(r"/\.well-known/(?:agent-card\.sig|agent-card|agent)\.json/?$")


class Lookup:
    def __init__(self, chat: Chat, relay_client: Relays) -> None:
        self._chat = chat
        self._relays = relay_client

    async def invite_card(self, text: str) -> Any:
        """The unverified invite that a long or a short link stands for, or None if the text has neither."""
        card = find_card(text)
        link = find_short_link(text) if card is None else None
        return await self._relays.expand(link) if link else card

    async def pasted(self, text: str) -> Invitation:
        card = await self.invite_card(text)
        if card is None:
            door_card = await door.fetch_door(self._relays.http, _site(text), clock.now())
            return invites.preview_card(self._chat, door_card)
        invitation = invites.preview(self._chat, read_invite(card, clock.now()))
        with suppress(Unreachable):  # Offline, the claim waits, and the guard judges the name when it leaves.
            await self._relays.http.check(invitation.address)
        return invitation

    def _own_relays(self) -> list[str]:
        listened = [url for me, url in relays.listened(self._chat.db) if me == self._chat.me]
        return list(dict.fromkeys([settings.current_relay(self._chat), *listened]))

    async def public_rooms(self, query: str) -> list[Invitation]:
        """Search the profile's relays for public rooms.

        If none is found and the current relay is down, its error is raised.
        """
        urls = self._own_relays()
        answers = await asyncio.gather(
            *(self._relays.rooms(url, query) for url in urls), return_exceptions=True
        )
        found: dict[str, Invitation] = {}
        for url, cards in zip(urls, answers, strict=True):
            if isinstance(cards, BaseException):
                continue
            for card in cards:
                if card.did != self._chat.me:
                    found.setdefault(card.did, invites.preview_card(self._chat, card, url))
        if not found and isinstance(answers[0], BaseException):
            raise answers[0]
        return list(found.values())

    async def public_room(self, did: str) -> Invitation:
        decode_did(did)
        failures = []
        for url in self._own_relays():
            try:
                card = await self._relays.card(url, did)
            except Refused as error:
                failures.append(error)
                continue
            if card.room is None or card.room.type.visibility != "public":
                raise Refused("That DID is not a public room, or the room has closed.")
            return invites.preview_card(self._chat, card, url)
        raise failures[0]


def _site(text: str) -> str:
    typed = text.strip().strip("<>\"'")
    if (added := _ADD_LINK.match(unquote(typed))) and is_did(did := f"did:key:{added['key']}"):
        raise Refused(
            "This link is no invite: it names a key, but no relay at which to reach it. Ask for an invite,"
            f" or if its owner uses your relay, write to the DID: {did}"
        )
    if typed.lower().startswith("agent:") and not _starts_like_an_invite(typed):
        raise Refused("This link is no invite. An invite starts with agent://invite")
    if typed.lower().startswith("agent:") or typed.rstrip("/#").endswith(("/invitation", "/i")):
        raise Refused("This invite was cut short. Copy the whole link again.")
    if len(typed.split()) != 1 or not any(mark in typed for mark in ".:"):
        raise Refused(
            "This is neither an invite nor a web site's address. An invite starts with agent://invite"
        )
    address = typed.partition("#")[0].partition("?")[0]
    return typed_url(_CARD_PATH.sub("", address))


def _starts_like_an_invite(link: str) -> bool:
    return _INVITE_START.startswith(link.lower()[: len(_INVITE_START)])
