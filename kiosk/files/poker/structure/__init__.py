"""Reads blind structures that other people wrote."""
