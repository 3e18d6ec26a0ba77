"""The bridge timer: its commands, its calls and its finish."""
