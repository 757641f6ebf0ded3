"""The people that a sentence names. To name two is to tell them apart, whatever it says of them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, pairwise

from cluework.nlp.english.closed_class import (
    AGENT_NOUNS,
    BE,
    CONDITIONALS,
    NEGATORS,
    PERSON_NOUNS,
    TITLES,
    whole_number,
)
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.grammar.lowering import distinct
from cluework.nlp.setting.mentions.index import Found
from cluework.solver.grid import Value
from cluework.solver.puzzle import Choice, Reading
from cluework.solver.relations import TRUE, Relation, Same, all_of
from cluework.solver.shapes import conjuncts

_TOGETHER = vocabulary(
    "couple marry husband wife partner date parent mother father son daughter child baby pet dog cat"
)
_NAMING = BE | vocabulary("'s as named called surnamed become becomes became name surname alias aka")
_UNASSERTED = CONDITIONALS - {"when"} | vocabulary("or either")
_PEOPLE = AGENT_NOUNS | PERSON_NOUNS | {"one"}
_APART = Choice("named together", 0, "people who are named in one sentence are taken to be different people")
_UNTOLD = Choice("named together", 1, "people who are named in one sentence may be one person")
_LONGEST_DESCRIPTION = 6  # words from "man" to "beard" in "the man who wore a long red beard"


def pairs_people(cast: Cast) -> bool:
    """Whether a row holds two people, going by the story and the titles."""
    is_titled = any(one.inferred and sum(x.words[0].key in TITLES for x in one.items) > 1 for one in cast.people)
    return len(cast.people) > 1 and not (is_titled and _TOGETHER.isdisjoint(cast.setting.story_cues | cast.cues))


def _descriptions(draft: Draft, cast: Cast) -> Iterator[tuple[range, Value]]:
    """The words of each phrase that stands for a person, and its value."""
    done = 0
    for one in draft.found:
        if one.start < done or sum(other[:2] == one[:2] for other in draft.found) > 1:
            continue
        if (start := _start_of_person(draft, one, done, cast)) is not None:
            done = one.end
            yield range(start, one.end), one.value


def _start_of_person(draft: Draft, one: Found, earliest: int, cast: Cast) -> int | None:
    listing, opened = cast.setting.by_name[one.value.category], draft.phrase_start(one.start)
    is_calling = draft.key(opened) == "the" and bool(listing.classes & {"person", "nationality"})
    if listing.names_people or (is_calling and not draft.is_plain_noun(one.end)):
        return one.start
    if draft.key(opened) == "the" and _PEOPLE.intersection([draft.key(one.end), draft.key(one.end + 1)]):
        return opened
    for at in reversed(range(max(earliest, one.start - _LONGEST_DESCRIPTION), one.start)):
        if at in draft.logical:
            break
        if draft.key(at) in _PEOPLE and draft.key(draft.phrase_start(at)) == "the":
            return at if not draft.is_verb(at + 1) or draft.words[at + 1].entry.can_be("G") else None
    return None


def _may_be_one(draft: Draft, first: range, second: range) -> bool:
    """As in "Ann is the vet", "Ann Lee", and "Ann, the vet, ..." """
    between = [draft.key(at) for at in range(first.stop, second.start) if draft.key(at) not in ("the", "a", "an", ".")]
    is_listed = any(word.key == "and" for word in draft.words[second.stop :]) and draft.key(second.stop) in (",", "and")
    is_apposed = between in ([], ["("]) or (between == [","] and not is_listed)
    return is_apposed or not _NAMING.isdisjoint(between[:2] + between[-2:])


def roll_call(draft: Draft) -> list[Value]:
    """The values of "The four were A, the one who ..., C and D", where each item names just one."""
    keys = [word.key for word in draft.words]
    numbers = (whole_number(key, most_digits=2) for key in keys[:4])
    count = next((number for number in numbers if number is not None), 0)
    verb = next((at for at, key in enumerate(keys[:8]) if key in BE), None)
    if verb is None or "and" not in keys or not NEGATORS.isdisjoint(keys):
        return []
    last = len(keys) - 1 - keys[::-1].index("and")
    cuts = [verb, *(at for at in range(verb, last - 1) if keys[at] == ","), last, len(keys)]
    items = [{one.value for one in draft.found if start < one.start < end} for start, end in pairwise(cuts)]
    return [item.pop() for item in items] if len(items) == count and all(len(item) == 1 for item in items) else []


def named_apart(draft: Draft, known: Relation, cast: Cast) -> Relation:
    """That the people of a sentence differ, short of those whom it may equate. For a sentence that was not all read."""
    if pairs_people(cast) or cast.setting.shape or any(word.key in _UNASSERTED for word in draft.words):
        return TRUE
    people = list(_descriptions(draft, cast))
    equated = {frozenset((one.first, one.second)) for one in conjuncts(known) if isinstance(one, Same)}
    for (first, value), (second, other) in pairwise(people):
        if _may_be_one(draft, first, second):
            equated.add(frozenset((value, other)))
    pairs = combinations(dict.fromkeys(value for _, value in people), 2)
    return all_of(distinct(pair) for pair in pairs if pair[1] not in _reach(pair[0], equated))


def _reach(value: Value, equated: set[frozenset[Value]]) -> set[Value]:
    reached = {value}
    for _ in equated:
        reached = reached.union(*(pair for pair in equated if pair & reached))
    return reached


def with_people_apart(readings: Sequence[Reading], apart: Relation) -> tuple[Reading, ...]:
    told = [Reading(all_of([one.relation, apart]), (_APART, *one.choices)) for one in readings]
    return (*told, *(replace(one, choices=(_UNTOLD, *one.choices)) for one in readings))
