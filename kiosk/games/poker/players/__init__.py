"""Who is playing tonight: coming in, sitting down and going out."""
