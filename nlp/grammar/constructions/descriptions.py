"""Noun phrases for one row: "the red house", "the one who keeps bees", "Ann, the vet,"."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cluework.nlp.english.closed_class import BE, CLAUSE_ENDS, COORDINATORS, PERSON_NOUNS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.units import UNITS
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.between import Between
from cluework.nlp.grammar.constructions.compared import Related
from cluework.nlp.grammar.constructions.links import STRANGER, Is, Link
from cluework.nlp.grammar.constructions.order import Order
from cluework.nlp.grammar.constructions.places import Place
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.grammar.meanings import (
    ANYONE,
    ONE_STEP,
    Group,
    Join,
    Lacks,
    Noun,
    Properties,
    Property,
    Reference,
    Someone,
    both,
    described,
)
from cluework.nlp.setting.mentions.index import Found
from cluework.nlp.text.logic import Located
from cluework.nlp.text.tokens import FILLER, Term, Word, key_at
from cluework.solver.grid import Value

rules = Construction()
_PLACING = vocabulary("Direction next between directly")
_DWELLING = vocabulary("live stay sit stand sleep work park lie hang")
rules.add_words(
    {
        "someone|somebody|something|another": Term("someone", skip=0.2),
        "someone|somebody|something else": Term("another"),
    }
)


@rules.add_phrases(frozenset({"where"}))
def _whereabouts(words: Sequence[Word], found: Sequence[Found], _cast: Cast) -> Iterator[Located]:
    """In "left of where the vet is staying", the place is the vet's."""
    for at, word in enumerate(words):
        owner = next((one for one in found if at < one.start <= at + 2), None)
        if word.key == "where" and key_at(words, at - 1) in ("of", "to", "from", "than") and owner:
            end = owner.end + (key_at(words, owner.end) in BE)
            end += end < len(words) and not _DWELLING.isdisjoint(words[end].entry.lemmas)
            if end > owner.end and key_at(words, end) in CLAUSE_ENDS | COORDINATORS:
                yield from (Located(at, at + 1, FILLER), Located(owner.end, end, FILLER))


@rules.add_phrases(vocabulary("named called"))
def _namings(words: Sequence[Word], found: Sequence[Found], cast: Cast) -> Iterator[Located]:
    """ "The girl named Ann" is just Ann."""
    for one in found if len(cast.people) == 1 else ():
        noun, verb = (key_at(words, one.start - back) for back in (2, 1))
        if noun in PERSON_NOUNS and verb in ("named", "called") and one.value.category == cast.people[0].name:
            yield Located(one.start - 2, one.start, FILLER)


@rules.add("Someone", "Named", "Spot")
def value(someone: Someone) -> Someone:
    return someone


@rules.add("Named", "Named Tied")
def compound(first: Someone, second: Someone) -> Someone:
    said = (*first.properties, Is(second, Link.OWN))
    return Someone(first.anchor, said, first.definite, second.personal, second.calling, oblique=first.oblique)


@rules.add("Named", "Named Named", cost=0.1)
def their_own(owner: Someone, thing: Someone) -> Someone | None:
    """ "his fossil" """
    is_owner = isinstance(owner.anchor, Reference) and not owner.personal and not owner.properties
    return described(owner, Is(thing, Link.OWN)) if is_owner and thing.owned else None


@rules.add("Someone", "Named and Named", cost=0.1)
def with_two_things(someone: Someone, thing: Someone) -> Someone | None:
    """ "the one with the red hat and blue scarf" """
    kinds = {getattr(one.anchor, "category", None) for one in (someone, thing)} - {None}
    is_bare_thing = not (thing.definite or thing.personal or thing.oblique)
    return described(someone, Is(thing)) if someone.is_by_a_thing and is_bare_thing and len(kinds) == 2 else None


@rules.add("Someone", "Spot Named", "Named Spot", cost=0.3)
def placed_value(first: Someone, second: Someone) -> Someone | None:
    """The youngest girl may have a younger brother."""
    is_at_an_end = any(isinstance(one, Place) and one.sense and not one.among_first for one in first.properties)
    return None if is_at_an_end and second.anchor is None and second.personal else described(first, Is(second))


@rules.add("Someone", "OneWho Relative", "OneWho Someone Verb", "OneWho Aside")
def the_one_who(head: Someone, description: Property | Someone, _verb: object = None) -> Someone:
    return described(head, Is(description) if isinstance(description, Someone) else description)


