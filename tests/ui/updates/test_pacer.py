import asyncio

from muretai_tui.ui.updates import pacer


async def test_a_backlog_is_drawn_once_the_typing_stops(monkeypatch):
    now, scheduled, drawn = [0.0], [], []
    monkeypatch.setattr(pacer, "time", type("Clock", (), {"monotonic": staticmethod(lambda: now[0])}))
    monkeypatch.setattr(pacer, "_TYPING_SECONDS", 0.01)
    paced = pacer.Pacer()
    paced.start(scheduled.append, lambda: drawn.append(now[0]) or True)

    async def run_next():
        async with asyncio.timeout(20):
            while not scheduled:
                await asyncio.sleep(0.005)
        scheduled.pop()()

    paced.changed()
    await run_next()
    now[0] = 1
    paced.key_pressed()
    paced.changed()
    await run_next()
    assert drawn == [0]
    now[0] = 2
    await run_next()
    assert drawn == [0, 2]
