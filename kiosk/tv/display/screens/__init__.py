"""The ways in which an installed box, which has no desktop, can reach its TV."""
