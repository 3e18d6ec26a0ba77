"""What a player in the room, or a director at a menu, can see and hear."""

from kiosk.core.durations import minutes_seconds
from kiosk.language.speech import sentences


def where(club):
    """Such as "play 3 21:00", or "break 4" where nothing counts down."""
    status = club.status
    left = "" if status["remaining"] is None else minutes_seconds(round(status["remaining"] * 1000))
    return f"{status['phase']} {status['number']} {left}".strip()


def tones(club):
    return [cue.tone.value for cue in club.heard()]


def calls(club):
    return [(cue.tone.value, " ".join(sentences(cue))) for cue in club.heard()]


def banners(club):
    return [banner.text for banner in club.view.face.banners]


def rows(club):
    return {row.label: row.value for row in club.view.panel.rows}


def focus(club):
    panel = club.view.panel
    return next(stop.label for stop in (*panel.rows, *panel.buttons) if stop.focused)
