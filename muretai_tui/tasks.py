"""Running asyncio tasks that end together."""

import asyncio
from collections.abc import Awaitable


async def side_by_side(*work: Awaitable[object]) -> None:
    """Run until one part ends, and raise its error as it is. The others are cancelled, and may tidy up."""
    parts = [asyncio.ensure_future(part) for part in work]
    try:
        ended, _ = await asyncio.wait(parts, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for part in parts:
            part.cancel()
        await asyncio.gather(*parts, return_exceptions=True)
    ended.pop().result()
