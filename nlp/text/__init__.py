"""Text to sentences of tokens, with their list markers, quantities and verbs."""
