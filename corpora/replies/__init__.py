"""What a model replied, or a data set stores, read as rows of the puzzle's own values and judged."""
