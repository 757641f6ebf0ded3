"""The kinds of people in a story, and which of them lie."""
