"""People known by another: "the vet's sister" is not the vet, while "Ann and her husband" fill one row."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from cluework.nlp.english.closed_class import (
    AGENT_NOUNS,
    BE,
    CLAUSE_ENDS,
    COORDINATORS,
    DETERMINERS,
    PERSON_NOUNS,
    POSSESSIVES,
    PREPOSITIONS,
)
from cluework.nlp.english.gender import gender_of_kin
from cluework.nlp.english.lexicon import entry, vocabulary
from cluework.nlp.english.open_class import CHILD_NOUNS, KIN_NOUNS, SPOUSE_WORDS
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.compared import Related
from cluework.nlp.grammar.constructions.gender import Gender
from cluework.nlp.grammar.constructions.links import Is, Link
from cluework.nlp.grammar.constructions.sameness import Alike, Mutual
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.grammar.meanings import Alongside, Group, Join, Noun, Property, Someone, Statement, described
from cluework.nlp.grammar.people import pairs_people
from cluework.nlp.parsing.matcher import PhraseMatcher
from cluework.nlp.setting.mentions.index import Found, places_of
from cluework.nlp.text.logic import Located, bears_logic
from cluework.nlp.text.tokens import FILLER, Term, Word, key_at
from cluework.nlp.text.verbs import find_verbs
from cluework.solver.grid import Value
from cluework.solver.puzzle import Unread

rules = Construction()
# The kin who may fill a row together, and the words by which a story says that they do.
_HOUSEHOLDS = [
    (
        vocabulary("husband wife spouse partner fiance fiancee girlfriend boyfriend date companion"),
        vocabulary("couple marry"),
    ),
    (vocabulary("mother father parent mom mum dad son daughter child baby boy girl kid"), vocabulary("family")),
]
_SURELY_KIN = 0.8  # the cost of passing over "the mother of"
_NO_CLIENTS = vocabulary("friend friends godmother godfather godson goddaughter")
_SOMEONE_ELSE = PERSON_NOUNS | vocabulary("else other another")
_PARENTS = vocabulary("mother father mom mum dad parents")
_OF_ONE = vocabulary("is was has does")
_OPENS_A_FACT = vocabulary("that when because after")
_DEAREST = vocabulary("best closest dearest worst biggest")
_OWN_SELF = AGENT_NOUNS | PERSON_NOUNS | vocabulary("name favourite favorite choice pick entry")
rules.add_words({"mr|dr .? and|& mrs|ms": FILLER, "mrs .? and|& mr": FILLER})
_AS_A_PAIR: PhraseMatcher[Word, bool] = PhraseMatcher()
for _pattern in (
    "married|engaged|dating|paired|partnered|matched|partners|spouses",
    "married|engaged|dating|paired|partnered|matched to|with? each other",
    "a married? couple|pair",
    "husband|man and wife",
):
    _AS_A_PAIR.add(_pattern, True)


def is_kin(word: Word) -> bool:
    return word.entry.lemmas[0] in KIN_NOUNS or "relative" in word.entry.classes


def _household(word: Word) -> frozenset[str]:
    """All the words of the household that it names a member of; none if it names none."""
    return next((nouns | signs for nouns, signs in _HOUSEHOLDS if word.entry.lemmas[0] in nouns), frozenset())


def _shares_the_row(word: Word, cast: Cast) -> bool:
    """Whether each row has one: a wife where the rows are couples, a tutor where everyone has a tutor."""
    lemma, story = word.entry.lemmas[0], cast.setting.story_cues | cast.cues
    if len(cast.people) == 1 and lemma in cast.people[0].cues:
        return False  # Where the rows are five friends, "Ann's friend" is another of them.
    if lemma in cast.cues or (lemma in story and lemma not in cast.row_nouns):
        return True
    if lemma in ("brother", "sister") and len(cast.people) > 1 and cast.cues >= {"son", "daughter"}:
        return True
    household = _household(word)
    humans = [one for one in cast.people if not any("animal" in entry(cue).classes for cue in one.cues)]
    return bool(household) and (len(humans) > 1 or not story.isdisjoint(household - cast.row_nouns))


def is_of_the_household(word: Word, cast: Cast) -> bool:
    """Whether it is a word for a spouse, a parent or a child, and each row has one."""
    return bool(_household(word)) and _shares_the_row(word, cast)


def _shares_the_row_of_its_owner(draft: Draft, at: int, cast: Cast) -> bool:
    """Where the rows are children, "Mrs. Lee's son" does too: he is the one called Lee."""
    word, owner = draft.words[at], _owner(draft, at)
    is_a_row = word.entry.lemmas[0] in CHILD_NOUNS and not CHILD_NOUNS.isdisjoint(cast.row_nouns)
    has_the_surname = is_a_row and owner is not None and cast.setting.by_name[owner.value.category].is_surname
    return has_the_surname or _shares_the_row(word, cast)


def partner_of(draft: Draft, end: int, cast: Cast) -> Word | None:
    """The "wife" of "Al's wife", after a mention that ends here, if she is in his row."""
    if draft.key(end) != "'s" or end + 1 >= len(draft.words):
        return None
    word = draft.words[end + 1]
    return word if _household(word) and _shares_the_row_of_its_owner(draft, end + 1, cast) else None


def second_pairing(cast: Cast, text: str) -> Iterator[Unread]:
    """The story that gives each somebody else's kin, where the clues tell who is kin and the task does not ask that."""
    if len(cast.people) < 2 or not cast.asked or not cast.asked.isdisjoint(KIN_NOUNS | SPOUSE_WORDS | {"couple"}):
        return
    told = KIN_NOUNS.intersection(lemma for clue in cast.clues for lemma in clue.lemmas)
    for sentence in (one for one in cast.setting.roles if one not in cast.clues):
        for owner, mark, kin in zip(sentence.words, sentence.words[1:], sentence.words[2:], strict=False):
            if mark.key in ("'s", "'") and owner.entry.lemmas[0] in _SOMEONE_ELSE and kin.entry.lemmas[0] in told:
                yield Unread(
                    sentence.passage(text), "It pairs the same people in a second way, which is not understood."
                )
                return


