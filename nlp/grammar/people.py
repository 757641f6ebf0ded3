"""The people that a sentence names. To name two is to tell them apart, whatever it says of them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, pairwise
from typing import NamedTuple

from cluework.nlp.english.closed_class import (
    AGENT_NOUNS,
    ARTICLES,
    BE,
    CONDITIONALS,
    COORDINATORS,
    NEGATORS,
    PERSON_NOUNS,
    POSSESSIVES,
    PREPOSITIONS,
    RELATIVES,
    TITLES,
    whole_number,
)
from cluework.nlp.english.gender import gender_of_kin, gender_of_word
from cluework.nlp.english.lexicon import entry, first_name_gender, vocabulary
from cluework.nlp.english.open_class import DOER_ENDINGS, KIN_NOUNS
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.grammar.lowering import distinct
from cluework.nlp.grammar.measures import same
from cluework.nlp.setting.mentions.index import DERIVED, SHORTENED, Found
from cluework.nlp.setting.model import Listing
from cluework.nlp.text.verbs import Use
from cluework.solver.grid import Value
from cluework.solver.puzzle import Choice, Reading
from cluework.solver.relations import FALSE, And, Distinct, Relation, all_of
from cluework.solver.shapes import conjuncts, joined_rows, mentioned

_TOGETHER = vocabulary(
    "couple marry husband wife partner date parent mother father son daughter child baby pet dog cat"
)
_NAMING = BE | vocabulary("name call surname become remain play portray nickname dub belong own turn")
_SUPPOSING = CONDITIONALS - {"when", "until"} | vocabulary("either false untrue")
_FORMER = vocabulary("old former previous used")
_PEOPLE = AGENT_NOUNS | PERSON_NOUNS
_PARTING = PREPOSITIONS | RELATIVES | COORDINATORS | vocabulary(", ; : than")
_BEFORE_A_NAME = ARTICLES | TITLES | {"."}
_APART = Choice("named together", 0, "people who are named in one sentence are taken to be different people")
_UNTOLD = Choice("named together", 1, "people who are named in one sentence may be one person", is_last_resort=True)
_LONGEST_DESCRIPTION = 7  # words from "man" to "beard" in "the man who wore a long red beard"


class Person(NamedTuple):
    """A phrase that stands for someone, up to the value that tells who."""

    start: int
    end: int
    value: Value


def pairs_people(cast: Cast) -> bool:
    """Whether a row holds two people, going by the story and the titles."""
    is_titled = any(one.inferred and sum(x.words[0].key in TITLES for x in one.items) > 1 for one in cast.people)
    return len(cast.people) > 1 and not (is_titled and _TOGETHER.isdisjoint(cast.setting.story_cues | cast.cues))


def _is_someone(draft: Draft, at: int, cast: Cast) -> bool:
    if not draft.is_free(at) or draft.is_verb(at) or not draft.key(at):
        return False
    word = draft.words[at]
    if word.key == "one":
        are_people = cast.row_nouns and all("person" in entry(noun).classes for noun in cast.row_nouns)
        return draft.key(at + 1) == "who" or bool(are_people)
    is_row = word.key in cast.row_nouns and "animal" in word.entry.classes  # "the dog with the red collar"
    is_doer = draft.is_plain_noun(at) and not word.entry.known and word.key.endswith(DOER_ENDINGS)
    return is_doer or word.key in _PEOPLE or "person" in word.entry.classes or is_row


def _is_a_rows(noun: str, cast: Cast) -> bool:
    return noun in cast.cues or noun in cast.setting.story_cues


def _has_noun(draft: Draft, at: int) -> bool:
    return draft.is_plain_noun(at) and at not in draft.counted and draft.words[at].entry.can_be("NS")


def _start_of_person(draft: Draft, one: Found, earliest: int, cast: Cast) -> int | None:
    listing, opened = cast.setting.by_name[one.value.category], draft.phrase_start(one.start)
    is_definite, head = draft.key(opened) == "the", one.end + (draft.key(one.end) in ("'s", "-"))
    if (
        head > one.end
        and draft.key(head) in KIN_NOUNS
        and len(cast.people) < 2
        and not _is_a_rows(draft.key(head), cast)
    ):
        return None  # The husband of "the vet's sister" is not the vet, but anyone else may be.
    if listing.scale and draft.is_plain_noun(one.end) and draft.words[one.end].entry.can_be("S"):
        return None  # "the two children"
    is_code_name = not cast.people and listing is cast.setting.listings[0] and listing.items[0].name.istitle()
    if listing.names_people or (is_code_name and not is_definite and not listing.scale):
        return opened if is_definite else one.start
    if is_definite and (_is_someone(draft, head, cast) or _is_someone(draft, head + draft.is_plain_noun(head), cast)):
        return opened
    last = draft.words[one.end - 1]
    is_calling = listing.name in cast.callings and one.cost < SHORTENED
    is_doer = "person" in last.entry.classes or (one.cost >= DERIVED and last.key.endswith(DOER_ENDINGS))
    if (
        is_definite
        and (is_calling or (is_doer and not (listing.scale or listing.classes or last.capital)))
        and not _has_noun(draft, one.end)
    ):
        return opened
    verbs = 0
    for at in reversed(range(max(earliest, one.start - _LONGEST_DESCRIPTION), one.start)):
        verbs += draft.uses[at] in (Use.FINITE, Use.MAYBE_FINITE)
        if at in draft.logical or verbs > 1:
            break
        goes_on = draft.key(at + 1) in PREPOSITIONS | RELATIVES or draft.uses[at + 1] is Use.DEPENDENT
        if draft.key(at) == "whoever":
            return at
        if goes_on and _is_someone(draft, at, cast) and draft.key(draft.phrase_start(at)) in ("the", "our", "my"):
            return draft.phrase_start(at) if not verbs or draft.key(at + 1) in RELATIVES else None
    return None


def _descriptions(draft: Draft, cast: Cast) -> Iterator[Person]:
    done = 0
    for one in draft.found:
        is_sure = one.start >= done and sum(other[:2] == one[:2] for other in draft.found) == 1
        if is_sure and (start := _start_of_person(draft, one, done, cast)) is not None:
            done = one.end
            yield Person(start, one.end, one.value)


def _is_said_to_be(draft: Draft, person: Person, cast: Cast) -> bool:
    """As in "is the vet", "was not Ann", "dressed as the pirate" and "belongs to Bo"."""
    for at in reversed(range(person.start)):
        key, lemmas = draft.key(at), draft.words[at].entry.lemmas
        if draft.is_verb(at) or key in BE:
            return key in BE or key == "'s" or not (_NAMING.isdisjoint(lemmas) and cast.cues.isdisjoint(lemmas))
        if key == "as":
            return not any(word.key in ("as", "same") for word in draft.words[:at])
        if key == "to" and "belong" in draft.words[at - 1].entry.lemmas:
            return True
        if key in _PARTING or at in draft.named or draft.symbol_at(at) in ("Direction", "next", "between", "near"):
            return False
    return False


def _is_apposed(draft: Draft, first: Person, second: Person) -> bool:
    """As in "Ann Lee", "Ann's dog Rex" and "Ann, the vet, ..." """
    between = [draft.key(at) for at in range(first.end, second.start) if draft.key(at) not in _BEFORE_A_NAME]
    if between == [","] or (len(between) == 3 and between[::2] == ["'s", ","]):
        has_list = any(word.key in COORDINATORS for word in draft.words[second.end :])
        after = next((at for at in range(second.end, len(draft.words)) if draft.key(at) in (",", "and")), 0)
        return not has_list or draft.is_verb(after + 1)
    if between[:1] == ["and"] and between[1:2] in (["his"], ["her"]):
        return True
    has_verb = any(map(draft.is_verb, range(first.end, second.start)))
    return (
        not has_verb and _PARTING.isdisjoint(between) and draft.logical.isdisjoint(range(first.end + 1, second.start))
    )


def is_their_child(draft: Draft, parent: Value, start: int, cast: Cast) -> bool:
    """Whatever "Mr. Lee" does with "his daughter Ann", whose name is at `start`, she is a Lee."""
    kin = start - 1 - (draft.key(start - 1) == ",")
    is_theirs = draft.key(kin) in ("son", "daughter") and draft.key(draft.phrase_start(kin)) in POSSESSIVES
    return is_theirs and cast.setting.by_name[parent.category].is_surname


def people_in(draft: Draft, cast: Cast) -> list[Person]:
    """Each is someone else. One who is said to be another, or whose sentence only supposes, is left out."""
    if cast.setting.shape or any(word.key in _SUPPOSING for word in draft.words):
        return []
    people: list[Person] = []
    before, is_equated = None, False
    for person in _descriptions(draft, cast):
        between = range(before.end if before else 0, person.start)
        if before and draft.key(person.start - 1) == "or" and not is_equated:
            return []
        goes_on = (
            is_equated and draft.key(person.start - 1) in ("or", "nor", "and") and not any(map(draft.is_verb, between))
        )
        is_tied = before and (
            _is_apposed(draft, before, person) or is_their_child(draft, before.value, person.start, cast)
        )
        is_equated = goes_on or _is_said_to_be(draft, person, cast) or bool(is_tied)
        if not is_equated and all(person.value != other.value for other in people):
            people.append(person)
        before = person
    return people


def sex_in_a_couple(draft: Draft, start: int, end: int, cast: Cast) -> str | None:
    """Which of a row's two people these words speak of: "Mrs. Lee", "Al's wife", "the man in red", "Ann"."""
    before = [word.key for word in draft.words[:start] if word.key != "."]
    if "and" in before[-2:] and not TITLES.isdisjoint(before[-3:-1]):
        return None  # "Mr. and Mrs. Lee"
    keys = [*(key for key in before[-1:] if key in TITLES), *map(draft.key, range(start, end))]
    stated = (gender_of_word(key) or gender_of_kin(key) for key in reversed(keys))
    named = (one.value for one in draft.found if start <= one.start < end)
    return next(filter(None, chain(stated, (cast.sexes.get(value.category) for value in named))), None)


