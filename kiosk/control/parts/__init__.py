"""The features of the box that belong to no game."""
