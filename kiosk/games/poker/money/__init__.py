"""What is paid in, and who wins it."""
