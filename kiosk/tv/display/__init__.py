"""Gets pictures onto a real screen."""
