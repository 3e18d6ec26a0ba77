"""Reads payout tables that other people wrote."""
