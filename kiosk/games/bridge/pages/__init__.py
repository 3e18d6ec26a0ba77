"""Bridge's menus."""
