"""A director's phone, without the network: it keeps the page that it was last shown."""

from kiosk.control import dispatch, seen
from kiosk.core.errors import Refusal


class Phone:
    def __init__(self, club):
        self.club = club
        self.address, self.page, self.tokens = "", None, {}

    def open(self, address):
        self.address, self.page = address, self.club.page(address) if address else None
        items = (*self.page.items, *self.page.buttons) if self.page else ()
        self.tokens = {item.label: (item, seen.token(self.club.session, item.command)) for item in items}
        return self

    def press(self, line):
        done = dispatch.command(self.club.session, line)
        self.club.session = done.state
        return self.open(done.opens)

    def tap(self, label):
        """The reason, if the box refuses."""
        item, token = self.tokens[label]
        try:
            if item.command:
                seen.check(self.club.session, token, item.command)
                self.press(item.command)
            else:
                self.open(item.opens)
        except Refusal as reason:
            return str(reason)
        return None
