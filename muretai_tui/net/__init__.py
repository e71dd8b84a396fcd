"""HTTP clients, all behind the URL guard."""

import sys

# httpx loads its own command line, and rich and pygments with it, unless that import fails. It is a third
# of the time that `send` spends on imports.
sys.modules.setdefault("httpx._main", None)  # type: ignore[arg-type]
