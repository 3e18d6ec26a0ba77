"""The pages and commands of an update. The system checks the file and installs it."""

import re

from kiosk.control.parts.update.requests import InstallUpdate, LookForUpdates, in_a_game, with_update
from kiosk.control.parts.update.state import Bundle, Installation, Step, UpdateFacts
from kiosk.control.session import Part, Session
from kiosk.core.commands import nothing_after
from kiosk.core.durations import MINUTE
from kiosk.core.errors import Refusal
from kiosk.core.game import Done, World
from kiosk.core.pages import Item, Page, Then, Visit
from kiosk.core.words import BLANK, Text, Verbatim, Words

ENDING = ".raucb"
LIST, PROGRESS = "update", "update-progress"

_FAULT_SHOWS = 5 * MINUTE
_TITLE = Text("Update")
_IN_A_GAME = Text("The box is not updated during a game. Finish it, or choose a new game, first.")


def _facts(session: Session) -> UpdateFacts:
    if not session.update.version:
        raise Refusal(Text("Only a box that runs from Club Clock's own card is updated from a stick."))
    return session.update


def _under_way(facts: UpdateFacts) -> bool:
    return facts.installation is not None and facts.installation.step is not Step.FAILED


def _list(session: Session, visit: Visit, world: World) -> Page:
    facts = _facts(session)
    if _under_way(facts):
        return _progress(session, visit, world)
    text = [facts.setback, Text("This box has version {version}.", version=facts.version)]
    if in_a_game(session):
        return Page(_TITLE, text=(*filter(None, text), _IN_A_GAME))
    if facts.bundles is None:
        text.append(Text("Looking for an update…"))
    elif not facts.bundles:
        text.append(
            Text(
                "Put in a USB stick that holds the update: a file whose name ends in {ending}.", ending=ENDING
            )
        )
    # Those that can be used come first, and the newest of them at the top.
    bundles = sorted(facts.bundles or (), key=lambda one: (not one.fault, _order(one.version)), reverse=True)
    again = () if facts.bundles is None else (Item(Text("Look again"), command="update-look"),)
    return Page(_TITLE, tuple(map(_listed, bundles)), again, tuple(filter(None, text)))


def _listed(bundle: Bundle) -> Item:
    opens = f"update-file {bundle.key}"
    if bundle.fault:
        return Item(Verbatim(bundle.name), Text("Cannot be used"), bundle.fault, opens=opens)
    return Item(Text("Version {version}", version=bundle.version), hint=Verbatim(bundle.name), opens=opens)


def _order(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d{1,18}", version)]


def _bundle(facts: UpdateFacts, key: str) -> Bundle:
    found = next((bundle for bundle in facts.bundles or () if bundle.key == key), None)
    if not found:
        raise Refusal(Text("That file is no longer on the stick."))
    return found


def _question(session: Session, visit: Visit, world: World) -> Page:
    """No has the focus, so that a double press cannot answer yes."""
    facts = _facts(session)
    bundle = _bundle(facts, visit.text)
    if bundle.fault:
        return Page(Text("This update cannot be used"), text=(Verbatim(bundle.name), bundle.fault))
    if bundle.version == facts.version:
        outlook = Text("That is the same version.")
    elif _order(bundle.version) < _order(facts.version):
        outlook = Text("That is older, and may not read what this version has saved. Save a backup first.")
    else:
        outlook = Text("It takes a few minutes, and the box restarts. The club's data is kept.")
    text = (Text("This box has {old}. The stick has {new}.", old=facts.version, new=bundle.version), outlook)
    items = (
        Item(Text("No, leave it as it is"), then=Then.BACK, first=True),
        Item(Text("Yes: install it"), command=f"update-install {bundle.key}", then=Then.BACK, opens=PROGRESS),
    )
    return Page(Text("Install this update?"), items, text=text)


def _progress(session: Session, visit: Visit, world: World) -> Page:
    facts = _facts(session)
    if not (job := facts.installation):
        raise Refusal(Text("No update is being installed."))
    if job.step is Step.FAILED:
        kept = Text("The box still has version {version}, and the club's data.", version=facts.version)
        return Page(Text("The update was not installed"), text=(job.fault, kept))
    if job.step is Step.INSTALLING:
        text = (
            Text("Updating: {percent}%", percent=job.percent),
            Text("Leave the stick in. The box restarts by itself."),
        )
        return Page(Text("Version {version}", version=job.version), text=text)
    installed = Text("Version {version} is installed.", version=job.version)
    if job.step is Step.RESTARTING:
        return Page(_TITLE, text=(installed, Text("Restarting the box")))
    return Page(_TITLE, text=(installed, Text("It takes over the next time that the box is switched on.")))


def notice(session: Session) -> Words:
    """For when the update's own page has been left."""
    job = session.update.installation
    if not job or session.address.startswith(LIST):
        return BLANK
    fresh = job.unseen_since is not None and session.box.now - job.unseen_since < _FAULT_SHOWS
    return {
        Step.INSTALLING: Text("Updating: {percent}%. Leave the stick in", percent=job.percent),
        Step.RESTARTING: Text("Restarting the box"),
        Step.WAITING: Text("The update takes over at the next start"),
        Step.FAILED: job.fault if fresh else BLANK,
    }[job.step]


def _look(session: Session, text: str, world: World) -> Done[Session]:
    nothing_after("update-look", text)
    _facts(session)
    return Done(with_update(session, bundles=None).requesting(LookForUpdates(afresh=True)), BLANK)


def _install(session: Session, text: str, world: World) -> Done[Session]:
    facts = _facts(session)
    if in_a_game(session):
        raise Refusal(_IN_A_GAME)
    if _under_way(facts):
        raise Refusal(Text("An update has already been started."))
    bundle = _bundle(facts, text)
    if bundle.fault:
        raise Refusal(bundle.fault)
    after = with_update(session, installation=Installation(bundle.version), setback=BLANK)
    return Done(after.requesting(InstallUpdate(bundle)), BLANK)


PART = Part(
    verbs={"update-look": _look, "update-install": _install},
    pages={LIST: _list, "update-file": _question, PROGRESS: _progress},
)
