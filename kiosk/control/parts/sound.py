"""The sound settings and their page."""

from kiosk.control.session import Part, Session
from kiosk.core.cues import END_SOUNDS, OWN_END_SOUND, Cue, Tone
from kiosk.core.errors import Malformed, Refusal, quoted
from kiosk.core.fields import Field, Kind
from kiosk.core.game import Done, World
from kiosk.core.pages import Item, Page, Visit, settings


def _fields(session: Session) -> tuple[Field, ...]:
    sound = session.box.sound
    own = (OWN_END_SOUND,) if session.network.own_end_sound or sound.end_sound == OWN_END_SOUND else ()
    ends = {name: name for name in (*END_SOUNDS, *own)}
    return (
        Field("mute", "Mute", Kind.SWITCH, sound.mute, hint="The screen says so while the sound is off."),
        Field("volume", "Volume", Kind.NUMBER, sound.volume, high=100, step=10, hint="From 0 to 100."),
        Field("speech", "Voice", Kind.SWITCH, sound.speech, hint="Speaks each announcement after its tone."),
        Field("end_sound", "Level-end sound", Kind.CHOICE, sound.end_sound, words=ends, hint="For poker."),
    )


def _test(session: Session, text: str, world: World) -> Done[Session]:
    if text and text not in tuple(Tone):
        raise Malformed(f"There is no sound called {quoted(text)}: try {', '.join(Tone)}.")
    if session.box.sound.mute:
        raise Refusal("The sound is muted: switch Mute off first.")
    cue = Cue(Tone(text)) if text else Cue(Tone.LEVEL_END, ("Please take your seats.",))
    return Done(session, "Testing the sound", cues=(cue,))


def _page(session: Session, visit: Visit, world: World) -> Page:
    tests = Item("Hear every sound", opens="sounds")
    items = settings(_fields(session), "mute", "volume", "speech", "end_sound")
    return Page("Sound", (*items, tests), buttons=(Item("Test the sound", command="test-sound"),))


def _every_sound(session: Session, visit: Visit, world: World) -> Page:
    items = (Item(tone.replace("-", " ").capitalize(), command=f"test-sound {tone}") for tone in Tone)
    return Page("Hear every sound", tuple(items))


PART = Part(
    verbs={"test-sound": _test},
    pages={"sound": _page, "sounds": _every_sound},
    fields=_fields,
    record="sound",
    links=lambda session: (Item("Sound", "Muted" if session.box.sound.mute else "", opens="sound"),),
)
