"""Opens what earlier versions stored, and leaves it where they will find it."""
