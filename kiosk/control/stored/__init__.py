"""Frozen state as JSON, whole or as a difference."""
