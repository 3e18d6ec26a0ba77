"""What every reader of a table shares: opening it, asking about it, and accounting for all of its text."""
