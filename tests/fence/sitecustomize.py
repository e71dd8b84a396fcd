"""Python imports this on starting, in every process that a test starts."""

import os

from sockets import VARIABLE, Fence

Fence(os.environ[VARIABLE]).put_up()
