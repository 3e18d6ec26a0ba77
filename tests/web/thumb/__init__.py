"""The remote in a hurried hand, on poor Wi-Fi."""
