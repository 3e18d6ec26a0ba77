"""What the TV shows of a session, and when that next changes."""

from kiosk.control.input import editor
from kiosk.control.menus import navigation
from kiosk.control.session import Session, Typing
from kiosk.core.durations import SECOND
from kiosk.core.face import Face
from kiosk.core.fields import Kind
from kiosk.core.timeline import Clock
from kiosk.core.view import Button, Editor, Menu, MenuRow, Notice, View
from kiosk.core.words import BLANK, Text, Verbatim, Words, in_mid_sentence, joined

_CONTROLS_SHOW = 10 * SECOND
_TURN = 8 * SECOND
_QUICKEST_FRAME = 100
_MUTED = Notice("muted", Text("Sound is muted"))
_APART = "  ·  "


def face(session: Session) -> Face:
    return session.game.face(session.state, session.world)


def view(session: Session) -> View:
    session = navigation.pruned(session)
    box, shown, local_time = session.box, face(session), session.world.local_time
    time = joined(" · ", (shown.heading, shown.time, shown.paused)) if session.clock.chosen else BLANK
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


def notices(session: Session) -> tuple[Notice, ...]:
    """Those about the box rather than the game."""
    sound = session.box.sound
    return session.notices + ((_MUTED,) if sound.mute or not sound.volume else ())


def due_in(session: Session) -> int:
    """Real milliseconds until something may happen or look different without a key being pressed."""
    now = session.box.now
    timers = [clock.state.clock for clock in session.box.clocks.values() if clock.state.clock.running]
    ticks = [_next_tick(timer) for timer in timers] or [SECOND - now % SECOND]
    return max(min([*ticks, *(held.due - now for held in session.held)]), 1)


def _next_tick(timer: Clock) -> int:
    left = timer.remaining
    if timer.speed > 1:
        return _QUICKEST_FRAME if left is None else min(_QUICKEST_FRAME, -(-left // timer.speed))
    return SECOND - timer.played % SECOND if left is None else (left - 1) % SECOND + 1


def _controls(session: Session) -> tuple[Button, ...]:
    game, state = session.game, session.state
    touched = session.box.now - session.touched_at < _CONTROLS_SHOW
    if not (not game.reading(state).running if game.tap_pauses else touched):
        return ()
    return tuple(Button(control.label, f"control {at}") for at, control in enumerate(game.controls(state)))


def _menu(session: Session, time: Words) -> Menu:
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
    keys = [Text("Up, Down: move")]
    if navigation.steppable(shown.item(focus).field):
        keys.append(Text("Left, Right: change"))
    keys.append(Text("Enter or Menu: choose"))
    if session.places[-1].offered:
        keys += [Text("Esc: not now"), Text("Undo: take it back")]
    elif page.back:
        keys.append(Text("Esc or Undo: back"))
    anchor = focus if focus >= 0 else min(session.places[-1].anchor, max(len(rows) - 1, 0))
    return Menu(
        page.title,
        time,
        joined(_APART, keys),
        text=page.text,
        sheet=page.sheet,
        qr=page.qr,
        rows=rows,
        anchor=anchor,
        buttons=buttons,
        hint=shown.item(focus).hint,
        test_card=page.test_card,
    )


def _editor(typing: Typing, time: Words) -> Editor:
    focus = editor.focus(typing)
    grid = tuple(
        tuple(
            Button(key.label, f"cell {row} {column}", (row, column) == focus)
            for column, key in enumerate(keys)
        )
        for row, keys in enumerate(editor.grid(typing))
    )
    field = typing.field
    bust = Text("Bust: more (hold: fewer)") if field.numeric else Text("Bust: next key")
    hints = joined(
        _APART, (Text("Type, or use the arrows"), Text("Enter: choose"), bust, Text("Esc: cancel"))
    )
    return Editor(field.label, time, hints, _typed(typing), typing.selected, grid, field.hint)


def _typed(typing: Typing) -> Words:
    field, text = typing.field, typing.text
    if field.kind is Kind.SECRET:
        return Verbatim("•" * len(text))
    is_word = text in field.words and (field.numeric or typing.selected)
    return in_mid_sentence(field.caption(text)) if is_word else Verbatim(text)
