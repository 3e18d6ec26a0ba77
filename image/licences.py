"""Lists a card's packages with their versions and licences, as tab-separated lines.

Arguments: the slot's tree, and the folders of packages that were only unpacked.
"""

import re
import sys
from collections.abc import Iterator
from email import message_from_string
from pathlib import Path

Row = tuple[str, str, str, str, str]


def debian_row(tree: Path, name: str, version: str) -> Row:
    text = f"/usr/share/doc/{name}/copyright"
    terms = (tree / text[1:]).read_text(errors="replace")
    # Most name their licences in a field. The older ones point to a shared text, or only give their own.
    names = re.findall(r"^License: *(\S.*?) *$", terms, re.M) or re.findall(
        r"common-licenses/([\w.-]*\w)", terms
    )
    return "Debian", name, version, "; ".join(dict.fromkeys(names)) or "its own terms", text


def rows(tree: Path, unpacked: list[Path]) -> Iterator[Row]:
    for stanza in (tree / "usr/share/clubclock/dpkg/status").read_text().strip().split("\n\n"):
        package = message_from_string(stanza)
        yield debian_row(tree, package["Package"], package["Version"])
    for file in sorted(file for folder in unpacked for file in folder.glob("*.version")):
        if (tree / "usr/share/doc" / file.stem).exists():
            yield debian_row(tree, file.stem, file.read_text().strip())
    for folder in sorted(tree.glob("opt/clubclock/current/lib/*/site-packages/*.dist-info")):
        package = message_from_string((folder / "METADATA").read_text())
        listed = [
            line.split(" :: ")[-1] for line in package.get_all("Classifier", []) if line[:7] == "License"
        ]
        stated = package["License-Expression"] or "; ".join(listed) or package["License"] or "not stated"
        yield (
            "Python",
            package["Name"],
            package["Version"],
            stated.splitlines()[0],
            f"/{folder.relative_to(tree)}",
        )
    for file in sorted(tree.glob("opt/clubclock/current/lib/*/site-packages/kiosk/_assets/fonts/*-OFL.txt")):
        yield "Font", file.name.removesuffix("-OFL.txt"), "", "OFL-1.1", f"/{file.relative_to(tree)}"


if __name__ == "__main__":
    print("From", "Package", "Version", "Licences", "Full text on the card", sep="\t")
    for row in rows(Path(sys.argv[1]), list(map(Path, sys.argv[2:]))):
        print(*row, sep="\t")
