"""The three small questions that any part of the screen can ask."""

from collections.abc import Awaitable, Callable, Iterable, Sequence

from textual.app import ComposeResult

from muretai_tui.ui.dialogs.kit.dialog import Hint, Question, show
from muretai_tui.ui.dialogs.kit.drawing import paragraph
from muretai_tui.ui.dialogs.kit.fields import Line
from muretai_tui.ui.dialogs.kit.form import Form
from muretai_tui.ui.dialogs.kit.lists import Finder, ListItem
from muretai_tui.ui.dialogs.kit.matching import best_first
from muretai_tui.ui.session import Session
from muretai_tui.ui.style.look import styled

Save = Callable[[str], Awaitable[object]]


async def confirm(session: Session, title: str, body: str, verb: str) -> bool:
    return bool(await show(session, Question(title, verb.lower(), paragraph(body), classes="narrow grave")))


class _Ask(Form[str]):
    def __init__(self, title: str, value: str, save: Save | None) -> None:
        super().__init__(title, "save", (title, value), "narrow unlabelled")
        self._value = value
        self._save = save

    def body(self) -> ComposeResult:
        yield self.row("", Line("answer", self._value))

    async def submit(self) -> str:
        answer = self["answer"] if self.is_edited("answer") else self._value
        if self._save:
            await self._save(answer)
        return answer


async def ask(session: Session, title: str, value: str = "", save: Save | None = None) -> str | None:
    """Asks for one line of text. If `save` refuses the answer, the dialog stays open and says why."""
    return await show(session, _Ask(title, value, save))


class _Pick(Finder[int, int]):
    def __init__(self, title: str, choices: Sequence[str]) -> None:
        super().__init__(title, "", "Type to narrow the list", "narrow")
        self._choices = choices

    def find(self, query: str) -> None:
        found = best_first(query, range(len(self._choices)), lambda place: styled(self._choices[place]))
        rows = (ListItem(place, place, label) for place, label in found)
        self.fill(rows, "Nothing matches. Try fewer letters.", select_first=True)

    def hints(self) -> Iterable[Hint]:
        return self.choosing_hints("choose")


async def pick(session: Session, title: str, choices: Sequence[str]) -> int | None:
    return await show(session, _Pick(title, choices))
