"""Find the categories that a text lists, under a label, in a table or in its story."""