def _owner(draft: Draft, at: int) -> Found | None:
    """Whose it is, in "Ann's little sister" or "the cat owner's sister"."""
    opened = draft.phrase_start(at)
    if draft.key(opened) != "'s":
        return None
    return next((one for one in draft.found if draft.phrase_start(opened) < one.end <= opened), None)


def is_another_person(draft: Draft, at: int, cast: Cast) -> bool:
    """Whether the noun stands for someone outside the row of whoever it is said of."""
    word, after = draft.words[at], draft.key(at + 1)
    if not (is_kin(word) or "person" in word.entry.classes) or draft.is_plain_noun(at + 1) or draft.is_verb(at):
        return False
    if (owner := _owner(draft, at)) is None and not is_kin(word):
        return False
    if owner and cast.setting.by_name[owner.value.category].scale:
        return False  # "Monday's patient"
    lists_of_names = sum(listing.names_people and not listing.inferred for listing in cast.setting.listings)
    if owner and lists_of_names > 1 and "relative" not in word.entry.classes and word.key not in _NO_CLIENTS:
        return False  # "Mrs. Lee's client", where each row has a name from both lists
    if is_kin(word):
        opener = draft.key(draft.phrase_start(at))
        relates = after in ("of", "to") or (after in ("with", "who", "in", "on", "at") and opener != "the")
        if any(one.start == at + 2 and cast.setting.by_name[one.value.category].scale for one in draft.found):
            return False  # "mother of three"
        is_subject = opener in POSSESSIVES and draft.is_verb(at + 1) and draft.opens_clause(draft.phrase_start(at))
        is_of_a_place = opener == "'s" and draft.phrase_start(at) - 1 in draft.logical  # "the winner's sister"
        return bool(owner or relates or is_subject or is_of_a_place) and not _shares_the_row_of_its_owner(
            draft, at, cast
        )
    is_a_persons = owner is not None and [owner.value.category] == [people.name for people in cast.people]
    is_known = word.entry.lemmas[0] in _OWN_SELF or word.entry.lemmas[0] in cast.repeated or cast.is_kind(word)
    return is_a_persons and not is_known and not _shares_the_row(word, cast)


