"""From a key or a finger to what it does."""
