"""Lists of players."""

from kiosk.files.poker.players.reader import read_players

__all__ = ["read_players"]
