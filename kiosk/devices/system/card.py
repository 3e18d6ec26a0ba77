"""Which of Club Clock's own parts the system has, and which version and slot of the card are running."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class System:
    root: Path = Path("/")

    @property
    def allows_wifi(self) -> bool:
        return self._has_unit("clubclock-country@.service")

    @property
    def redirects_port_80(self) -> bool:
        """Only while its rules are loaded."""
        return os.path.lexists(self.root / "run/systemd/units/invocation:clubclock-network.service")

    @property
    def report(self) -> Path | None:
        """Where the unit that gathers the system's side of a report leaves it."""
        has_one = self._has_unit("clubclock-report.service")
        return self.root / "run/clubclock-report/system.txt" if has_one else None

    @property
    def version(self) -> str:
        """Empty on anything but the card."""
        on_the_card = os.path.exists(self.root / "etc/rauc/system.conf") and self.slot
        return self._last("etc/os-release", r'(?m)^IMAGE_VERSION="?([^"\n]+)') if on_the_card else ""

    @property
    def slot(self) -> str:
        return self._last("proc/cmdline", r"\brauc\.slot=(\S+)")

    def has_neighbours(self, address: str) -> bool:
        """Whether anything else on this address's /24 has been heard from."""
        return bool(self._last("proc/net/arp", rf"(?m)^({re.escape(address.rpartition('.')[0])}\.\d+)\s"))

    def _has_unit(self, name: str) -> bool:
        return os.path.exists(self.root / "etc/systemd/system" / name)

    def _last(self, path: str, pattern: str) -> str:
        with suppress(OSError, IndexError):
            return str(re.findall(pattern, (self.root / path).read_text(errors="replace"))[-1])
        return ""
