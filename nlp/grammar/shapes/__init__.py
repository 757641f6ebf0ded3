"""Read clues against a shape: what words of place mean at a table, in a block, or where values are shared."""
