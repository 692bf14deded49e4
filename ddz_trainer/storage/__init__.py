"""Where records are kept, and files as people bring them."""