def _is_what_someone_is(draft: Draft, at: int) -> bool:
    """As in "is Ann's sister", and not in "is married to Ann's sister"."""
    owner = _owner(draft, at)
    opened = draft.phrase_start(owner.start if owner else at)
    return draft.key(opened - (draft.key(opened) in DETERMINERS)) in BE | {"not", ",", "("}


def _may_be_left_behind(draft: Draft, at: int) -> bool:
    """In "Al's mother was cross that he spilt his tea", the tea is not hers."""
    later = [word.key for word in draft.words[at:]]
    return draft.is_verb(at + 1) and any(
        first in _OPENS_A_FACT and second in ("he", "she") for first, second in pairwise(later)
    )


def _acts_for_a_child(draft: Draft, at: int, cast: Cast) -> bool:
    """Where the rows are children, what "Al's mother packed" may well be Al's."""
    return draft.key(at) in _PARENTS and draft.is_verb(at + 1) and not CHILD_NOUNS.isdisjoint(cast.row_nouns)


@rules.add_terminals
def _add_kin(draft: Draft, cast: Cast) -> None:
    for at, word in draft.content:
        if word.entry.classes and at - 1 not in draft.counted and is_another_person(draft, at, cast):
            if _may_be_left_behind(draft, at) or _acts_for_a_child(draft, at, cast):
                draft.add(at, at + 1, "")
                continue
            is_telling = cast.genders and len(cast.people) == 1 and _is_what_someone_is(draft, at)
            letter = gender_of_kin(word.key) if is_telling else None
            draft.add(at, at + 1, "Kin", (Gender(letter, is_the_point=True),) if letter else ())


@rules.add_phrases(_DEAREST)
def _endearments(words: Sequence[Word], _found: Sequence[Found], _cast: Cast) -> Iterator[Located]:
    """The "best" of "Ann's best friend" ranks nobody."""
    for at, (word, noun) in enumerate(pairwise(words)):
        if word.key in _DEAREST and noun.entry.lemmas[0] in KIN_NOUNS | {"customer"}:
            yield Located(at, at + 1, FILLER)


def _apposed_to_kin(words: Sequence[Word], start: int, named: set[int], cast: Cast) -> int | None:
    """Where "the vet" starts in "and her old friend, the vet", if the friend is of another row."""
    for at in range(start, min(start + 3, len(words))):
        if is_kin(words[at]) and not _shares_the_row(words[at], cast) and named.isdisjoint(range(start, at + 1)):
            end = at + 1 + (key_at(words, at + 1) == ",")
            return end if end + (key_at(words, end) == "the") in named else None
    return None


@rules.add_terminals_at(["of"])
def _add_partners_of(draft: Draft, cast: Cast) -> None:
    """Whoever "chatted with the mother of Cy" is as little of Cy's row as one who chatted with Cy's mother."""
    for at, word in draft.content:
        is_owned = draft.key(at - 1) == "the" and draft.key(at + 1) == "of"
        if is_owned and is_of_the_household(word, cast) and not _is_what_someone_is(draft, at):
            draft.add(at, at + 2, "KinOfTheRow", draft.key(at - 2) in PREPOSITIONS, skip=_SURELY_KIN)


@rules.add("Someone", "KinOfTheRow Someone")
def kin_in_the_row_of(is_oblique: bool, someone: Someone) -> Someone:
    return replace(someone, personal=True, partner=True, oblique=is_oblique)


@rules.add_phrases(vocabulary("his her"))
def _companions(words: Sequence[Word], found: Sequence[Found], cast: Cast) -> Iterator[Located]:
    """The "and her husband" of "Ann and her husband", and the "and his" of "Bo and his parrot"."""
    named = places_of(found)
    for at in {one.end for one in found if cast.setting.by_name[one.value.category].names_people}:
        if key_at(words, at) != "and" or key_at(words, at + 1) not in ("his", "her") or at + 2 >= len(words):
            continue
        if (apposed := _apposed_to_kin(words, at + 2, named, cast)) is not None:
            yield Located(at + 1, apposed, FILLER)
            continue
        noun, uses = words[at + 2], find_verbs(words, named)
        opens_clause = any(use.value for use in uses[:at]) and any(use.value for use in uses[at + 3 : at + 5])
        is_another = bears_logic(noun) or (is_kin(noun) and not _shares_the_row(noun, cast))
        if not opens_clause and not is_another and "between" not in (word.key for word in words[:at]):
            is_nameless = (
                is_kin(noun) and named.isdisjoint((at + 2, at + 3)) and key_at(words, at + 3) not in (",", "(")
            )
            term = Term("andpartner") if is_nameless else Term("with", skip=0.0)
            yield Located(at, at + 2 + (at + 2 not in named), term)


