"""The phrase matcher, lattice, chart parser and ranking that every family uses. They hold no English."""
