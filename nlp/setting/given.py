"""The setting of categories that the caller names."""

from collections.abc import Mapping, Sequence

from cluework.nlp.setting.model import Item, Listing, Setting, cues_of
from cluework.nlp.text.tokens import split_words
from cluework.solver.grid import InvalidOption
from cluework.solver.limits import Limits


def given_setting(categories: Mapping[str, Sequence[str]], limits: Limits) -> Setting:
    """Raises InvalidOption or TooLarge."""
    limits.check("categories", len(categories))
    listings = []
    for name, values in categories.items():
        limits.check("values", len(values))
        items = [Item(split_words(value), spelling=value) for value in values]
        if not name.strip() or not items or not all(item.words for item in items):
            raise InvalidOption(f'The category "{name}" needs a name and at least one value, none of them empty.')
        if len({item.name.casefold() for item in items}) < len(items):
            raise InvalidOption(f'The category "{name}" has a value twice; give each once.')
        label = split_words(name)
        listings.append(Listing(name, items, cues_of(label), label))
        listings[-1].put_in_order()
    size = max((len(listing.items) for listing in listings), default=0)
    if size < 2:
        raise InvalidOption("`categories` needs a category with at least two values.")
    return Setting(size, listings)
