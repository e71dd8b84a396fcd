"""What a key or a paste means on the main screen.

Keys are handled here one at a time, rather than by focus and bindings, because one key decides where the
next one goes: the `a` after ↑ must never overtake it.
"""

from collections.abc import Callable
from functools import partial

from textual import events

from muretai_tui.chat.invites import invites
from muretai_tui.ui.keys.table import Action, key_name
from muretai_tui.ui.keys.typeahead import Input
from muretai_tui.ui.screen import MainScreen
from muretai_tui.ui.terminal.layouts import latin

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
        if isinstance(event, events.Key) and not event.is_printable:
            self._letters.typed = ""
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
            self._type(self._text_to_type(event))
        elif event.key in ("up", "down") and screen.completion.move(1 if event.key == "down" else -1):
            pass
        elif (action := screen.keymap.action_for(event.key, "composer")) and action.applies(screen):
            screen.commands.run(action.name)
        elif event.key == "ctrl+c" and not screen.composer.selected_text:
            screen.session.tell(f"{screen.look.keys['quit']} quits.")
        else:
            await screen.composer.edit_by_key(event.key)

    def _text_to_type(self, event: events.Key) -> str:
        """Returns the text to type for this key.

        If it continues a word whose first letter began a reply or an edit, that is undone and both are typed.
        """
        screen, letters, character = self._screen, self._letters, event.character or ""
        edit = screen.composer.editing
        is_untouched = edit is not None and screen.composer.text == edit.opened_with
        pause = _WORD_GAP if is_untouched else HESITATION  # An edit begins only after hesitating.
        if not (letters.typed and character.islower() and event.time - letters.last_at < pause):
            return character
        if edit and is_untouched:
            screen.composer.end_edit(edit)
        else:
            screen.reply_to(None)
        return letters.typed + character

    async def _on_a_turn(self, event: events.Key) -> None:
        screen, letters = self._screen, self._letters
        key = key_name(event)
        letter = event.character if event.is_printable and event.character else ""
        if event.time - letters.last_at > _WORD_GAP:
            letters.typed = ""
        own = screen.keymap.action_for(key, "turn")
        action = own or screen.keymap.action_for(latin(key), "turn")
        if not letter:
            if action and (action.applies(screen) or key == "enter"):
                self._prepare(action, key)()
            elif key != "enter":
                screen.to_composer()
                await self._in_the_composer(event)
        elif action is None or self._continues_a_word(action):
            self._type(letters.typed + letter)
        else:
            letters.typed += letter
            letters.last_at = event.time
            act = self._prepare(action, key)
            # In another alphabet, even the letters that only move about begin many words.
            if not own or not action.applies(screen) or action.hesitates(screen):
                letters.hesitate(act, HESITATION, lambda: screen.app.call_later(self._go_ahead))
            else:
                act()

    def _prepare(self, action: Action, key: str) -> Callable[[], None]:
        """Returns a function that runs the key's action, or says why it cannot. That is decided now."""
        screen = self._screen
        own = key in screen.keymap.keys[action.name]
        if not action.applies(screen):
            return partial(screen.session.tell, f"{key} is /{action.name}, which needs {action.needs}.")
        if action.name == "approve" and not own:
            # The layout is a guess, and nothing is signed on a guess.
            return partial(screen.session.tell, f"To approve, press a Latin {latin(key)}, or type /approve.")
        if action.name == "down" and len(key) == 1 and screen.pane.neighbour(1) is None:
            return lambda: None  # Only the arrow goes on into the composer, where a held letter is typed.
        argument = screen.keymap.argument_for(action, key if own else latin(key))
        return partial(screen.commands.run, action.name, argument)

    def _continues_a_word(self, action: Action) -> bool:
        """Whether this key is the next letter of a word, rather than an action.

        A letter straight after another is typing, unless one of the two only moves about, and it can act.
        """
        typed = self._letters.typed
        if not typed:
            return False
        moving = typed[-1] in _MOVING_KEYS or action.name in _REPEATABLE
        return not (moving and action.applies(self._screen))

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
        if act := self._letters.stop_hesitating():
            act()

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
