"""The plan of a session: movements, presets and changes to them."""
