"""What a release stored must open, whole, for ever. Never remake a sample: add one for each new format."""

import json
import shutil

import pytest

from kiosk.control.recovery import Absence, recovered
from kiosk.control.stored.codec import to_plain
from kiosk.games.catalogue import GAMES
from kiosk.storage import formats
from kiosk.storage.store import Store
from tests.club import Club
from tests.process import ROOT

SAMPLES = ROOT / "tests/fixtures"


def holds(whole, part):
    """Whether all of `part` is in `whole`, which may have gained fields."""
    if isinstance(part, dict):
        return all(name in whole and holds(whole[name], value) for name, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


def test_every_format_has_a_sample():
    assert all((SAMPLES / f"state-{version}").is_dir() for version in range(1, formats.FORMAT + 1))


@pytest.mark.parametrize("without", ["last-good.json", "state.db"])
def test_state_format_1(tmp_path, without):
    folder = shutil.copytree(SAMPLES / "state-1", tmp_path / "state")
    written = json.loads(formats.checked((folder / "last-good.json").read_bytes()))["box"]
    (folder / without).unlink()
    box = Store(folder).load(GAMES).saved.box
    assert holds(to_plain(box), written)

    club = Club()
    club.session = recovered(GAMES, box, Absence(True, 0))
    status = club.status
    assert (status["number"], status["remaining"], status["running"]) == (4, 1080, True)
    assert [status["poker"][name] for name in ("entries", "players", "prize_pool")] == [12, 11, 260]
    assert status["poker"]["finishers"] == [{"name": "Bo", "place": 12}]
    assert [finisher.name for finisher in club.state.nights[0].finishers] == ["Ana", "Zoë", "Bo"]
    assert club.do("redo").status["poker"]["add_ons"] == 1
    assert (club.do("undo", "undo").status["number"], club.status["remaining"]) == (3, 780)
    assert (
        club.do(*["undo"] * len(club.session.box.history.undo)).state.setup == GAMES["bridge"].fresh().setup
    )

    club.session = recovered(GAMES, box, Absence(True, 0))
    assert (club.do("game bridge").status["number"], club.status["running"]) == (2, False)
    assert club.do("reset", "preset Tuesday Pairs").state.setup.skip_after == 5
