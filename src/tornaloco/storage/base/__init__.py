"""What is stored, and what every database offers."""
