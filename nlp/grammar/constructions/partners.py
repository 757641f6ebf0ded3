"""The other of a pair or a couple, where each has a row: "Ann's husband", "nobody sits next to their partner"."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass

from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.clauses import Clause
from cluework.nlp.grammar.constructions.counting import Counted
from cluework.nlp.grammar.constructions.gender import Gender
from cluework.nlp.grammar.constructions.teams import Sharing
from cluework.nlp.grammar.lowering import Lowering
from cluework.nlp.grammar.meanings import ANYONE, Comparison, Lacks, Property, Someone, Statement
from cluework.nlp.parsing.matcher import PhraseMatcher
from cluework.nlp.setting.model import Listing
from cluework.nlp.text.logic import Located
from cluework.nlp.text.tokens import Term, Word
from cluework.solver.grid import Quota, Value
from cluework.solver.relations import TRUE, Relation, all_of, any_of

rules = Construction()
_PARTNER = "husband|wife|spouse|partner"
_GENDERS = {"husband": "m", "wife": "f"}
_PHRASES: PhraseMatcher[Word, str] = PhraseMatcher()
for _symbol, _patterns in {
    "OwnPartner": (f"his|her|their own? {_PARTNER}", f"his or her own? {_PARTNER}"),
    "WhosePartner": (f"'s {_PARTNER}",),
    "PartnerOf": (f"the {_PARTNER} of",),
    "NoPair": ("no married? couple|couples|pair|spouses|partners", "no husband and wife", "no two spouses|partners"),
    "EachPair": ("each|every married? couple|pair", "each|every husband and wife"),
    "NoSpouse": (f"no {_PARTNER}",),
    "EachSpouse": (f"each|every {_PARTNER}",),
}.items():
    for _pattern in _patterns:
        _PHRASES.add(_pattern, _symbol)


@dataclass(slots=True, unsafe_hash=True)
class Partner:
    """`letter` is the gender that the word gives them."""

    together: Sharing
    letter: str | None

    def fits(self, lowering: Lowering, value: Value) -> Relation:
        return Gender(self.letter).holds(lowering, value) if self.letter and lowering.cast.genders else TRUE


@dataclass(slots=True, unsafe_hash=True)
class PartnerOf(Property):
    partner: Partner
    other: Someone | None  # None for anyone's

    def holds(self, lowering: Lowering, value: Value) -> Relation:
        fits, together = self.partner.fits(lowering, value), self.partner.together
        paired = self.other.about(lowering, lambda row: together.compare(lowering, value, row)) if self.other else TRUE
        return all_of([fits, paired])


@dataclass(slots=True, unsafe_hash=True)
class ToOwnPartner(Property):
    comparison: Comparison
    partner: Partner

    def holds(self, lowering: Lowering, value: Value) -> Relation:
        def is_so(row: Value) -> Relation:
            paired = self.partner.together.compare(lowering, value, row)
            return all_of([paired, self.comparison.compare(lowering, value, row)])

        return any_of(lowering.each_row(is_so))


def partner_terms(words: Sequence[Word], taken: Container[int], listings: Sequence[Listing]) -> Iterator[Located]:
    pairs = [listing.name for listing in listings if listing.quota == Quota(2, 2)]
    for start, end, symbols in _PHRASES.scan(words, taken) if len(pairs) == 1 else ():
        letters = [_GENDERS[word.key] for word in words[start:end] if word.key in _GENDERS]
        yield Located(start, end, Term(symbols[0], Partner(Sharing(pairs[0], True), letters[0] if letters else None)))


@rules.add("Someone", "Someone WhosePartner")
def someones_partner(other: Someone, partner: Partner) -> Someone:
    return Someone(None, (PartnerOf(partner, other),), personal=True)


@rules.add("Someone", "PartnerOf Someone")
def partner_of(partner: Partner, other: Someone) -> Someone:
    return someones_partner(other, partner)


@rules.add("Property", "Comparison OwnPartner")
def to_their_own(comparison: Comparison, partner: Partner) -> Property:
    return ToOwnPartner(comparison, partner)


@rules.add("Noun", "NoSpouse")
def no_spouse(partner: Partner) -> Counted:
    return Counted("==", 0, Someone(None, (PartnerOf(partner, None),), definite=False))


@rules.add("Noun", "EachSpouse")
def each_spouse(partner: Partner) -> Counted:
    return Counted("==", None, Someone(None, (PartnerOf(partner, None),), definite=False))


@rules.add("Statement", "EachPair Verb? Mutual")
def each_pair(partner: Partner, _verb: object, comparison: Comparison) -> Statement:
    return Clause(Counted("==", None, ANYONE), ToOwnPartner(comparison, partner))


@rules.add("Statement", "NoPair Verb? Mutual")
def no_pair(partner: Partner, _verb: object, comparison: Comparison) -> Statement:
    return Clause(Counted("==", None, ANYONE), Lacks(ToOwnPartner(comparison, partner)))
