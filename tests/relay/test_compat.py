"""uvicorn's undocumented names that the relay relies on. The tests of stopping and idling use them all."""

import inspect
import runpy

import uvicorn
from uvicorn.protocols.http.h11_impl import H11Protocol

from muretai_tui.relay.compat import EventDrivenServer


def test_uvicorn_still_has_and_calls_what_is_overridden():
    overridden = [
        name for name in ("handle_exit", "main_loop", "shutdown") if name in vars(EventDrivenServer)
    ]
    source = inspect.getsource(uvicorn.Server)
    assert [name for name in overridden if f"self.{name}" in source] == [
        "handle_exit",
        "main_loop",
        "shutdown",
    ]
    unpatched = runpy.run_path(inspect.getfile(uvicorn.Server))["Server"]  # Importing mcp changes the class.
    for name in overridden:
        ours, theirs = (inspect.signature(getattr(each, name)) for each in (EventDrivenServer, unpatched))
        assert list(ours.parameters) == list(theirs.parameters)


def test_uvicorn_still_keeps_the_state_that_is_read():
    server = EventDrivenServer(uvicorn.Config("app", log_config=None), None, None, None)
    assert (server.requests_answered, server.is_busy, server.server_state.connections) == (0, False, set())
    assert callable(H11Protocol.shutdown) and "self.transport" in inspect.getsource(H11Protocol.__init__)
