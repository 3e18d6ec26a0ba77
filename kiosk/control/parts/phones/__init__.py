"""The codes that let phones in, and what the remote offers."""
