"""What a key or a paste means on the main screen.

Keys are handled here one at a time, rather than by focus and bindings, because one key decides where the
next one goes: the `a` after ↑ must never overtake it.
"""

from textual import events

from muretai_tui.chat.invites import invites
from muretai_tui.ui.keys.table import Action, key_name
from muretai_tui.ui.keys.typeahead import Input
from muretai_tui.ui.screen import MainScreen

HESITATION = 0.25
_WORD_GAP = 0.6  # Letters closer together than this may be one word.
_MOVING_KEYS = "jk123456789"
_REPEATABLE = ("up", "down", "parent", "option")


class Keyboard:
    """Handles one key or paste on the main screen. All state between two keys is kept by the screen."""

    def __init__(self, screen: MainScreen) -> None:
        self._screen = screen
        self._letters = screen.letters

    async def handle(self, event: Input) -> None:
        screen = self._screen
        if isinstance(event, events.Paste):
            self._paste(event.text)
        elif screen.cancel_approval():
            self._after_cancelling(event)
        elif self._letters.hesitating:
            self._while_hesitating(event)
        elif screen.browsing:
            await self._on_a_turn(event)
        else:
            await self._in_the_composer(event)
        screen.show_mode()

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
        screen, letters = self._screen, self._letters
        key = key_name(event)
        letter = event.character if event.is_printable and event.character else ""
        if not letter or event.time - letters.last_at > _WORD_GAP:
            letters.typed = ""
        action = screen.keymap.action_for(key, "turn")
        if action is None or not action.applies(screen) or self._continues_a_word(action):
            if letter:
                self._type(letters.typed + letter)
            elif event.key != "enter":
                screen.to_composer()
                await self._in_the_composer(event)
            return
        letters.typed += letter
        letters.last_at = event.time
        if letter and action.hesitates(screen):
            letters.hesitate(action, HESITATION, lambda: screen.app.call_later(self._go_ahead))
        elif letter and action.name == "down" and screen.pane.neighbour(1) is None:
            pass  # Only the arrow goes on into the composer, where a held letter would be typed.
        else:
            screen.commands.run(action.name, screen.keymap.argument_for(action, key))

    def _continues_a_word(self, action: Action) -> bool:
        """Whether this key is the next letter of a word, rather than an action.

        A letter straight after another is typing, unless one of the two only moves about.
        """
        typed = self._letters.typed
        return bool(typed) and typed[-1] not in _MOVING_KEYS and action.name not in _REPEATABLE

    def _while_hesitating(self, event: events.Key) -> None:
        if event.is_printable:
            self._letters.stop_hesitating()
            self._type(self._letters.typed + (event.character or ""))
            return
        self._go_ahead()
        # An Enter this early was pressed before its question could be read.
        if event.key != "enter":
            self._screen.typeahead.put_back(event)

    def _go_ahead(self) -> None:
        if action := self._letters.stop_hesitating():
            self._letters.typed = ""
            self._screen.commands.run(action.name)

    def _after_cancelling(self, event: events.Key) -> None:
        screen = self._screen
        screen.to_composer()
        if event.is_printable:
            self._type(self._letters.typed + (event.character or ""))
            return
        action = screen.keymap.action_for(event.key, "anywhere")
        if action and action.name != "back":
            screen.commands.run(action.name)

    def _type(self, text: str) -> None:
        screen = self._screen
        self._letters.typed = ""
        if screen.browsing and text.endswith("/") and not screen.composer.text:
            text = "/"
        if screen.pane.selection:
            # A slash command acts on the selected turn, so the selection outlasts it.
            screen.to_composer(keep_selection=(screen.composer.text or text).startswith("/"))
        screen.composer.write(text)

    def _paste(self, text: str) -> None:
        screen, composer = self._screen, self._screen.composer
        screen.interrupt()
        screen.to_composer()
        composer.paste(text)
        # One that was copied in this app is on its way to someone else.
        if composer.only_pasted and invites.holds_invite(text) and text.strip() != screen.app.clipboard:
            screen.commands.run("accept")
