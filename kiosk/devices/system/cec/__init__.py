"""HDMI-CEC: the wire over which a TV and its players talk."""