@rules.add("Relative", "Predicate")
def relative_clause(predicate: Property) -> Property:
    return predicate


@rules.add("Relative", "Predicate comma but|and not Property comma")
@rules.add("Placement", "Property comma? but|and not Property comma?")
def but_not_placed(first: Property, second: Property) -> Property | None:
    """ "the one next to the vet, but not next to Bo," """
    are_placements = isinstance(first, Related | Between) and isinstance(second, Related | Between)
    return both(first, Lacks(second), spoken=True) if are_placements else None


@rules.add("Someone", "Placement", cost=0.7)
def the_one_placed_twice(placement: Property) -> Someone:
    return Someone(None, (placement,))


@rules.add("Relative", "Someone Verb Property", cost=0.5)
def relative_with_subject(subject: Someone, _verb: object, rest: Property) -> Property | None:
    """ "the day on which Ann flew to Rome" """
    return Properties(Join.AND, (Is(subject), rest), spoken=False) if isinstance(rest, Is) else None


@rules.add("Someone", "Someone who Relative")
def restricted(someone: Someone, description: Property) -> Someone | None:
    return None if someone.has_aside else described(someone, description)


@rules.add("Someone", "Someone and|but who Relative")
@rules.add("Someone", "Someone who Relative", cost=0.5)
def restricted_again(someone: Someone, description: Property) -> Someone:
    return described(someone, description)


@rules.add("Someone", "Someone who Someone Verb", cost=0.2)
def restricted_by_subject(someone: Someone, subject: Someone, _verb: object) -> Someone:
    return described(someone, Is(subject))


@rules.add("Someone", "OneWho Someone", cost=0.7)
def the_one_where(head: Someone, other: Someone) -> Someone:
    return described(head, Is(other))


@rules.add("Someone", "Someone Someone Verb", cost=0.9)
def restricted_without_that(someone: Someone, subject: Someone, _verb: object) -> Someone | None:
    """ "the hat Ann bought". A pronoun in that place has a terminal of its own, so this one opens a new clause."""
    is_a_name = someone.personal and someone.definite and isinstance(someone.anchor, Value) and subject.personal
    return None if is_a_name or isinstance(subject.anchor, Reference) else described(someone, Is(subject))


@rules.add("Aside", "comma|semi who Predicates comma|semi", "comma? open who Predicates close")
def relative_aside(predicate: Property) -> Property:
    return predicate


@rules.add("Someone", "Someone|OneWho comma|semi who Predicates")
def with_closing_aside(someone: Someone, aside: Property) -> Someone | None:
    """A second aside is about whoever the first one ends with: "Ann, who beat Bo, who beat Cy"."""
    return None if someone.is_open_ended else replace(with_aside(someone, aside), is_open_ended=True)


@rules.add("Aside", "comma who Someone Verb NotSo? comma?", "open who Someone Verb NotSo? close", cost=0.1)
def aside_with_subject(subject: Someone, _verb: object, denied: bool | None) -> Property:
    """ "(which Ann didn't buy)" """
    return Lacks(Is(subject)) if denied else Is(subject)


@rules.add("Aside", "open Named Predicates close")
def aside_about_them(pronoun: Someone, predicate: Property) -> Property | None:
    """ "Bo (he is the vet)", "the winner (it was Ann or Bo)" """
    is_pronoun = pronoun.anchor in (Reference.HE, Reference.SHE, Reference.IT) and not pronoun.properties
    return predicate if is_pronoun else None


@rules.add("Aside", "open Someone|Group close")
def bracketed_name(noun: Someone | Group) -> Property | None:
    is_an_exclamation = isinstance(noun, Someone) and isinstance(noun.anchor, Reference)  # "(lucky him!)"
    return None if is_an_exclamation or (isinstance(noun, Group) and noun.join is Join.AND) else Is(noun)


@rules.add("Aside", "open not Someone close", "comma and? not Someone comma", "semi not Someone semi")
def bracketed_denial(someone: Someone) -> Property:
    return Lacks(Is(someone))


@rules.add("Aside", "comma Someone comma", cost=0.5)
def apposition(someone: Someone) -> Property | None:
    return None if isinstance(someone.anchor, Reference) else Is(someone, Link.OWN)


