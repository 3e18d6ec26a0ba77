"""The codes on the TV, and what the remote offers."""

import re
from dataclasses import replace

from kiosk.control import dispatch
from kiosk.control.parts.phones import remote
from kiosk.control.parts.phones.codes import EDIT_CODE_SHOWS, as_meant
from kiosk.core.game import World
from tests.club import Club
from tests.english import english


def codes(club):
    return club.session.box.phones.edit_code, club.session.box.phones.public_code


def labels(club, row):
    return [str(key.label) for key in remote.buttons(club.session)[row]]


def test_codes_are_created_replaced_and_cleared_by_keys():
    club = Club("poker").choose("Phones", "Create codes")
    first = codes(club)
    assert re.fullmatch("[0-9A-Z]{4}-[0-9A-Z]{4}-[0-9A-Z]{4}", first[0]), "60 bits"
    assert codes(club.choose("Replace the codes", "Yes"))[0] != first[0]
    assert codes(club.choose("Clear the codes", "Yes")) == ("", "")


def test_each_code_has_its_own_bits_of_the_seed():
    def made(seed):
        club = Club()
        club.session = dispatch.command(replace(club.session, world=World(seed=seed)), "create-codes").state
        return codes(club)

    changed = [tuple(a != b for a, b in zip(made(0), made(1 << bit), strict=True)) for bit in range(100)]
    assert changed == [(True, False)] * 60 + [(False, True)] * 40


def test_codes_outlast_undo_reset_and_a_power_cut_but_not_erasing():
    club = Club("poker").do("register", "create-codes")
    made = codes(club)
    assert codes(club.do("undo", "reset").power_cut()) == made
    assert codes(club.do("erase-everything")) == ("", "")


def test_the_edit_code_shows_only_on_request_and_briefly():
    club = Club("poker").do("create-codes").choose("Phones")
    code = codes(club)[0]
    assert code not in repr(club.view)
    assert code in repr(club.choose("Show the edit code").wait(EDIT_CODE_SHOWS - 1).view)
    assert code not in repr(club.status)
    assert code not in repr(club.wait(1).view)


def test_look_alikes_are_forgiven():
    assert as_meant("oOiI-lL 2z") == "0011112Z"


def test_the_remotes_buttons_come_from_the_game():
    poker, bridge = Club("poker").do("set entries 9"), Club("bridge").do("start")
    assert labels(poker, "dock") == ["Undo", "Start", "Bust"]
    assert labels(poker, "extras")[:3] == ["Register", "Rebuy", "Add-on"]
    assert labels(poker, "times") == ["−2:00", "−1:00", "+1:00", "+2:00"]
    assert labels(bridge, "dock") == ["Undo", "Pause", "Call move"]
    assert labels(bridge, "extras") == []
    assert "+0:15" in labels(bridge, "times")
    assert english(remote.buttons(bridge.session))["dock"][2].confirm == "Call move now?"
