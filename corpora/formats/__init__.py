"""The formats in which puzzles are saved."""
