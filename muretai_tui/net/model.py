"""An OpenAI-compatible chat endpoint."""

from urllib.parse import urlsplit

import msgspec

from muretai_tui.errors import Refused
from muretai_tui.net.errors import NetError
from muretai_tui.net.http import Http
from muretai_tui.net.relay import json_of
from muretai_tui.wire import lenient
from muretai_tui.wire.address import typed_url

REPLY_SECONDS = 180.0
_ROUTE = "/chat/completions"


class Model:
    def __init__(self, url: str, name: str, key: str | None) -> None:
        base = typed_url(url).removesuffix(_ROUTE)
        names_a_path = bool(urlsplit(base).path) or url.rstrip("/").endswith(_ROUTE)
        self.url = base + ("" if names_a_path else "/v1") + _ROUTE
        self._name = name
        self._http = Http()
        self._key = (key or "").strip()
        if not (self._key.isascii() and self._key.isprintable()):
            raise Refused("The endpoint's key holds a character that no key has. Copy it again.")

    async def close(self) -> None:
        await self._http.close()

    async def reply(self, messages: list[dict[str, str]]) -> str:
        request = msgspec.json.encode({"model": self._name, "messages": messages, "stream": False})
        reply = await self._http.request(self.url, request, token=self._key, timeout=REPLY_SECONDS)
        body = json_of(reply)
        if reply.status != 200:
            error = body.get("error")
            said = lenient.label(lenient.mapping(error).get("message", error), 2000)
            said = said.replace(self._key, "[the key]") if self._key else said
            raise NetError(f"{self.url} answered {reply.status}. {said[:300]}".strip(), reply.retry_after)
        choices = lenient.sequence(body.get("choices"))
        choice = lenient.mapping(choices[0]) if choices else {}
        text = lenient.mapping(choice.get("message")).get("content")
        if not isinstance(text, str) or not text.strip():
            raise NetError(f"{self.url} answered with no text.")
        return text