def _list_of(draft: Draft, person: Person, cast: Cast) -> str | None:
    """Where a row holds two people, which list this one is of: "the girl in red" and "Al's wife" are girls."""
    places = (*range(person.start, person.end), person.end + (draft.key(person.end) == "'s"))
    noun = next((draft.words[at] for at in places if _is_someone(draft, at, cast)), None)
    if cast.has_spouses and (sex := sex_in_a_couple(draft, person.start, places[-1] + 1 if noun else person.end, cast)):
        return next((name for name, letter in cast.sexes.items() if letter == sex), None)
    if noun is None:
        return person.value.category if cast.setting.by_name[person.value.category].names_people else None
    letter = gender_of_word(noun.key) or gender_of_kin(noun.key)

    def fits(listing: Listing) -> bool:
        genders = {first_name_gender(item.words[0].key) for item in listing.items} - {"x", None}
        return noun.entry.lemmas[0] in listing.cues or genders == {letter}

    names = [listing.name for listing in cast.people if fits(listing)]
    return names[0] if len(names) == 1 else None


def of_one_list(people: Sequence[Person], draft: Draft, cast: Cast) -> list[Person]:
    """Those of them who cannot share a row."""
    if not pairs_people(cast):
        return list(people)
    lists = {person: _list_of(draft, person, cast) for person in people}
    return max(([person for person in people if lists[person] == one.name] for one in cast.people), key=len)


