"""The guided roll's keys, and the loop that redraws its screen after each."""

from collections.abc import Callable
from functools import partial

from prompt_toolkit import ANSI, Application
from prompt_toolkit.data_structures import Point
from prompt_toolkit.formatted_text import to_plain_text
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import FormattedTextControl, HSplit, Layout, ScrollOffsets, Window
from rich.console import Group, RenderableType

from zerotable.cli import INTERRUPTED
from zerotable.cli.console import terminal, writable
from zerotable.cli.signal.guide import screen
from zerotable.cli.signal.guide.placing import Placing
from zerotable.errors import ZerotableError
from zerotable.limits import plain_signs
from zerotable.notation.faces import TIMES

_ACTIONS: dict[tuple[str, ...], Callable[[Placing], None]] = {
    ("enter", "c-j"): Placing.enter,
    ("down", "tab"): lambda placing: placing.move(1),
    ("up", "s-tab"): lambda placing: placing.move(-1),
    ("backspace", "delete"): Placing.take_back,
    ("u", "U", "c-z"): Placing.undo,
    ("r", "R"): Placing.restart,
    ("h", "H", "?"): Placing.next_hint,
    ("a", "A"): Placing.take_hint,
    ("m", "M"): Placing.next_mark,
}


def guide(placing: Placing) -> int:
    """Run until the play is confirmed or the player leaves, and return an exit status."""

    def drawn(part: RenderableType) -> ANSI:
        console = terminal(
            width=width(), force_terminal=True, color_system="standard", legacy_windows=False
        )
        with console.capture() as capture:
            console.print(part, end="")
        return ANSI(writable(capture.get().removesuffix("\n")))

    def width() -> int:
        return app.output.get_size().columns

    def board() -> ANSI:
        parts = screen.heading(placing), screen.groups(placing), screen.aspects(placing, width())
        return drawn(Group(parts[0], "", parts[1], "", parts[2], ""))

    def pointer() -> Point:
        # In a small terminal, the board scrolls to keep this row in view.
        lines = to_plain_text(board()).split("\n")
        rows = (y for y, line in enumerate(lines) if line.startswith(screen.POINTER))
        return Point(0, max(rows, default=0))

    footer = FormattedTextControl(lambda: drawn(screen.footer(placing)))
    windows = [
        Window(
            FormattedTextControl(board, get_cursor_position=pointer),
            dont_extend_height=True,
            scroll_offsets=ScrollOffsets(top=1, bottom=2),
        ),
        Window(footer, height=lambda: to_plain_text(footer.text).count("\n") + 1),
        Window(),
    ]
    app: Application[int] = Application(
        Layout(HSplit(windows)), key_bindings=_bindings(placing), full_screen=True
    )
    try:
        return app.run()
    except (EOFError, KeyboardInterrupt):
        return INTERRUPTED


def _bindings(placing: Placing) -> KeyBindings:
    bindings = KeyBindings()

    def act(action: Callable[[Placing], None], event: KeyPressEvent) -> None:
        placing.pause()
        try:
            action(placing)
        except ZerotableError as error:
            placing.notice = str(error)
        if placing.confirmed:
            event.app.exit(result=0)

    for keys, action in _ACTIONS.items():
        for key in keys:
            bindings.add(key)(partial(act, action))

    @bindings.add(Keys.BracketedPaste)
    @bindings.add(Keys.Any)
    def typed(event: KeyPressEvent) -> None:
        # The keys that have no use here arrive as escape sequences, with digits in them.
        text = "?" if event.data.startswith("\x1b") else plain_signs(event.data[:200]) or " "
        for key in text:
            if key in "0123456789":
                placing.type(key)
            elif TIMES.fullmatch(key):
                placing.type("x")
            elif len(text) == 1 or not placing.notice:
                placing.pause()
                if not key.isspace() and key not in ",+":
                    placing.notice = "That key does nothing here. The keys are listed below."

    for key in "q", "Q", "c-d":
        bindings.add(key)(lambda event: event.app.exit(result=0))
    for key in "c-c", Keys.SIGINT:
        bindings.add(key)(lambda event: event.app.exit(result=INTERRUPTED))
    return bindings
