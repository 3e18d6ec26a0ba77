"""Keypads, remotes and wired buttons."""
