"""Looking after an installed box from its menu: updates, and a report for a helper."""
