"""The spectators' page as it leaves the box: already a whole schedule, for print or without JavaScript."""

from collections.abc import Iterable
from html import escape
from string import Template

from kiosk.core.face import Sheet
from kiosk.core.words import Language, Words


def spectators_page(template: str, sheet: Sheet, language: Language) -> str:
    def said(words: Words) -> str:
        return escape(words.said_in(language))

    def row(cells: Iterable[Words], tag: str) -> str:
        return "<tr>" + "".join(f"<{tag}>{said(cell)}</{tag}>" for cell in cells) + "</tr>"

    rows = "".join(row(cells, "td") for cells in sheet.rows)
    schedule = (
        f'<div class="sheet"><h2>{said(sheet.title)}</h2><div class="rows"><table>'
        f"<thead>{row(sheet.headings, 'th')}</thead><tbody>{rows}</tbody>"
        f"</table></div><p>{said(sheet.note)}</p></div>"
    )
    return Template(template).substitute(title=said(sheet.title), schedule=schedule)
