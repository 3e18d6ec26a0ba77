"""The machine itself: its picture, buttons, health and power."""
