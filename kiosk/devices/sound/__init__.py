"""The speaker, and what it plays."""
