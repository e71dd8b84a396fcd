"""What one run of a command costs. It needs Linux's /proc."""

import os
import re
import subprocess
import time
from pathlib import Path

from tests.shell import PROGRAM


def _start(home, arguments, stdout=subprocess.DEVNULL):
    env = os.environ | {"MURETAI_TUI_HOME": str(home)}
    return subprocess.Popen([*PROGRAM, *arguments], env=env, stdout=stdout, stderr=subprocess.DEVNULL)


def output(home, *arguments):
    return _start(home, arguments, subprocess.PIPE).communicate()[0]


def processor_time(home, *arguments):
    with _start(home, arguments) as process:
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, arguments
    return usage.ru_utime + usage.ru_stime


def peak_memory(home, *arguments):
    """In MiB. `wait4` would count this process's own memory, which a child starts with."""
    most = 0
    with _start(home, arguments) as process:
        while process.poll() is None:
            if peak := re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text()):
                most = int(peak[1]) / 1024
            time.sleep(0.005)
    assert process.returncode == 0, arguments
    return most
