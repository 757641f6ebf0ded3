"""Who has been spoken of so far, and so whom a pronoun stands for."""

from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.choices import Chooser, Refused
from cluework.nlp.grammar.meanings import Property, Reference
from cluework.solver.grid import Value

_SINGULAR = (Reference.HE, Reference.SHE)


class Spoken(NamedTuple):
    value: Value
    personal: bool
    role: str  # subject, object (in the subject's row, or denied to be), or other (compared with it)


def _agrees(spoken: Spoken, reference: Reference, cast: Cast) -> bool:
    return (reference, cast.genders.get(spoken.value)) not in ((Reference.HE, "f"), (Reference.SHE, "m"))


@dataclass
class Discourse:
    earlier: list[Spoken] = field(default_factory=list)  # in the clauses before this one
    current: list[Spoken] = field(default_factory=list)
    pronoun_gender: str | None = None  # where this sentence says only he and his, or only she and her
    lost: bool = False  # the sentence before was not read, so a pronoun may point into it
    speaker: Value | None = None
    said: Property | None = None  # of the last subject: what "so does Bo" stands for
    steps: Fraction | None = None  # the distance last given, which a gloss may repeat

    def copy(self) -> "Discourse":
        earlier, current = list(self.earlier), list(self.current)
        return Discourse(earlier, current, self.pronoun_gender, self.lost, self.speaker, self.said, self.steps)

    def lose_track(self) -> None:
        self.earlier, self.current, self.lost, self.said = [], [], True, None

    def new_clause(self) -> None:
        if self.current:
            self.earlier, self.current, self.lost = self.current, [], False

    def everyone(self) -> list[Value]:
        return list(dict.fromkeys(one.value for one in self.earlier if one.role != "object"))

    def antecedent(self, reference: Reference, cast: Cast, chooser: Chooser, besides: Value | None) -> Value | None:
        """None where nobody has been spoken of. `besides` is whoever it is compared with."""
        if self.lost:
            raise Refused(f'"{reference.value}" points into a sentence that was not read.', reference.value)
        if reference in (Reference.FORMER, Reference.LATTER):
            pair = self.everyone()
            if len(pair) != 2:
                raise Refused(f'It is not clear who "{reference.value}" is.', reference.value.split()[-1])
            return pair[reference is Reference.LATTER]
        if reference is Reference.THAT:
            return next(reversed(self.everyone()), None)
        subjects_here = {one.value for one in self.current if one.role == "subject"}
        known = [one for one in self.earlier if one.value not in subjects_here]
        if reference is not Reference.OTHER:  # "left of Bo, but not next to him"
            here = [one for one in self.current if one.value not in {*subjects_here, besides}]
            here = [one for one in here if _agrees(one, reference, cast)]
            compared = [one for one in here if one.role == "other"]
            people = [one for one in here if one.personal]
            nearest = compared or (people if reference in _SINGULAR else [])
            if any(one.value == besides for one in self.current) and besides not in subjects_here and not nearest:
                known = []  # "Ann spoke to Bo, who sat on her left"
            known = nearest or known or (here if reference is Reference.IT else people)
        if reference is Reference.OTHER:
            rivals = [one.value for one in self.current if one.role == "other"]  # "is left of Bo, and older"
            others = [value for value in dict.fromkeys(rivals or self.everyone()) if value not in subjects_here]
            return others[0] if len(others) == 1 else None
        names = {listing.name for listing in cast.people}
        if reference is Reference.IT:
            has_things = sum(not listing.scale for listing in cast.setting.listings) > 1
            things = [one for one in known if has_things and not one.personal]
            known = [one for one in things if one.role != "object" or one.value.category not in names] or known
        elif reference is not Reference.THEY:
            known = [one for one in known if _agrees(one, reference, cast)]
            people = [one for one in known if one.personal or one.value.category in names]
            is_named = bool(people) and people[-1].value.category in names
            if is_named and not subjects_here and all(one.role == "object" for one in people):
                return people[-1].value  # "The hat is not Ann's, and she ..."
            known = [one for one in known if one.personal or one.role != "object"]
            if subjects_here:  # "next to him" needs a person, not just something that was spoken of
                known = [one for one in known if one in people] or (known if len(known) == 1 else [])
        if not known:  # "behind the man to his left"; a row that is then compared with itself is refused
            return next(iter(subjects_here)) if len(subjects_here) == 1 and reference is not Reference.THEY else None
        known.sort(key=lambda one: one.role != "subject")
        rivals = list(dict.fromkeys([known[0].value, *(one.value for one in known if one.role != "object")]))[:3]
        if len(rivals) == 1:
            return rivals[0]
        if sum(one.role == "subject" for one in known) > 1:
            raise Refused(f'It is not clear who "{reference.value}" is.', reference.value)
        messages = [f'"{reference.value}" is taken to be {value.name}' for value in rivals]
        return rivals[chooser.choose(f"{reference.value} among {rivals}", *messages)]