@rules.add_phrases(frozenset({"'s"}))
def _joint_owners(words: Sequence[Word], found: Sequence[Found], cast: Cast) -> Iterator[Located]:
    """The "and" of "Al and Bea's son is ...", where the verb shows that they are one subject."""
    for first, second in pairwise(found if cast.has_spouses else ()):
        sexes = {cast.sexes.get(one.value.category) for one in (first, second)}
        is_joined = (key_at(words, first.end), key_at(words, second.end)) == (
            "and",
            "'s",
        ) and first.end + 1 == second.start
        verb = words[second.end + 2 : second.end + 3]
        if is_joined and sexes == {"m", "f"} and any(one.key in _OF_ONE or one.entry.can_be("Z") for one in verb):
            yield Located(first.end, second.start, Term("with"))


@rules.add_phrases(frozenset(_AS_A_PAIR.openers))
def _pairs(words: Sequence[Word], found: Sequence[Found], cast: Cast) -> Iterator[Located]:
    """The end of "Al and Bea are not married to each other", where a row holds two people."""
    for start, end, _ in _AS_A_PAIR.scan(words, places_of(found)) if pairs_people(cast) else ():
        if key_at(words, end) in CLAUSE_ENDS | COORDINATORS and key_at(words, start - 1) in BE | {"not"}:
            yield Located(start, end, Term("paired"))


@rules.add("Statement", "Group Verb Not? paired")
def are_a_pair(group: Group, _verb: object, denied: bool | None) -> Statement | None:
    return Mutual(group, Alike(not denied)) if group.join is Join.AND and len(group.members) == 2 else None


@rules.add("Group", "Group comma|open who Verb not paired comma|close")
def who_are_no_pair(group: Group, _verb: object) -> Group | None:
    return replace(group, each=True) if group.join is Join.AND and len(group.members) == 2 else None


@rules.add("Couple", "Named and Named", cost=0.1)
def a_couple(first: Someone, second: Someone) -> Someone | None:
    """As one of several: "Al and Bea, the Lees, and those in red"."""
    are_names = all(one.personal and not one.partner and isinstance(one.anchor, Value) for one in (first, second))
    return described(first, Alongside(second)) if are_names and {first.sex, second.sex} == {"m", "f"} else None


@rules.add("Someone", "Someone with Named")
def with_a_companion(someone: Someone, companion: Someone) -> Someone:
    return described(someone, Is(companion, Link.OWN))


@rules.add("Someone", "Someone andpartner")
def with_their_partner(someone: Someone) -> Someone:
    """The two fill their row, so whoever they deal with is of another."""
    return replace(someone, partner=True)


@rules.add("Property", "Kin Noun")
def kin_of(gender: tuple[Property, ...], other: Noun) -> Property:
    return Is(other, Link.KIN, gender)


@rules.add("Property", "Someone Kin")
def someones(other: Someone, gender: tuple[Property, ...]) -> Property | None:
    return None if _is_only_compared(other) else kin_of(gender, other)


def _is_only_compared(other: Someone) -> bool:
    """In "older than her friend", the friend is not that of someone older."""
    return other.anchor is None and not other.personal and any(isinstance(one, Related) for one in other.properties)


@rules.add("Property", "Kin who Relative")
def kin_who(_gender: object, description: Property) -> Property:
    """ "has a friend who skis" """
    return Is(Someone(None, (description,), personal=True), Link.KIN)


@rules.add("Someone", "Someone Kin", cost=0.4)
def someones_kin(other: Someone, _gender: object) -> Someone | None:
    """ "Ann's sister keeps bees": whether or not she is in the grid, Ann does not."""
    return None if _is_only_compared(other) else Someone(None, (Is(other, Link.KIN),), personal=True)
