"""The real games and menus, drawn."""

import pytest

from kiosk.core.view import Menu
from kiosk.tv.painter import Painter
from tests.tv import rules
from tests.tv.extremes import SIZES
from tests.tv.tour import real_views


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_every_real_screen_keeps_the_rules_and_loses_no_words(size):
    painter, found = Painter(size), {}
    for name, view in real_views().items():
        picture = painter.paint(view)
        found[name] = (
            rules.faults(picture) + rules.cut_short(picture, view) + rules.room_faults(picture, view)
        )
        if isinstance(view.panel, Menu) and view.panel.rows:
            assert view.panel.rows[view.panel.anchor].target in [target for _, target in picture.targets], (
                name
            )
    assert {name: faults for name, faults in found.items() if faults} == {}


@pytest.mark.parametrize("name", ["bridge-settings", "bridge-settings-in-play"])
def test_the_real_bridge_settings_need_no_paging_on_a_seven_inch_panel(name):
    view = real_views()[name]
    targets = {target for _, target in Painter((800, 480)).paint(view).targets}
    assert {stop.target for stop in (*view.panel.rows, *view.panel.buttons)} <= targets
