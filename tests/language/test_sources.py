"""The template catalogue is made by reading the source, so the source must spell every message out."""

import subprocess
import sys

import pytest
from babel.messages.pofile import read_po

from kiosk.language.sources.template import extract
from tests.language.made_up import ROOT

PYTHON, SCRIPT, PAGE = "kiosk/rules.py", "assets/web/page.js", "assets/web/page.html"
IMPORT = "from kiosk.core.words import Plural, Text; "


def extracted(folder, name, source):
    (folder / name).parent.mkdir(parents=True)
    (folder / name).write_text(source)
    catalogue, faults = extract(folder)
    return {(message.context, message.id) for message in catalogue if message.id}, faults


def test_every_template_is_a_literal_whose_places_are_its_arguments():
    assert extract(ROOT)[1] == []


def test_the_script_writes_a_template_from_all_three_kinds_of_source(tmp_path):
    subprocess.run([sys.executable, ROOT / "scripts/messages", "--out", tmp_path / "all.pot"], check=True)
    with (tmp_path / "all.pot").open("rb") as file:
        written = read_po(file, abort_invalid=True)
    assert {name.rpartition(".")[2] for name, _ in written["Back"].locations} == {"py", "js", "html"}


@pytest.mark.parametrize(
    ("name", "source"),
    [
        (
            PYTHON,
            IMPORT + 'Text("To " "{who}", context="mail", who=Plural("{count} cat", "{count} cats", f(1)))',
        ),
        (
            PYTHON,
            "from kiosk.core import words; from kiosk.core.words import Text as T; "
            'T("To {who}", context="mail", who=1); words.Plural("{count} cat", "{count} cats", 2)',
        ),
        (SCRIPT, 't("To {who}", { context: "mail", who: plural("{count} cat", "{count} cats", f(1, 2)) });'),
        (
            SCRIPT,
            "// t(no)\nf(/'/); t('To {who}', { who, context: 'mail', }); a.t(b); "
            "plural('{count} cat', '{count} cats', 2)",
        ),
    ],
)
def test_contexts_and_plurals_are_found(tmp_path, name, source):
    wanted = {("mail", "To {who}"), (None, ("{count} cat", "{count} cats"))}
    assert extracted(tmp_path, name, source) == (wanted, [])


def test_a_page_gives_its_text_and_the_attributes_that_are_read(tmp_path):
    page = '<title>$title</title><p id="one">Fish &amp;\n chips</p><img alt="A fish" src="a.svg"><b>· 1</b>'
    assert extracted(tmp_path, PAGE, page) == ({(None, "Fish & chips"), (None, "A fish")}, [])


def test_another_class_called_text_is_no_message(tmp_path):
    assert extracted(tmp_path, PYTHON, "from kiosk.tv.drawing.items import Text; Text(area)") == (set(), [])


@pytest.mark.parametrize(
    ("name", "source", "fault"),
    [
        (PYTHON, "Text(label)", "not a literal"),
        (PYTHON, 'Text(f"{n} left")', "not a literal"),
        (PYTHON, 'Text("Up" if up else "Down")', "not a literal"),
        (PYTHON, 'Text("Break", context=why)', "not a literal"),
        (PYTHON, 'Plural("{count} cat", many, 2)', "not a literal"),
        (PYTHON, "map(Text, labels)", "not a literal"),
        (PYTHON, 'Text("{left} left")', "not the arguments"),
        (PYTHON, 'Text("{left} left", left=1, right=2)', "not the arguments"),
        (PYTHON, 'Text("{left:,} left", left=1)', "not the arguments"),
        (PYTHON, 'Plural("{count} {pet}", "{count} {pets}", 2, pet=1)', "not the arguments"),
        (PYTHON, 'Text("{left} left", **figures)', "not written out"),
        (PYTHON, 'Plural("a fish", "fish", 2), Plural("a fish", "fishes", 2)', "another plural"),
        (SCRIPT, "t(label)", "not a literal"),
        (SCRIPT, "t(`${n} left`)", "not a literal"),
        (SCRIPT, 't("Copy " + what)', "not a literal"),
        (SCRIPT, 't("{left} left", { right })', "not the arguments"),
        (SCRIPT, 't("{left} left", figures)', "not written out"),
        (SCRIPT, 't("{left} left", { ...figures })', "not written out"),
        (SCRIPT, '`${t("Level")} 1`', "glued"),
    ],
)
def test_a_message_that_cannot_be_translated_is_a_fault(tmp_path, name, source, fault):
    _, (found,) = extracted(tmp_path, name, IMPORT + source if name == PYTHON else source)
    assert found.startswith(f"{name}:1: ")
    assert fault in found
