"""Tells a list's titles and headings from its names, and which of its columns make up a name."""

import re
from collections import Counter
from collections.abc import Sequence

from kiosk.files.tables import Line, folded

NAME, FIRST, LAST, SPARE = "name", "first", "last", "spare"
LINES_SEARCHED = 20

_LONGEST_HEADING = 100
_PLAYER = (
    "player|member|entrant|participant|spieler|teilnehmer|joueur|jugador|jogador|giocatore|speler|gracz|игрок"
)
_PLAYERS = (
    "players|members|entrants|participants|mitglieder|joueurs|membres|jugadores|socios|jogadores|giocatori|"
    "soci|spelers|leden|gracze|игроки"
)
_GUESTS = "guests|visitors|regulars|reserves|alternates|gaste|invites|invitados|ospiti|gasten|goscie|гости"
_HEADINGS = {
    "full": rf"(?:{_PLAYER}|{_PLAYERS}|full|display|your) ?(?:s )?names?|spielername|imie i nazwisko|фио|"
    "nom complet|nom (?:et )?prenom|prenom (?:et )?nom|nombre y apellidos?|nom(?:br)?e completo|"
    "nome e cognome",
    "name": "names?|namen|noms?|nombres?|nom[ei]|naam|namn|navn|nimi|nev|jmeno|имя",
    "player": f"{_PLAYER}|{_PLAYERS}|{_GUESTS}",
    FIRST: "(?:first|given|fore|christian) ?names?|first|vorname|prenom|voornaam|forna[mv]n|etunimi|imie",
    LAST: "(?:last|family|sur) ?names?|last|nachname|familienname|nom de famille|apellidos?|cognome|"
    "sobrenome|achternaam|efterna[mv]n|etternavn|sukunimi|nazwisko|prijmeni|фамилия",
    "nick": "(?:nick|screen|user) ?names?|alias|pseudo|spitzname|apodo|bijnaam",
}
_GROUP = re.compile(
    rf"(?:(?:new|non|club|confirmed|registered) )?(?:{_PLAYERS}|{_GUESTS}|spieler|teilnehmer|confirmed|"
    r"wait(?:ing)? ?list|warteliste)(?: [0-9]+)?|"
    r"(?:table|tisch|mesa|tavolo|tafel|group|gruppe) (?:[0-9]+|[a-h])"
)
_TITLE = re.compile(
    r"\b(?:tournament|turnier|tournoi|torneo|toernooi|sign ups?|(?:player|entry|member) list|list of|"
    r"(?:spieler|teilnehmer)liste|liste des|lista de|poker (?:night|club|league)|pokerabend|"
    r"(?:mon|tues|wednes|thurs|fri|satur|sun)day (?:night|poker|game)|exported|generated)\b"
    r"|\b[0-9]{1,4} [0-9]{1,2} [0-9]{2,4}\b"
)
_NOT_A_NAME = re.compile(r"[\W\d_]*|\S+@\S+\.\w+|(?i:yes|no|y|n|x|true|false|paid|ja|nein|oui|non)")
# The first of these that a header has makes the names. "Name" beside "Vorname" is the surname.
_CHOICES = (
    ("full",),
    (FIRST, LAST),
    (FIRST, "name"),
    ("name", LAST),
    ("name",),
    ("player",),
    ("nick",),
    (FIRST,),
    (LAST,),
)


def find_header(lines: Sequence[Line]) -> Line | None:
    """One with several headings is preferred, since "Names" alone may be a title over it."""
    found = [line for line in lines[:LINES_SEARCHED] if _parts(line) and not is_group(line)]
    found = [line for line in found if not any(map(str.isdigit, line.cells[:1]))]
    found = [line for line in found if not _is_a_row(line, lines)]
    lone = (line for line in found if line is lines[0] or _words(line.text) not in ("first", "last"))
    return next((line for line in found if sum(map(bool, line.cells)) > 1), next(lone, None))


def _is_a_row(line: Line, lines: Sequence[Line]) -> bool:
    """In "Ana Lee, Member" the word is no heading, since the same column says it of somebody else."""
    parts = _parts(line)
    if list(parts) != ["player"] or sum(map(bool, line.cells)) < 2:
        return False
    others = (other for other in lines[:LINES_SEARCHED] if other.cells != line.cells)
    return any(sum(map(bool, other.cells)) > 1 and _parts(other) == parts for other in others)


