"""What a club keeps from night to night: its members and their results. Pure."""