def belongings(people: Sequence[Person], draft: Draft) -> list[Relation]:
    """What "Bo's hat" takes for granted; and "her hat", where the sentence opens with her and has nobody else."""
    if any(word.key in _FORMER for word in draft.words):
        return []
    owned = [(x, one) for x in people for one in draft.found if (draft.key(x.end), x.end + 1) == ("'s", one.start)]
    others = (word for at, word in draft.free if people and at >= people[0].end)
    are_others = any(word.capital or word.key in KIN_NOUNS or "person" in word.entry.classes for word in others)
    is_denied = any(word.key in NEGATORS for word in draft.words)
    if len(people) == 1 and not (people[0].start or are_others or is_denied):
        owned += [(people[0], one) for one in draft.found if draft.key(draft.phrase_start(one.start)) in ("his", "her")]
    facts = [same(person.value, one.value) for person, one in owned]
    return facts if len({one.value.category for _, one in owned}) == len(owned) and FALSE not in facts else []


def apart(people: Sequence[Person]) -> Relation:
    return distinct([person.value for person in people])


def besides_apartness(relation: Relation) -> Relation:
    """What it says other than that some people are different people."""
    parts = relation.relations if isinstance(relation, And) else [relation]
    return all_of(one for one in parts if not isinstance(one, Distinct))


def merges(relation: Relation, people: Sequence[Person]) -> bool:
    """Whether its facts put two of them in one row."""
    return any(sum(person.value in row for person in people) > 1 for row in joined_rows(conjuncts(relation)))


def said_of_each(relation: Relation, people: Sequence[Person], draft: Draft) -> Relation:
    """The facts that stand within one person's words: "Ann's *flute* annoyed Bo, who *skis*"."""
    bounds = [*(person.start for person in people), len(draft.words)]
    owned = [{one.value for one in draft.found if start <= one.start < end} for start, end in pairwise(bounds)]
    facts = {fact: set(mentioned(fact)) for fact in conjuncts(relation)}
    pairs = [values for values in facts.values() if len(values) == 2]
    theirs = {person.value for person in people}
    claims = Counter(value for values in pairs if values & theirs for value in values - theirs)
    disputed = {value for value, count in claims.items() if count > 1}  # as when "A and B admired the rose"
    return all_of(
        fact
        for fact, values in facts.items()
        if values in pairs and not values & disputed and any(values <= own for own in owned)
    )


def told_apart(
    readings: Sequence[Reading], otherwise: Sequence[Reading], people: Sequence[Person]
) -> tuple[Reading, ...]:
    """The `readings` with the people told apart; or, where the puzzle does not allow that, the others as they are."""
    told = [Reading(all_of([one.relation, apart(people)]), (_APART, *one.choices)) for one in readings]
    return (*told, *(replace(one, choices=(_UNTOLD, *one.choices)) for one in otherwise))


def roll_call(draft: Draft) -> list[Value]:
    """The values of "The four were A, the one who ..., C and D", where each item names just one."""
    keys = [word.key for word in draft.words]
    numbers = (whole_number(key, most_digits=2) for key in keys[:4])
    count = next((number for number in numbers if number is not None), 0)
    verb = next((at for at, key in enumerate(keys[:8]) if key in BE or key == ":"), None)
    if verb is None or "and" not in keys or not NEGATORS.isdisjoint(keys):
        return []
    last = len(keys) - 1 - keys[::-1].index("and")
    cuts = [verb, *(at for at in range(verb, last - 1) if keys[at] == ","), last, len(keys)]
    items = [{one.value for one in draft.found if start < one.start < end} for start, end in pairwise(cuts)]
    return [item.pop() for item in items] if len(items) == count and all(len(item) == 1 for item in items) else []
