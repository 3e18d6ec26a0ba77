"""Poker's menus."""
