"""Read what a grid puzzle asks."""
