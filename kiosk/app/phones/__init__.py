"""Joins phones to the loop."""
