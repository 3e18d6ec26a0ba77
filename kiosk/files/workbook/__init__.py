"""Spreadsheets, read in a limited process."""
