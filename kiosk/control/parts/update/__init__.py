"""Updating the card's system from a USB stick."""
