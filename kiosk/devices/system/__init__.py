"""The operating system and its services."""