def is_group(line: Line) -> bool:
    return sum(map(bool, line.cells)) == 1 and bool(_GROUP.fullmatch(_words(line.text)))


def is_title(line: Line) -> bool:
    return sum(map(bool, line.cells)) == 1 and bool(_TITLE.search(_words(line.text)))


def could_be_names(above: Sequence[Line], header: Line) -> bool:
    """Whether what stands over a lone heading is more than a title."""
    plain = [
        line for line in above if not is_title(line) and len(line.text.split()) < 4 and ":" not in line.text
    ]
    return len(header.cells) == 1 and len(plain) > 1


def heads_another_table(line: Line, header: Line) -> bool:
    """It has the same headings for the names, but in other columns."""
    if sum(map(bool, line.cells)) < 2 or set(line.cells).isdisjoint(filter(None, header.cells)):
        return False
    return bool(parts := _parts(line)) and parts != _parts(header)


def name_columns(rows: Sequence[Line]) -> list[int]:
    named = Counter(column for row in rows for column, cell in enumerate(row.cells) if _is_wordy(cell))
    most = max(named.values(), default=0)
    return sorted(column for column, count in named.items() if 4 * count > most)


def roles_under(header: Line, rows: Sequence[Line]) -> list[str | None]:
    # A column of figures is not one of names, whether it is headed "Last" or "Player".
    parts = {
        part: kept
        for part, columns in _parts(header).items()
        if (kept := [column for column in columns if _holds_names(rows, column, part)])
    }
    choices = [
        choice for choice in _CHOICES if set(choice) <= set(parts) and not _repeats(rows, parts, choice)
    ]
    # Any that names every row will do. Otherwise the one that names the most.
    choices.sort(key=lambda choice: -sum(any(row.cell(parts[part][0]) for part in choice) for row in rows))
    roles: dict[int, str] = {}
    if choices:
        for part, role in zip(choices[0], (FIRST, LAST) if choices[0][1:] else (NAME,), strict=True):
            roles |= dict.fromkeys(parts[part], role)
        unnamed = [row for row in rows if not any(map(row.cell, roles))]
        spares = (
            [parts[part][0] for part in choice if parts[part][0] not in roles] for choice in choices[1:]
        )
        spare = next(
            (columns for columns in spares if any(row.cell(n) for row in unnamed for n in columns)), []
        )
        roles |= dict.fromkeys(spare, SPARE)
    return [roles.get(column) for column in range(len(header.cells))]


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", folded(text))) if len(text) <= _LONGEST_HEADING else ""


def _parts(line: Line) -> dict[str, list[int]]:
    """The columns that have each kind of heading. "Name 2" heads a second block, but alone is somebody."""
    parts: dict[str, list[int]] = {}
    headings = [
        _words(re.sub(r"(?<=[a-z])(?=[A-Z][a-z])|\([^()]*\)$", " ", cell[:200])) for cell in line.cells[:200]
    ]
    for column, heading in enumerate(headings):
        if line.cells[1:] and len(line.cells) < 10 and re.fullmatch(r"name [1-9]", heading):
            heading = "name"
        if part := next(
            (part for part, pattern in _HEADINGS.items() if re.fullmatch(pattern, heading)), None
        ):
            parts.setdefault(part, []).append(column)
    return parts


def _is_wordy(cell: str) -> bool:
    return len(cell) > _LONGEST_HEADING or not _NOT_A_NAME.fullmatch(cell)


def _holds_names(rows: Sequence[Line], column: int, part: str) -> bool:
    cells = [cell for row in rows if (cell := row.cell(column))]
    names = (_is_wordy(cell) and not (part in (FIRST, LAST) and cell[0].isdigit()) for cell in cells)
    return 2 * sum(names) > len(cells)


def _repeats(rows: Sequence[Line], parts: dict[str, list[int]], choice: Sequence[str]) -> bool:
    """Whether one of the two holds the other already, as "Ana Lee" does "Ana"."""
    if len(choice) < 2 or "name" not in choice:
        return False
    pairs = ([set(_words(row.cell(parts[part][0])).split()) for part in choice] for row in rows)
    within = [first < second or second < first for first, second in pairs if first and second]
    return 2 * sum(within) > len(within)
