"""Loading from and saving to USB sticks."""
