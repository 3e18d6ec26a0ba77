"""The box's own Wi-Fi and the hall's, with the country and the time zone."""
