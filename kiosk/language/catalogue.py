"""A language made from one gettext .po file. Whatever is missing or unsound in it is said in English."""

import gettext
import logging
from collections import Counter
from io import BytesIO
from pathlib import Path

from babel import Locale, UnknownLocaleError, numbers
from babel.messages import Catalog, Message, mofile, pofile

from kiosk.core.errors import Refusal
from kiosk.core.figures import Ordinal
from kiosk.core.words import ENGLISH, Language, Text
from kiosk.language.messages import COUNTS, places

_CAPITALISE_NOUNS = ("de", "lb")
_log = logging.getLogger(__name__)


class Catalogue(Language):
    def __init__(self, path: Path) -> None:
        """The file is named for its locale: de.po, pt_BR.po."""
        try:
            self._locale = Locale.parse(path.stem)
            with path.open("rb") as file:
                written = pofile.read_po(file, self._locale, abort_invalid=True)
            self._translations = _compiled(written)
        except (
            OSError,
            ValueError,
            LookupError,
            ArithmeticError,
            UnknownLocaleError,
            pofile.PoFileError,
        ) as error:
            _log.warning("%s: %s", path, error)
            raise Refusal(Text("The language file {name} cannot be read.", name=path.name)) from error
        self.code = path.stem.replace("_", "-")
        self.thousands = numbers.get_group_symbol(self._locale)
        self.point = numbers.get_decimal_symbol(self._locale)
        # English endings need English rules, or first would be "1th".
        self._has_ordinals = False
        self._has_ordinals = self.say(Ordinal(4)) != ENGLISH.say(Ordinal(4))

    def template(self, context: str, english: str) -> str:
        if context:
            return self._translations.pgettext(context, english)
        return self._translations.gettext(english)

    def plural(self, one: str, many: str, count: int) -> str:
        return self._translations.ngettext(one, many, abs(count))

    def ordinal_form(self, number: int) -> str:
        return self._locale.ordinal_form(number) if self._has_ordinals else super().ordinal_form(number)

    def in_mid_sentence(self, text: str) -> str:
        return text if self._locale.language in _CAPITALISE_NOUNS else super().in_mid_sentence(text)


def _compiled(written: Catalog) -> gettext.GNUTranslations:
    """Only the finished, sound translations."""
    counts_served = Counter(map(gettext.c2py(written.plural_expr), COUNTS))
    for message in list(written):
        if not message.id:
            continue
        forms = [message.string] if isinstance(message.string, str) else list(message.string or [""])
        finished = all(forms) and not message.fuzzy
        if finished and _keeps_places(message, forms, counts_served):
            continue
        if finished:
            _log.warning("The translation of %r has other placeholders, and is not used", message.id)
        written.delete(message.id if isinstance(message.id, str) else message.id[0], message.context)
    compiled = BytesIO()
    mofile.write_mo(compiled, written)
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)


def _keeps_places(message: Message, forms: list[str], counts_served: Counter[int]) -> bool:
    if isinstance(message.id, str):
        return places(forms[0]) == places(message.id)
    one, many = map(places, message.id)
    allowed = one | many | {"count"}
    # A form that serves only one count may spell it out.
    return all(
        (many if counts_served[index] > 1 else one - {"count"}) <= places(form) <= allowed
        for index, form in enumerate(forms)
    )
