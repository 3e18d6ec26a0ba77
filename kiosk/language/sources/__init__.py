"""Finds the messages in the project's own Python, JavaScript and HTML."""
