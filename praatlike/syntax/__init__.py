"""From the text of a script to typed syntax trees."""
