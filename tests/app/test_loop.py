import asyncio
import errno

import pytest

from kiosk.app.attachment import Attachment
from kiosk.control.menus import views
from kiosk.control.status import status
from kiosk.core.errors import Refusal
from kiosk.core.keys import Stroke
from kiosk.games.catalogue import GAMES
from kiosk.storage import keeper
from kiosk.storage.formats import FOLDER
from kiosk.storage.store import Store
from tests.app.fakes import Ears, HandClocks, MoodyStore, on_a_loop, passing, running, turn
from tests.club import Club


def on_flash(folder):
    return Store(folder).load(GAMES).saved.box.clocks["A"]


@on_a_loop
async def test_a_running_clock_is_saved_every_five_seconds_and_an_idle_one_never(tmp_path):
    store = MoodyStore(tmp_path)
    async with running(tmp_path, store=store) as app:
        await app.command("start")
        for _ in range(20):
            await passing(app, 1000)
            await app.saved()
            assert app.current().state.clock.played - on_flash(tmp_path).state.clock.played < 5000
        await app.command("pause")
        saves = store.saves
        await passing(app, 600_000)
        await app.command("pause")
        assert store.saves == saves


@on_a_loop
async def test_a_stalled_disk_holds_up_the_acknowledgement_but_not_the_keys_or_the_clock(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(keeper, "_STALLED", -1)
    store = MoodyStore(tmp_path)
    async with running(tmp_path, store=store) as app:
        await app.command("set entries 9")
        store.moving.clear()
        started = asyncio.create_task(app.command("start"))
        while not status(app.current())["notices"]:
            await turn(app)
        await turn(app)
        app.stroke(Stroke("bust"))
        await passing(app, 10_000)
        now = status(app.current())
        assert (now["remaining"], now["poker"]["players"], started.done()) == (1190, 8, False)
        assert now["notices"] == ["Saving is slow: do not switch off yet"]
        store.moving.set()
        assert (await started).saved
        assert (await app.command("pause")).saved
        assert on_flash(tmp_path).states == app.current().clock.states


@pytest.mark.parametrize(("number", "words"), [(errno.ENOSPC, "full"), (errno.EROFS, "read-only")])
@on_a_loop
async def test_a_failed_save_stays_in_effect_is_shown_and_is_retried(tmp_path, number, words):
    store = MoodyStore(tmp_path)
    async with running(tmp_path, store=store) as app:
        store.error = OSError(number, "no")
        assert not (await app.command("register")).saved
        assert not (await app.command("pause")).saved
        now = status(app.current())
        assert (now["poker"]["entries"], now["notices"]) == (1, [f"Not saving: the disk is {words}"])
        store.error = None
        assert await app.saved()
        assert status(app.current())["notices"] == []
        assert on_flash(tmp_path).states == app.current().clock.states


@on_a_loop
async def test_after_a_stall_only_the_latest_cue_sounds(tmp_path):
    ears = Ears()
    async with running(tmp_path, attach=[ears]) as app:
        await app.command("start")
        await passing(app, 2_350_000, step=2_350_000)
        assert ears.tones == ["warning"]


@on_a_loop
async def test_a_new_boot_comes_back_paused_and_asks(tmp_path):
    clocks = HandClocks()
    async with running(tmp_path, clocks) as app:
        await app.command("start")
        await passing(app, 8000)
    clocks.boot = "second"
    async with running(tmp_path, clocks) as app:
        now = status(app.current())
        assert (now["screen"], now["running"], now["remaining"]) == ("resume", False, 1192)


@on_a_loop
async def test_the_outage_is_offered_when_the_time_of_day_arrives_after_the_start(tmp_path):
    clocks = HandClocks()
    clocks.wall = 1_800_000_000_000
    async with running(tmp_path, clocks) as app:
        await app.command("start")
    clocks.boot, clocks.wall = "second", None
    async with running(tmp_path, clocks) as app:
        assert len(views.view(app.current()).panel.rows) == 2
        clocks.wall = 1_800_000_300_000
        assert (
            str(views.view(app.current()).panel.rows[2].label) == "Resume, counting the 5:00 since it stopped"
        )


@on_a_loop
async def test_a_damaged_store_is_told_on_the_tv(tmp_path):
    async with running(tmp_path) as app:
        await app.command("set entries 9")
    (tmp_path / FOLDER / "state.db").write_bytes(bytes(8192))
    async with running(tmp_path) as app:
        assert status(app.current())["poker"]["entries"] == 9
        assert "damaged" in str(views.view(app.current()).notices[0].text)


class Broken(Attachment):
    async def start(self):
        raise RuntimeError

    def changed(self):
        raise RuntimeError


@on_a_loop
async def test_a_fault_in_a_part_or_a_command_stops_nothing(tmp_path, monkeypatch):
    monkeypatch.setitem(GAMES["poker"].verbs, "rebuy", lambda *given: 1 / 0)
    ears = Ears()
    async with running(tmp_path, attach=[Broken(), ears]) as app:
        await app.command("start")
        with pytest.raises(Refusal, match="nothing was changed"):
            await app.command("rebuy")
        app.stroke(Stroke("rebuy"))
        await passing(app, 1_200_000, step=60_000)
        assert ears.tones == ["warning", "level-end"]
        assert "has failed" in status(app.current())["notices"][0]


@pytest.mark.parametrize("game", ["poker", "bridge"])
def test_the_loop_wakes_exactly_when_the_countdown_changes(game):
    club = Club(game).do("start").wait(437)
    for _ in range(5):
        shown, due = club.view.face.time, views.due_in(club.session)
        assert club.wait(due - 1).view.face.time == shown
        assert club.wait(1).view.face.time != shown