@rules.add_terminals_at([","])
def _add_stop(draft: Draft, _cast: Cast) -> None:
    last = len(draft.words) - 1
    if draft.key(last) == ".":
        draft.add(last, last + 1, "stop", skip=0.0)


@rules.add("Someone", "Named comma Named|Spot stop", cost=0.3)
def closing_apposition(name: Someone, other: Someone) -> Someone | None:
    """ "... is older than Bo, the vet." """
    is_apposed = name.personal and isinstance(name.anchor, Value) and not isinstance(other.anchor, Reference)
    return described(name, Is(other, Link.OWN)) if is_apposed and not other.oblique and not other.owned else None


@rules.add("Someone", "Someone Aside")
def with_aside(someone: Someone, aside: Property) -> Someone:
    """An aside is asserted whatever the rest of the sentence denies."""
    known = someone.definite or someone.anchor is not None
    return replace(described(someone, aside), definite=known, has_aside=True)


@rules.add("Someone", "Named Property", cost=0.5)
def told_by(noun: Someone, modifier: Property) -> Someone | None:
    """ "the woman with the kite", where the noun alone tells nobody."""
    return modified(noun, modifier) if noun.anchor is None and noun.personal else None


@rules.add("Someone", "Someone Property", cost=0.6)
def modified(someone: Someone, modifier: Property) -> Someone | None:
    pronoun = isinstance(modifier, Is) and isinstance(getattr(modifier.noun, "anchor", None), Reference)
    if isinstance(modifier, Properties) or pronoun or isinstance(someone.anchor, Reference) or someone.bare:
        return None
    # In "drove the vet home in her car" the car is likelier the subject's.
    is_loose = isinstance(modifier, Is) and (not isinstance(modifier.noun, Someone) or modifier.noun.owned)
    return None if is_loose else described(someone, modifier)


@rules.add_terminals
def _add_heads(draft: Draft, _cast: Cast) -> None:
    """A noun that only the place after it tells, where it is a subject or is compared with."""
    for at in (start - 1 for start, _, term in draft.terms if term.symbol in _PLACING):
        is_definite = draft.key(at - 1) == "the" and draft.is_plain_noun(at) and draft.key(at) not in UNITS
        is_definite = is_definite and not draft.words[at].entry.can_be("S")
        if is_definite and (draft.opens_clause(at - 1) or at - 2 in draft.logical):
            draft.add(at, at + 1, "head", skip=0.3)


@rules.add("Someone", "head Property", cost=0.3)
def the_noun_placed(placement: Property) -> Someone | None:
    """ "the house next to the inn"; there is only one "kart after Bo"."""
    if isinstance(placement, Related) and isinstance(order := placement.comparison, Order) and not order.gap:
        is_next = order.sense.word in ("before", "after") and not order.loose
        placement = Related(replace(order, gap=ONE_STEP), placement.noun) if is_next else placement
    return the_one_placed(placement)


@rules.add("Someone", "Property", cost=0.8)
def the_one_placed(placement: Property) -> Someone | None:
    is_equative = (
        isinstance(placement, Related) and isinstance(placement.comparison, Order) and placement.comparison.or_equal
    )
    if isinstance(placement, Related) and isinstance(order := placement.comparison, Order) and order.may_be_adjacent:
        placement = Related(replace(order, gap=ONE_STEP), placement.noun)  # There is only one "person to his left".
    return Someone(None, (placement,)) if isinstance(placement, Related | Between) and not is_equative else None


@rules.add_terminals_at(["someone", "somebody"])
def _add_strangers(draft: Draft, _cast: Cast) -> None:
    """Whoever "knows someone in Rome" is not that someone."""
    for start, end, term in draft.terms:
        is_object = draft.is_verb(start - 1) and draft.key(start - 1) not in BE
        if term.symbol == "someone" and is_object and draft.key(start) in ("someone", "somebody"):
            draft.add(start, end, "Named", STRANGER)


@rules.add("Someone", "someone|another")
def anyone() -> Someone:
    return ANYONE


@rules.add("Someone", "someone of? Someone")
def one_of_a_kind(kind: Someone) -> Someone | None:
    """ "one of the girls" """
    return Someone(None, kind.properties, False, kind.personal) if kind.anchor is None else None


@rules.add("Noun", "Someone", "Group", "Neither")
def noun(phrase: Noun) -> Noun:
    return phrase
