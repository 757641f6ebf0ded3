"""Supply the values of a worked-out category that no clue names, where the rest leave no doubt."""

from cluework.nlp.setting.model import Item, Listing, Setting
from cluework.nlp.setting.narrator import narrator, narrator_item
from cluework.nlp.text.quantities import MONTHS, WEEKDAYS, Form
from cluework.nlp.text.tokens import split_words
from cluework.solver.puzzle import Assumption

_EXTREMES = {"age": ("youngest", "oldest"), "weight": ("lightest", "heaviest"), "money": ("cheapest", "priciest")}


def calendar_name(form: Form, number: int) -> str:
    names, cycle = (WEEKDAYS, 7) if form is Form.WEEKDAY else (MONTHS, 12)
    return next(name for name, place in names.items() if place == (number - 1) % cycle + 1).capitalize()


def _fill_gaps(listing: Listing, setting: Setting) -> None:
    """Monday, Tuesday and Friday among five days leave no doubt of the other two."""
    scale = listing.scale
    assert scale and scale.numbers
    first, last = int(scale.numbers[0]), int(scale.numbers[-1])
    whole = all(number.denominator == 1 for number in scale.numbers)
    if last - first + 1 == setting.size and whole and scale.form in (Form.WEEKDAY, Form.MONTH, Form.NUMBER):
        missing = [number for number in range(first, last + 1) if number not in scale.numbers]
        spelt = [str(number) if scale.form is Form.NUMBER else calendar_name(scale.form, number) for number in missing]
        listing.items += [Item(split_words(name)) for name in spelt]
        listing.put_in_order()
        setting.assumptions.append(Assumption(f"The values of {listing.name} are taken to include {', '.join(spelt)}."))


def _add_extremes(listing: Listing, setting: Setting) -> None:
    """Where some ages are never given, "the youngest" is the only name that one of them has."""
    assert listing.scale
    for key in _EXTREMES.get(listing.scale.dimension, ()):
        said = [word for sentence in setting.roles for word in sentence.words if word.key == key]
        if said and len(listing.items) < setting.size:
            listing.items.append(Item(said[:1], doubt=f'"{key}" may be one of the values that the clues name.'))
            message = f'"{key}" is taken to be none of the values of {listing.name} that are named.'
            setting.assumptions.append(Assumption(message))


def complete(listing: Listing, setting: Setting) -> None:
    is_only_people = listing.names_people and not any(one.names_people for one in setting.listings)
    if is_only_people and len(listing.items) == setting.size - 1 and (pronoun := narrator(setting.roles)):
        listing.items.append(narrator_item(pronoun))
    elif listing.scale and listing.scale.numbers and len(listing.items) < setting.size:
        _fill_gaps(listing, setting)
        _add_extremes(listing, setting)
