"""Sentences to ranked settings: each sentence's role, the size of the grid, and its categories."""
