"""Finding pages, walking them and showing them."""
