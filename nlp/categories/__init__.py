"""Find what a puzzle pairs up: from its lists, from its story, or from its clues alone."""
