"""What the TV shows of a session, and when that next changes."""

from kiosk.control.input import editor
from kiosk.control.menus import navigation
from kiosk.control.session import Session, Typing
from kiosk.core.durations import SECOND
from kiosk.core.face import Face
from kiosk.core.view import Button, Editor, Menu, MenuRow, View

_CONTROLS_SHOW = 10 * SECOND
_TURN = 8 * SECOND
_QUICKEST_FRAME = 100


def face(session: Session) -> Face:
    return session.game.face(session.state, session.world)


def view(session: Session) -> View:
    session = navigation.pruned(session)
    box, shown, local_time = session.box, face(session), session.world.local_time
    time = " · ".join(filter(None, (shown.heading, shown.time, shown.paused))) if box.chosen else ""
    panel: Menu | Editor | None = None
    if session.places:
        panel = _editor(session.typing, time) if session.typing else _menu(session, time)
    return View(
        face=shown,
        panel=panel,
        controls=() if panel else _controls(session),
        answer=session.answer if box.now < session.answer_until else None,
        notices=notices(session),
        time_of_day=f"{local_time:%H:%M}" if local_time else "",
        turn=(box.now - session.changed_at) // _TURN,
        qr=session.network.public_url,
        background=box.phones.background,
        margin=session.hardware.margin_with(box.hardware),
        rotation=session.hardware.rotation_with(box.hardware),
    )


def notices(session: Session) -> tuple[str, ...]:
    """Those about the box rather than the game."""
    sound = session.box.sound
    return session.notices + (("Sound is muted",) if sound.mute or not sound.volume else ())


def due_in(session: Session) -> int:
    """Real milliseconds until something may happen or look different without a key being pressed."""
    now, clock = session.box.now, session.state.clock
    left = clock.remaining
    if not clock.running:
        tick = SECOND - now % SECOND
    elif clock.speed > 1:
        tick = _QUICKEST_FRAME if left is None else min(_QUICKEST_FRAME, -(-left // clock.speed))
    else:
        tick = SECOND - clock.played % SECOND if left is None else (left - 1) % SECOND + 1
    return max(min([tick, *(held.due - now for held in session.held)]), 1)


def _controls(session: Session) -> tuple[Button, ...]:
    game, state = session.game, session.state
    touched = session.box.now - session.touched_at < _CONTROLS_SHOW
    if not (not game.reading(state).running if game.tap_pauses else touched):
        return ()
    return tuple(Button(control.label, f"control {at}") for at, control in enumerate(game.controls(state)))


def _menu(session: Session, time: str) -> Menu:
    shown = navigation.current(session)
    page, focus = shown.page, shown.focus
    rows = tuple(
        MenuRow(
            item.label,
            f"row {at}",
            f"focus {at}",
            item.value,
            focused=at == focus,
            less=f"less {at}" if navigation.steppable(item.field) else "",
            more=f"more {at}" if navigation.steppable(item.field) else "",
            opens=bool(item.opens) and not item.command and not item.field,
            dimmed=not item.active or bool(item.field and item.field.locked),
        )
        for at, item in enumerate(page.items)
    )
    stops = range(-len(shown.buttons), 0)
    buttons = tuple(Button(shown.item(stop).label, f"row {stop}", stop == focus) for stop in stops)
    keys = ["Up, Down: move"]
    if navigation.steppable(shown.item(focus).field):
        keys.append("Left, Right: change")
    keys.append("Enter or Menu: choose")
    if session.places[-1].offered:
        keys.append("Esc: not now  ·  Undo: take it back")
    elif page.back:
        keys.append("Esc or Undo: back")
    anchor = focus if focus >= 0 else min(session.places[-1].anchor, max(len(rows) - 1, 0))
    return Menu(
        page.title,
        time,
        "  ·  ".join(keys),
        text=page.text,
        sheet=page.sheet,
        qr=page.qr,
        rows=rows,
        anchor=anchor,
        buttons=buttons,
        hint=shown.item(focus).hint,
        test_card=page.test_card,
    )


def _editor(typing: Typing, time: str) -> Editor:
    focus = editor.focus(typing)
    grid = tuple(
        tuple(
            Button(label, f"cell {row} {column}", (row, column) == focus) for column, label in enumerate(keys)
        )
        for row, keys in enumerate(editor.grid(typing))
    )
    bust = "Bust: more (hold: fewer)" if typing.field.numeric else "Bust: next key"
    keys = f"Type, or use the arrows  ·  Enter: choose  ·  {bust}  ·  Esc: cancel"
    return Editor(typing.field.label, time, keys, typing.text, typing.selected, grid, typing.field.hint)
