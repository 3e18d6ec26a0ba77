"""The window's own keyboard, mouse and touch."""
