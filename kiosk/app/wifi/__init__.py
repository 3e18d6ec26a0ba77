"""Joins the Wi-Fi pages to the radio."""
