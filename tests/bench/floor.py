"""The least that a Textual chat client could be: one label and one TextArea."""

from textual.app import App
from textual.widgets import Label, TextArea


class Floor(App):
    def compose(self):
        yield Label("the-floor")
        yield TextArea()


if __name__ == "__main__":
    Floor().run()
