"""The files that poker reads and writes."""
