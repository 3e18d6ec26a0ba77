"""Files into the running clock and out of it, for a phone and a USB stick alike."""
