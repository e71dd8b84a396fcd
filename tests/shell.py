"""The command line, as a script sees it."""

import json
import logging
import os
import signal
import subprocess
import sys
import threading
from contextlib import contextmanager

from click.testing import CliRunner

from muretai_tui.cli.main import cli
from tests.world import eventually

PROGRAM = [sys.executable, "-m", "muretai_tui"]


class Shell:
    """One home. Commands run in this process, which is quick; `running` starts a real one."""

    def __init__(self, home, profile="default"):
        self.home = home
        self.env = {"MURETAI_TUI_HOME": str(home)}
        self.options = ["--profile", profile]

    def run(self, *arguments, code=0, stdin=None):
        arguments = [*self.options, *map(str, arguments)]
        done = CliRunner().invoke(cli, arguments, input=stdin, env=self.env, catch_exceptions=False)
        logging.getLogger("muretai_tui").handlers.clear()
        assert done.exit_code == code, done.output
        return done

    def __call__(self, *arguments, stdin=None):
        return self.run(*arguments, stdin=stdin).stdout.strip()

    def json(self, *arguments):
        return [json.loads(line) for line in self(*arguments, "--json").splitlines()]

    def fails(self, *arguments, code=1, stdin=None):
        return self.run(*arguments, code=code, stdin=stdin).stderr

    def texts(self, target):
        return [turn["text"] for turn in self.json("log", target) if turn["kind"] == "message"]

    def start(self, *arguments, env=None):
        return Process([*PROGRAM, *self.options, *map(str, arguments)], self.env | (env or {}))

    @contextmanager
    def running(self, *arguments, env=None):
        """A process that must end cleanly on SIGTERM."""
        process = self.start(*arguments, env=env)
        try:
            yield process
            assert process.stop() == 0, process.err
            assert "Traceback" not in "".join(process.err)
        finally:
            process.stop(signal.SIGKILL)
            print(*process.err, sep="")  # Shown if the test fails.


class Process:
    def __init__(self, command, env):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "stdin": subprocess.DEVNULL}
        self._popen = subprocess.Popen(command, env=os.environ | env, text=True, process_group=0, **pipes)
        self.out, self.err = [], []
        streams = ((self.out, self._popen.stdout), (self.err, self._popen.stderr))
        self._readers = [threading.Thread(target=lines.extend, args=(stream,)) for lines, stream in streams]
        for reader in self._readers:
            reader.start()

    def logged(self, words):
        return eventually(lambda: [line for line in self.err if words in line], 30)

    def send_signal(self, number):
        self._popen.send_signal(number)

    @property
    def has_ended(self):
        return self._popen.poll() is not None

    def stop(self, how=signal.SIGTERM):
        if not self.has_ended:
            os.killpg(self._popen.pid, how)
        return self.wait()

    def wait(self):
        code = self._popen.wait(30)
        for reader in self._readers:
            reader.join(30)
        self._popen.stdout.close()
        self._popen.stderr.close()
        return code


def shell_of(chat):
    return Shell(chat.profile.home)
