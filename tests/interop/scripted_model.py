"""A model on loopback that speaks Gemini's and OpenAI's APIs. It calls one tool, and then says so."""

import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

LAST_WORDS = "That is all I had to do."


class ScriptedModel(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.calls = []  # Each a tool's name and arguments, for the next request that offers tools.
        self.heard = ""
        Thread(target=self.serve_forever, daemon=True).start()

    def next_call(self, request):
        return self.calls.pop(0) if self.calls and request.get("tools") else None


def _from_gemini(call):
    part = {"functionCall": {"name": call[0], "args": call[1]}} if call else {"text": LAST_WORDS}
    return {"candidates": [{"finishReason": "STOP", "content": {"role": "model", "parts": [part]}}]}


def _from_openai(call):
    if call:
        *namespace, name = call[0].split(".")
        item = {"type": "function_call", "call_id": "only", "name": name, "arguments": json.dumps(call[1])}
        item |= {"namespace": namespace[0]} if namespace else {}
    else:
        words = [{"type": "output_text", "text": LAST_WORDS}]
        item = {"type": "message", "id": "last", "role": "assistant", "content": words}
    yield {"type": "response.output_item.done", "item": item}
    yield {"type": "response.completed", "response": {"id": "scripted"}}


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"])).decode()
        self.server.heard += body
        call = self.server.next_call(json.loads(body))
        if self.path.endswith("/responses"):
            self._stream(_from_openai(call))
        elif ":streamGenerateContent" in self.path:
            self._stream([_from_gemini(call)])
        else:
            self.send_error(404)

    def _stream(self, events):
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream")
        self.end_headers()
        for event in events:
            self.wfile.write(f"data: {json.dumps(event)}\n\n".encode())

    def log_message(self, *_):
        pass
