"""The programs that write the shipped weights. The product does not import them."""
