"""What pictures are made of: type, shapes and colours."""
