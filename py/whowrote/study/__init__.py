"""What is asked, and about which texts."""
