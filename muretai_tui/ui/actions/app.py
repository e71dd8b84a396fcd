"""Actions on the app and the profile."""

from muretai_tui.chat import renaming
from muretai_tui.chat.profile import settings
from muretai_tui.chat.session import Profile, profile_names
from muretai_tui.ui.actions.asking import ask, choose, confirm
from muretai_tui.ui.actions.group import ActionGroup
from muretai_tui.ui.keys.table import Outcome
from muretai_tui.ui.screen import MainScreen

group = ActionGroup("The app")
_NEW_PROFILE = "A new profile…"


@group.action("help", "Keys, commands and marks", "f1")
def help_page(screen: MainScreen, _: str) -> Outcome:
    from muretai_tui.ui.dialogs.help import show_help

    return show_help(screen.session, screen.look, screen.keymap)


@group.action("commands", "Every command", "ctrl+p")
async def palette(screen: MainScreen, _: str) -> None:
    from muretai_tui.ui.dialogs.palette import pick_action

    if name := await pick_action(screen.session, screen.keymap):
        screen.commands.run(name)


@group.action("theme", "Change the theme", takes="NAME")
async def theme(screen: MainScreen, name: str) -> None:
    names = sorted(screen.app.available_themes, key=lambda name: (not name.startswith("muretai"), name))
    if chosen := await choose(screen, "Theme", names, name):
        await screen.session.run(settings.set_value, "theme", chosen)


@group.action("list", "Fold the conversation list away, or bring it back")
def toggle_list(screen: MainScreen, _: str) -> None:
    screen.sidebar.wanted = not screen.sidebar.display
    screen.rearrange()


@group.action("mouse", "Leave the mouse to the terminal, or take it back")
async def toggle_mouse(screen: MainScreen, _: str) -> None:
    wanted = not screen.session.chat.config.mouse
    await screen.session.run(settings.set_value, "mouse", wanted)
    screen.session.tell("The app has the mouse." if wanted else "The terminal has the mouse.")


@group.action("name", "Change your name, and tell your rooms and contacts", takes="NAME")
async def set_name(screen: MainScreen, name: str) -> None:
    session = screen.session
    new = name or await ask(screen, "Your name", session.chat.config.name)
    if not new:
        return
    await session.run(settings.set_value, "name", new)
    whom = renaming.in_words(renaming.untold(session.chat))
    meaning = f"Not yet told: {whom}. Until then you see your old name there, as they do."
    if whom and await confirm(screen, f"Tell them that you are {new}?", meaning, "Tell them"):
        await session.run(renaming.tell_everyone)
        session.tell(f"Telling {whom} that you are {new}.")
    else:
        later = " /name offers again to tell the others." if whom else ""
        session.tell(f"New invites and rooms will call you {new}.{later}")


@group.action("relay", "Change the relay, for new invites and rooms", takes="ADDRESS")
async def set_relay(screen: MainScreen, address: str) -> None:
    from muretai_tui.ui.dialogs.relay import choose_relay

    if address:
        await screen.session.run(settings.set_value, "relay", address)
    if address or await choose_relay(screen.session):
        screen.session.tell(f"New invites and rooms will use this relay: {screen.session.chat.config.relay}")


@group.action("profile", "Switch to another profile, or make one", takes="NAME")
async def profile(screen: MainScreen, name: str) -> None:
    current = screen.session.chat.profile
    title = f"Profile (now {current.name})"
    chosen = name or await choose(screen, title, [*profile_names(current.home), _NEW_PROFILE], "")
    if chosen == _NEW_PROFILE:
        chosen = await ask(screen, "Name of the new profile", "")
    if chosen and chosen != current.name:
        screen.app.exit(Profile(chosen))


@group.action("demo", "Try the demo: scripted members, and nothing is kept")
def demo(screen: MainScreen, _: str) -> None:
    screen.app.exit("demo")


@group.action("whoami", "Copy your DID")
def whoami(screen: MainScreen, _: str) -> None:
    chat = screen.session.chat
    screen.session.copy(chat.me)
    screen.session.tell(f"You are {chat.config.name}. Copied your DID:\n{chat.me}")


@group.action("reconnect", "Try the relay again now")
def reconnect(screen: MainScreen, _: str) -> None:
    screen.session.engine.retry_now()


@group.action("take-over", "Listen here, in place of another machine")
def take_over(screen: MainScreen, _: str) -> None:
    screen.session.engine.take_over()


@group.action("suspend", "Suspend the app; fg in the shell brings it back", "ctrl+z")
async def suspend(screen: MainScreen, _: str) -> None:
    screen.composer.save()
    await screen.session.run(lambda chat: None)  # The draft is then on disk, should fg never come.
    screen.app.action_suspend_process()


@group.action("quit", "Quit", "ctrl+q")
def quit_app(screen: MainScreen, _: str) -> None:
    screen.app.exit()
