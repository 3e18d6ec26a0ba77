"""The old encodings, which a file does not name."""
