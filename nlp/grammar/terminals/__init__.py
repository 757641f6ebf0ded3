"""The terminals of the lattice, one file for each kind of word."""
