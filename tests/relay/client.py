"""A bare HTTP client of the relay, so that its tests depend on none of the product's client code."""

import http.client
import json
import time
from dataclasses import dataclass
from urllib.parse import urlencode, urlsplit

import msgspec

from muretai_tui import clock
from muretai_tui.wire.deposit import listen_token, make_deposit
from muretai_tui.wire.files import FileRequest, sha256
from muretai_tui.wire.invite import find_card, make_link
from muretai_tui.wire.keys import Identity, new_id

ANN, BOB, CAT = (Identity(bytes([n]) * 32) for n in (1, 2, 3))
FILE_ID, SEALED = "f" * 64, b"sealed bytes " * 10


@dataclass
class Answer:
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


def deposit(sender=ANN, to=BOB, id=None, body=b"hello"):
    return msgspec.to_builtins(make_deposit(sender, to.did, to.enc_pub, id or new_id(), body))


def invite(maker=ANN, seconds=3600, name="", relay="https://relay.example"):
    return find_card(make_link(maker, name, relay, new_id(), int(clock.now()) + seconds))


def answer(connection):
    """Read the response to a request that has been sent, and hang up."""
    try:
        response = connection.getresponse()
        return Answer(response.status, response.headers, response.read())
    finally:
        connection.close()


def until(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.005)


class Client:
    def __init__(self, url):
        self.url = url

    def connect(self):
        return http.client.HTTPConnection(urlsplit(self.url).netloc, timeout=20)

    def begin(self, method, path, body=None, headers=None):
        connection = self.connect()
        connection.request(method, path, body, headers or {})
        return connection

    def get(self, path, **query):
        return answer(self.begin("GET", f"{path}?{urlencode(query)}"))

    def post(self, path, value, headers=None):
        body = value if isinstance(value, bytes) else json.dumps(value).encode()
        return answer(self.begin("POST", path, body, headers))

    def send(self, *args, **kwargs):
        return self.post("/send", deposit(*args, **kwargs))

    def bearer(self, who, url=None, skew=0):
        return {"Authorization": f"Bearer {listen_token(who, url or self.url, clock.now() + skew)}"}

    def poll(self, who=BOB, headers=None, **query):
        query = {"did": who.did, "epoch": 1, "wait": 0} | query
        headers = self.bearer(who) if headers is None else headers
        return self.begin("GET", f"/listen?{urlencode(query)}", headers=headers)

    def park(self, who=BOB, epoch=1):
        """An open poll. Requests are served in order, so it is parked once a later one is answered."""
        connection = self.poll(who, epoch=epoch, wait=25)
        self.get("/health")
        return connection

    def listen(self, who=BOB, headers=None, **query):
        return answer(self.poll(who, headers, **query))

    def mail(self, who=BOB):
        return self.listen(who).json["messages"]

    def ids(self, who=BOB):
        return [item["id"] for item in self.mail(who)]

    def ack(self, seqs, who=BOB, headers=None):
        return self.post("/ack", {"did": who.did, "seqs": seqs}, headers or self.bearer(who))

    def file_token(self, method, id=FILE_ID, digest="", who=ANN, url=None, skew=0):
        token = FileRequest(method, id, digest).token(who, url or self.url, clock.now() + skew)
        return {"Authorization": f"Bearer {token}"}

    def offer(self, body=SEALED, id=FILE_ID, who=ANN):
        path = f"/file/{id}/offer?did={who.did}&sha256={sha256(body)}&bytes={len(body)}"
        return answer(self.begin("GET", path, headers=self.file_token("GET", id, sha256(body), who)))

    def begin_upload(self, body=SEALED, id=FILE_ID, who=ANN, headers=None, sent=None):
        """`sent` is what really leaves of the body."""
        headers = self.file_token("POST", id, sha256(body), who) if headers is None else headers
        path = f"/file/{id}?did={who.did}&sha256={sha256(body)}"
        return self.begin(
            "POST", path, body if sent is None else sent, {"Content-Length": len(body)} | headers
        )

    def upload(self, *args, **kwargs):
        return answer(self.begin_upload(*args, **kwargs))

    def download(self, id=FILE_ID, who=BOB, headers=None):
        headers = self.file_token("GET", id, who=who) if headers is None else headers
        return answer(self.begin("GET", f"/file/{id}?did={who.did}", headers=headers))

    def ack_all(self, who=BOB):
        return self.ack([item["seq"] for item in self.mail(who)], who)
