"""Bridge's settings, as fields."""
