"""Two who were just spoken of: "neither woman skis", "is not next to either of them", "both of them"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cluework.nlp.english.closed_class import AUXILIARIES, BE, CLAUSE_ENDS, EXACTNESS, PERSON_NOUNS, SUBJECT_PRONOUNS
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.choices import Unresolved
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.counting import Counted
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.grammar.lowering import Lowering
from cluework.nlp.grammar.meanings import ANYONE, Group, Join, Noun, Property, Say, Someone
from cluework.nlp.setting.mentions.index import Found
from cluework.nlp.text.logic import Located
from cluework.nlp.text.tokens import Term, Word
from cluework.solver.grid import Value
from cluework.solver.relations import Relation

rules = Construction()
_JOINS = {"neither": Join.NOR, "either": Join.OR_BOTH, "both": Join.AND, "none": Join.NOR, "any": Join.OR_BOTH}
_POINTING = ("them", "whom", "which", "these", "those")


@dataclass(slots=True, unsafe_hash=True)
class Aforesaid(Noun):
    join: Join
    of_two: bool

    def about(self, lowering: Lowering, say: Say, role: str = "other", besides: Value | None = None) -> Relation:
        discourse = lowering.discourse
        if role == "subject":
            subjects = [one.value for one in discourse.earlier if one.role == "subject"]
            members = subjects if len(subjects) > 1 else discourse.everyone()
            if len(members) < 2:  # "Ann is not the vet, and neither skis"
                members = [one.value for one in discourse.earlier if one.role == "subject" or one.personal]
        else:
            here = [one.value for one in discourse.current if one.role != "subject"]
            members = here or [value for value in discourse.everyone() if value != besides]
        members = list(dict.fromkeys(members))
        if len(members) < 2 or (self.of_two and len(members) > 2):
            raise Unresolved('It is not clear who "them" are.', "them")
        return Group(self.join, tuple(Someone(one, personal=True) for one in members), True).about(lowering, say, role)

    def as_subject(self, lowering: Lowering, predicate: Property) -> Relation:
        """Where a clue opens with "only one of them", they are all the rows."""
        discourse = lowering.discourse
        if self.join is Join.NOT_BOTH and not (self.of_two or discourse.earlier or discourse.said or discourse.lost):
            return Counted("==", 1, ANYONE).as_subject(lowering, predicate)
        return Noun.as_subject(self, lowering, predicate)


def _is_subject(draft: Draft, at: int) -> bool:
    """ "neither drinks tea", unlike "neither does Bo" """
    is_inverted = draft.key(at + 1) in AUXILIARIES and (
        draft.key(at + 2) in SUBJECT_PRONOUNS or (at + 2 in draft.named and draft.words[at + 2].capital)
    )
    return draft.opens_clause(at) and draft.is_verb(at + 1) and not is_inverted


@rules.add_terminals_at(_JOINS)
def _add_aforesaid(draft: Draft, cast: Cast) -> None:
    for at, word in enumerate(draft.words):
        if (join := _JOINS.get(word.key)) is None or at in draft.named:
            continue
        end = at + 1 + (draft.key(at + 1) == "one" and draft.key(at + 2) == "of")
        if draft.key(end) == "of" and draft.key(end + 1) in _POINTING:
            end += 2 + (draft.key(end + 2) == "two")
        elif word.key in ("none", "any") or any(later.key == "nor" for later in draft.words[end:]):
            continue
        elif draft.key(end) in PERSON_NOUNS | {"one"} or (draft.is_plain_noun(end) and cast.is_kind(draft.words[end])):
            if word.key == "both":
                continue  # "Both girls" are all the girls.
            end += 1
        elif draft.key(end) not in CLAUSE_ENDS and not _is_subject(draft, at):
            continue
        draft.add(at, end, "Aforesaid", Aforesaid(join, word.key not in ("none", "any")), skip=0.0)


@rules.add_phrases(frozenset({"neither"}))
def _neither_is_so(words: Sequence[Word], _found: Sequence[Found], _cast: Cast) -> Iterator[Located]:
    """In "neither is called Lee", Lee is no new subject."""
    for at, (word, verb, after) in enumerate(zip(words, words[1:], words[2:], strict=False)):
        is_a_participle = after.entry.can_be("PG") and not after.capital and after.key not in AUXILIARIES
        if word.key == "neither" and verb.key in BE and is_a_participle:
            yield Located(at, at + 1, Term("Aforesaid", Aforesaid(Join.NOR, of_two=True)))


@rules.add_terminals_at(["one"])
def _add_one_of_them(draft: Draft, _cast: Cast) -> None:
    for at in (at for at, word in enumerate(draft.words) if word.key == "one" and draft.key(at + 1) == "of"):
        of_two = draft.key(at + 3) == "two"
        if draft.key(at + 2) in _POINTING if of_two else draft.key(at + 2) == "them":
            is_exact = draft.key(at - 1) in EXACTNESS
            noun = Aforesaid(Join.NOT_BOTH if is_exact else Join.OR_BOTH, of_two)
            draft.add(at - is_exact, at + 3 + of_two, "Aforesaid", noun, skip=0.0)


@rules.add("Noun", "Aforesaid")
def aforesaid(noun: Noun) -> Noun:
    return noun
