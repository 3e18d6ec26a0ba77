"""Poker's structure as a grid, for the one page that the phone does not show as a plain list."""

from typing import Any

from kiosk.control.session import Session
from kiosk.core.durations import hours_minutes
from kiosk.games.poker.clock import position
from kiosk.games.poker.state import PokerState
from kiosk.games.poker.structure import editing
from kiosk.games.poker.structure.levels import level_numbers, start_times


def grid(session: Session, address: str) -> list[dict[str, Any]] | None:
    state = session.state
    if address != "structure" or not isinstance(state, PokerState):
        return None
    rows = state.setup.rows
    now = position.index(rows, state.clock)
    return [
        {
            "id": row.id,
            "title": f"Level {number}" if row.is_level else "Break",
            "starts": hours_minutes(start),
            "current": at == now,
            "cells": {field.name: field.text for field in editing.row_fields(row)},
        }
        for at, (row, number, start) in enumerate(
            zip(rows, level_numbers(rows), start_times(rows), strict=False)
        )
    ]
