"""English text to a puzzle with candidate readings."""
