"""Where everything goes on each screen."""
