"""Joins the box's own hardware to the loop."""
