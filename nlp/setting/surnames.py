"""Which of two lists of names holds the surnames, where no heading says so."""

from collections.abc import Sequence
from itertools import pairwise

from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.setting.model import Listing
from cluework.nlp.setting.roles import Roles

BEFORE_SURNAMES = vocabulary("mr mrs ms miss dr doctor prof professor")  # unlike those of Uncle Ted and Sister Ann
_OF_ANY_NAMES = vocabulary("name names first second other given")  # unlike "Teachers:", who are other people


def mark_surnames(listings: Sequence[Listing], roles: Roles) -> None:
    """It is the one whose bare names the text puts after "Mr." or "Ms.", where it never does so with the other's."""
    people = [one for one in listings if one.names_people and one.cues <= _OF_ANY_NAMES]
    if len(people) < 2 or any(one.is_surname for one in people):
        return
    pairs = (pair for sentence in roles for pair in pairwise(key for key in sentence.keys if key != "."))
    titled = {name for title, name in pairs if title in BEFORE_SURNAMES}
    marked = [one for one in people if any(item.words[0].key in titled for item in one.items)]
    if len(marked) == 1:
        marked[0].cues |= {"surname"}
