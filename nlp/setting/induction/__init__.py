"""Work out the categories that a text does not list, from the noun phrases of its clues."""
