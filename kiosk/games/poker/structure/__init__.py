"""The list of levels and breaks, and the ways to build and edit one."""
