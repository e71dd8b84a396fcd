"""What a key or a paste means on the main screen.

Keys are handled here one at a time, rather than by focus and bindings, because one key decides where the
next one goes: the `a` after ↑ must never overtake it.
"""

from __future__ import annotations

import asyncio
from typing import TYPE_CHECKING

from textual import events

from muretai_tui.chat.invites import invites
from muretai_tui.ui.keys.table import Action
from muretai_tui.ui.keys.typeahead import Input

if TYPE_CHECKING:
    from muretai_tui.ui.screen import MainScreen

HESITATION = 0.25
_WORD_GAP = 0.6  # Letters closer together than this may be one word.
_REPEATABLE = ("up", "down", "parent", "option")


class Keyboard:
    def __init__(self, screen: MainScreen) -> None:
        self._screen = screen
        # Letters that were taken for actions. If they turn out to start a word, the draft gets them back.
        self._letters = ""
        self._last_letter_at = 0.0
        self._hesitating: tuple[asyncio.TimerHandle, Action] | None = None

    async def handle(self, event: Input) -> None:
        screen = self._screen
        if isinstance(event, events.Paste):
            self._paste(event.text)
        elif screen.cancel_approval():
            self._after_cancelling(event)
        elif self._hesitating:
            self._while_hesitating(event)
        elif screen.browsing:
            await self._on_a_turn(event)
        else:
            await self._in_the_composer(event)
        screen.show_mode()

    def interrupt(self) -> None:
        """Calls off whatever a key has started but not yet done."""
        self._screen.cancel_approval()
        self._stop_hesitating()
        self._letters = ""

    def stop(self) -> None:
        self._screen.approval.cancel()
        self._stop_hesitating()

    async def _in_the_composer(self, event: events.Key) -> None:
        screen = self._screen
        if event.is_printable:
            self._type(event.character or "")
        elif event.key in ("up", "down") and screen.completion.move(1 if event.key == "down" else -1):
            pass
        elif (action := screen.keymap.action_for(event.key, "composer")) and action.applies(screen):
            screen.commands.run(action.name)
        elif event.key == "ctrl+c" and not screen.composer.selected_text:
            screen.session.tell(f"{screen.look.keys['quit']} quits.")
        else:
            await screen.composer.edit_by_key(event.key)

    async def _on_a_turn(self, event: events.Key) -> None:
        screen = self._screen
        letter = (event.character or "") if event.is_printable else ""
        if not letter or event.time - self._last_letter_at > _WORD_GAP:
            self._letters = ""
        key = letter.strip() or event.key
        action = screen.keymap.action_for(key, "turn")
        mid_word = action and self._letters and self._letters[-1] not in "jk123456789"
        if action is None or not action.applies(screen) or (mid_word and action.name not in _REPEATABLE):
            if letter:
                self._type(self._letters + letter)
            elif event.key != "enter":
                screen.to_composer()
                await self._in_the_composer(event)
            return
        self._letters += letter
        self._last_letter_at = event.time
        if letter and (action.hesitates(screen) if callable(action.hesitates) else action.hesitates):
            timer = asyncio.get_running_loop().call_later(HESITATION, screen.app.call_later, self._go_ahead)
            self._hesitating = (timer, action)
        elif letter and action.name == "down" and screen.pane.neighbour(1) is None:
            pass  # Only the arrow goes on into the composer, where a held letter would be typed.
        else:
            place = screen.keymap.keys[action.name].index(key)
            screen.commands.run(action.name, str(place + 1) if action.name == "option" else "")

    def _while_hesitating(self, event: events.Key) -> None:
        if event.is_printable:
            self._stop_hesitating()
            self._type(self._letters + (event.character or ""))
            return
        self._go_ahead()
        # An Enter this early was pressed before its question could be read.
        if event.key != "enter":
            self._screen.typeahead.put_back(event)

    def _go_ahead(self) -> None:
        if action := self._stop_hesitating():
            self._letters = ""
            self._screen.commands.run(action.name)

    def _stop_hesitating(self) -> Action | None:
        if self._hesitating is None:
            return None
        (timer, action), self._hesitating = self._hesitating, None
        timer.cancel()
        return action

    def _after_cancelling(self, event: events.Key) -> None:
        screen = self._screen
        screen.to_composer()
        if event.is_printable:
            self._type(self._letters + (event.character or ""))
        elif (action := screen.keymap.action_for(event.key, "anywhere")) and action.name != "back":
            screen.commands.run(action.name)

    def _type(self, text: str) -> None:
        screen = self._screen
        self._letters = ""
        if screen.browsing and text.endswith("/") and not screen.composer.text:
            text = "/"
        # A slash command acts on the selected turn, so the selection outlasts it.
        is_command = (screen.composer.text or text).startswith("/") if screen.pane.selection else False
        if screen.pane.selection:
            screen.to_composer(keep_selection=is_command)
        screen.composer.write(text)

    def _paste(self, text: str) -> None:
        screen, composer = self._screen, self._screen.composer
        self.interrupt()
        screen.to_composer()
        composer.paste(text)
        # One that was copied in this app is on its way to someone else.
        if composer.only_pasted and invites.holds_invite(text) and text.strip() != screen.app.clipboard:
            screen.commands.run("accept")
