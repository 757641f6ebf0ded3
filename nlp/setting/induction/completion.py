"""Supply the values of a worked-out category that no clue names, where the rest leave no doubt."""

from collections.abc import Iterator
from itertools import islice, takewhile

from cluework.nlp.english.lexicon import first_name_gender, vocabulary
from cluework.nlp.setting.model import Item, Listing, Setting
from cluework.nlp.setting.narrator import narrating_pronoun, narrator_item
from cluework.nlp.setting.roles import Role
from cluework.nlp.text.quantities import MONTHS, WEEKDAYS, Form
from cluework.nlp.text.sentences import passage_of
from cluework.nlp.text.tokens import Word, split_words
from cluework.solver.puzzle import Assumption, Unread

_PLACING_WORDS = 6
_UNBROKEN = vocabulary("consecutive successive running succession")


def calendar_name(form: Form, number: int) -> str:
    names, cycle = (WEEKDAYS, 7) if form is Form.WEEKDAY else (MONTHS, 12)
    return next(name for name, place in names.items() if place == (number - 1) % cycle + 1).capitalize()


def _fill_gaps(listing: Listing, setting: Setting) -> None:
    """Monday, Tuesday and Friday among five days leave no doubt of the other two."""
    scale = listing.scale
    assert scale and scale.numbers
    first, last = int(scale.numbers[0]), int(scale.numbers[-1])
    whole = all(number.denominator == 1 for number in scale.numbers)
    is_a_run = len(scale.numbers) > 2 or not _UNBROKEN.isdisjoint(setting.story_words)  # Any two values have a gap.
    if (
        last - first + 1 == setting.size
        and is_a_run
        and whole
        and scale.form in (Form.WEEKDAY, Form.MONTH, Form.NUMBER)
    ):
        missing = [number for number in range(first, last + 1) if number not in scale.numbers]
        spelt = [str(number) if scale.form is Form.NUMBER else calendar_name(scale.form, number) for number in missing]
        listing.items += [Item(split_words(name)) for name in spelt]
        listing.put_in_order()
        setting.assumptions.append(Assumption(f"The values of {listing.name} are taken to include {', '.join(spelt)}."))


def _placed_by_the_story(listing: Listing, setting: Setting) -> Iterator[Word]:
    """The first names that are no values, in "Eve stands at the back" and "with Eve last"."""
    taken = {word.key for one in (*setting.listings, listing) for item in one.items for word in item.words}
    for sentence in (one for one, role in setting.roles.items() if role is Role.STORY):
        for at, word in enumerate(sentence.words):
            if word.capital and first_name_gender(word.key) and word.key not in taken:
                following = takewhile(lambda one: one.wordlike, sentence.words[at + 1 : at + _PLACING_WORDS])
                if any(one.term and one.term.symbol in ("Direction", "Extreme", "theend") for one in following):
                    yield word


def complete(listing: Listing, setting: Setting, text: str) -> None:
    is_only_people = listing.names_people and not any(one.names_people for one in setting.listings)
    if is_only_people and len(listing.items) == setting.size - 1 and (pronoun := narrating_pronoun(setting.roles)):
        teller = narrator_item(pronoun)
        forms = {words[0].key for words in teller.aliases}
        listing.items = [*(item for item in listing.items if item.name.lower() not in forms), teller]
    elif is_only_people and len(listing.items) == setting.size - 1:
        listing.items += [Item([name]) for name in islice(_placed_by_the_story(listing, setting), 1)]
    elif is_only_people and not setting.is_counted:
        reason = "The story seems to place this person, who is in no row. List the categories."
        setting.unread += [Unread(passage_of([name], text), reason) for name in _placed_by_the_story(listing, setting)]
    elif listing.scale and listing.scale.numbers and len(listing.items) < setting.size:
        _fill_gaps(listing, setting)
