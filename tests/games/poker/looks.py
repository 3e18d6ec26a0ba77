"""Ways of looking at a poker night that several tests share."""

from collections import Counter


def poker(club, *keys):
    values = [club.status["poker"][key] for key in keys]
    return values[0] if len(values) == 1 else tuple(values)


def clock(club):
    status = club.status
    return status["phase"], status["number"], status["remaining"], status["running"]


def tones(club):
    return [cue.tone.value for cue in club.heard()]


def shown(club):
    """The labelled figures on the TV."""
    face = club.view.face
    return {stat.label: stat.value for stat in (*face.stats, *face.upcoming)}


def places(club):
    return [(finisher["place"], finisher["name"]) for finisher in poker(club, "finishers")]


def tables(club):
    return dict(Counter(seat["table"] for seat in poker(club, "seats")))


def at_table(club, table):
    return [seat["name"] for seat in poker(club, "seats") if seat["table"] == table]


def seat_of(club, name):
    return next((seat["table"], seat["seat"]) for seat in poker(club, "seats") if seat["name"] == name)


def register(club, count):
    return club.do(*(f"register P{number}" for number in range(1, count + 1)))


def nights(club):
    return tuple(night for _, night in club.session.archive.each_night())


def focus(club):
    panel = club.view.panel
    return next(stop.label for stop in (*panel.rows, *panel.buttons) if stop.focused)


def labels(club, address):
    return [item.label for item in club.page(address).items]


def banners(club):
    return [banner.text for banner in club.view.face.banners]
