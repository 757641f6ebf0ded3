"""Older and younger kin: "Ann's big brother", "has two older sisters", "is Bo's senior"."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from cluework.nlp.english.gender import gender_of_kin, gender_of_name
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.senses import SENSES
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.compared import Related
from cluework.nlp.grammar.constructions.counting import Counted
from cluework.nlp.grammar.constructions.gender import Gender
from cluework.nlp.grammar.constructions.order import Order
from cluework.nlp.grammar.constructions.standings import Headcount, Standing
from cluework.nlp.grammar.meanings import Lacks, Property, Scaled, Someone, both, described
from cluework.nlp.setting.mentions.index import Found
from cluework.nlp.text.logic import Located
from cluework.nlp.text.tokens import Term, Word

rules = Construction()
rules.add_words({"senior|elder": Term("Senior", SENSES["old"]), "junior": Term("Senior", SENSES["young"])})
_BY_AGE = dict.fromkeys(["older", "elder", "big"], "old") | dict.fromkeys(["younger", "little", "kid", "baby"], "young")
_SIBLINGS = vocabulary("brother sister sibling cousin")
Kind = tuple[Property, ...]  # what the noun says besides: a sister is a girl


@rules.add_phrases(_SIBLINGS | {f"{noun}s" for noun in _SIBLINGS})
def _siblings(words: Sequence[Word], _found: Sequence[Found], cast: Cast) -> Iterator[Located]:
    """Where the puzzle is about age."""
    is_listed = any(one.scale and one.scale.dimension == "age" for one in cast.setting.listings)
    if not is_listed and cast.setting.story_cues.isdisjoint(("age", "old", "born", "birth")):
        return
    for at, (word, noun) in enumerate(pairwise(words)):
        if word.key in _BY_AGE and not _SIBLINGS.isdisjoint(noun.entry.lemmas):
            yield Located(at, at + 1, Term("Senior", SENSES[_BY_AGE[word.key]]))
            yield Located(at + 1, at + 2, _sibling(noun, cast))


def _sibling(noun: Word, cast: Cast) -> Term:
    """Brothers cannot be counted where it is not known who is one."""
    letter = gender_of_kin(noun.entry.lemmas[0])
    if letter and cast.genders:
        return Term("Sibling", (Gender(letter, is_the_point=True),))
    are_all_so = {gender_of_name(item.words[0].key) for one in cast.people for item in one.items} == {letter}
    return Term("Sibling", ()) if not letter or are_all_so else Term("sibling")


@rules.add("Elder", "Senior sibling?", "Senior Sibling")
def elder(way: Scaled, kind: Kind = ()) -> tuple[Order, Kind]:
    return Order(*way, loose=True), kind


@rules.add("Property", "Someone owns Elder", "Owner Elder")
def someones_senior(other: Someone, elder: tuple[Order, Kind]) -> Property:
    related = Related(elder[0], other)
    return both(related, elder[1][0], spoken=True) if elder[1] else related


@rules.add("Property", "Elder of Someone")
def senior_of(elder: tuple[Order, Kind], other: Someone) -> Property:
    return someones_senior(other, elder)


@rules.add("Someone", "Someone owns Elder", "Owner Elder", cost=0.5)
def the_senior(other: Someone, elder: tuple[Order, Kind]) -> Someone:
    return Someone(None, (Related(elder[0], other), *elder[1]), personal=True)


@rules.add("Someone", "Someone owns Elder Named|Tied", "Owner Elder Named")
def senior_by_name(other: Someone, elder: tuple[Order, Kind], named: Someone) -> Someone:
    """ "her little brother Bo" """
    return described(named, Related(elder[0], other), *elder[1])


@rules.add("Predicate", "Verb Headcount Senior Sibling")
def has_so_many_seniors(_has: object, beyond: Headcount, way: Scaled, kind: Kind) -> Property:
    """ "has two older cousins", "has no little brother" """
    if not kind:
        return Standing(*way, beyond)
    return Related(Order(way[0].opposite(), way[1], loose=True), Counted(*beyond, Someone(None, kind, False)))


@rules.add("Predicate", "Verb Not? Senior Sibling who? Relative?", cost=0.1)
def has_a_senior(_has: object, denied: bool | None, way: Scaled, kind: Kind, description: Property | None) -> Property:
    """ "has an older sister who skis" """
    senior = Someone(None, (*kind, description) if description else kind, definite=False, personal=True)
    related = Related(Order(way[0].opposite(), way[1], loose=True), senior)
    return Lacks(related) if denied else related
