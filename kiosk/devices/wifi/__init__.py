"""Wi-Fi, through NetworkManager, and the country and time zone that go with it."""
