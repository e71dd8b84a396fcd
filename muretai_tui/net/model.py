"""An OpenAI-compatible chat endpoint."""

import re
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import msgspec

from muretai_tui.errors import Refused
from muretai_tui.net.errors import NetError, Undeliverable
from muretai_tui.net.http import Http, ProxySetting, Reply
from muretai_tui.net.relay import json_of
from muretai_tui.wire import lenient
from muretai_tui.wire.address import is_loopback, typed_url
from muretai_tui.wire.canonical import Object, parse

REPLY_SECONDS = 180.0
_ROUTE = "/chat/completions"
_PASSING = (408, 409, 425, 429)  # Every other 4xx will be the same next time.
_MAYBE_TOO_LONG = (400, 413, 422)  # Servers agree on neither a status nor a code for it.
# The block may never end. Where the server's template has opened it, only its end is in the reply.
_REASONING = re.compile(
    r"\A\s*<(think|thinking|thought)>.*?(</\1>|\Z)|\A(?!.*<think>).*?^</think>", re.DOTALL | re.MULTILINE
)


class NoAnswer(Undeliverable):
    """The same prompt will never be answered. Anyone may be told `cause`; the details are for the log."""

    def __init__(self, cause: str, details: str = "", *, maybe_too_long: bool = False) -> None:
        super().__init__(details or f"No answer: {cause}.")
        self.cause = cause
        self.maybe_too_long = maybe_too_long


class Answer(NamedTuple):
    text: str
    cut: bool


class Model:
    def __init__(self, url: str, name: str, key: str | None, proxy: ProxySetting = lambda: "") -> None:
        base = typed_url(url).removesuffix(_ROUTE)
        names_a_path = bool(urlsplit(base).path) or url.rstrip("/").endswith(_ROUTE)
        self.url = base + ("" if names_a_path else "/v1") + _ROUTE
        self._name = name
        self._http = Http(proxy)
        self._key = (key or "").strip()
        if not (self._key.isascii() and self._key.isprintable()):
            raise Refused("The endpoint's key holds a character that no key has. Copy it again.")

    @property
    def exposes_key(self) -> bool:
        return bool(self._key) and self.url.startswith("http:") and not is_loopback(self.url)

    async def close(self) -> None:
        await self._http.close()

    async def reply(self, messages: list[dict[str, str]]) -> Answer:
        request = msgspec.json.encode({"model": self._name, "messages": messages, "stream": False})
        try:
            reply = await self._http.request(self.url, request, token=self._key, timeout=REPLY_SECONDS)
        except Undeliverable as error:
            raise NoAnswer("the model's address cannot be dialled", str(error)) from error
        if reply.status != 200:
            raise self._failure(reply)
        choices = lenient.sequence(_json_of(reply).get("choices"))
        if not choices:  # Such as a proxy's page, while the server starts.
            raise NetError(f"{self.url} answered with no text.")
        return _read_choice(lenient.mapping(choices[0]))

    def _failure(self, reply: Reply) -> Refused:
        error = _json_of(reply).get("error")
        said = lenient.label(lenient.mapping(error).get("message", error), 2000)
        said = said.replace(self._key, "[the key]") if self._key else said
        details = f"{self.url} answered {reply.status}. {said[:300]}".strip()
        out_of_credit = lenient.mapping(error).get("code") == "insufficient_quota"  # OpenAI sends it as 429.
        if (reply.status >= 500 or reply.status in _PASSING) and not out_of_credit:
            return NetError(details, reply.retry_after)
        cause = f"the model's endpoint answered {reply.status}"
        return NoAnswer(cause, details, maybe_too_long=reply.status in _MAYBE_TOO_LONG)


def _json_of(reply: Reply) -> Object:
    """Accepts any Unicode encoding. Only peers' signed bodies have to be UTF-8."""
    return json_of(reply, parse)


def _read_choice(choice: dict[str, Any]) -> Answer:
    message, ending = lenient.mapping(choice.get("message")), choice.get("finish_reason")
    content = message.get("content")
    parts = [lenient.mapping(part) for part in lenient.sequence(content)]
    pieces = [content, *(part.get("text") for part in parts if part.get("type") in ("text", "output_text"))]
    text = _REASONING.sub("", "".join(piece for piece in pieces if isinstance(piece, str))).strip()
    if text:
        return Answer(text, cut=ending in ("length", "content_filter"))
    if message.get("refusal") or ending == "content_filter" or any(part.get("refusal") for part in parts):
        raise NoAnswer("the model refused")
    raise NoAnswer("the model gave no answer, or only its reasoning")
