"""Says the rules' words in a language: its catalogue, its figures and its speech."""
