"""The grammar of grid clues: words to a lattice, the lattice to a meaning, the meaning to a relation."""
