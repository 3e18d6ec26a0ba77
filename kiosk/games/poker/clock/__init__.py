"""The poker clock: how it moves by itself, and the commands that move it."""
