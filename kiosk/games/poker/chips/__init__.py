"""The club's chips: the set, colour-ups and starting stacks."""
