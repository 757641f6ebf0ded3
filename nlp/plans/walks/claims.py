"""A place or an amount that is claimed for an end of a walk, and whether it is told of as present or as wanted."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from typing import Generic, TypeVar

from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.plans.facts import Found, Parsed
from cluework.nlp.plans.steps import Step
from cluework.solver.plans.walk import Place

Said = TypeVar("Said")
_HAVING = vocabulary("have hold own carry contain show now currently")
_WANTING = vocabulary("need want wish hope demand aim goal objective")
_WALKERS, _STANDING = vocabulary("you he she i we they"), vocabulary("am are is stand stands")


@dataclass
class Claim(Generic[Said]):
    said: Said
    end: str | None  # start or goal
    sure: bool
    parsed: Parsed
    found: Found

    @property
    def lead_up(self) -> list[Step]:
        """The steps of its clause that come before it."""
        clause = self.parsed.clause_at(self.found.start)
        return clause[: clause.index(self.parsed.steps[self.found.start])]

    def follows(self, lemmas: Set[str]) -> bool:
        return any(not lemmas.isdisjoint(word.entry.lemmas) for step in self.lead_up for word in step.words)

    @property
    def is_wanted(self) -> bool:
        return self.parsed.sentence.asks or self.follows(_WANTING) or any("must" in step for step in self.lead_up)

    @property
    def is_present(self) -> bool:
        """As in "you have 4 coins" and "you are at the mill", with no word on when."""
        lead = self.lead_up
        timed = self.sure or any(step.is_any("may when if to") or step.key in ("will", "would") for step in lead)
        stands = any(who.key in _WALKERS and verb.key in _STANDING for who, verb in pairwise(lead))
        return (stands or self.follows(_HAVING)) and not (timed or self.is_wanted)

    @property
    def is_on_leaving(self) -> bool:
        """One leaves home at the start, and the town at the end."""
        return self.end == "start" and self.follows({"leave"}) and not self.follows({"home", "house"})


def _weigh_leaving(claims: Sequence[Claim[Said]]) -> None:
    for before, claim in pairwise(claims):
        if claim.is_on_leaving and claim.is_wanted and (before.is_present or (before.sure and before.end == "start")):
            claim.end, claim.sure = "goal", False  # "You have 4, and must leave with 20."


def weigh_amounts(claims: Sequence[Claim[Fraction | None]]) -> None:
    """What is had comes before what is wanted, in whichever order they are told. Otherwise the order decides."""
    _weigh_leaving(claims)
    if len(claims) > 1 and not claims[0].sure and all(claim.end != "start" for claim in claims):
        held = (claim for claim in claims if claim.is_present and claims[0].is_wanted)
        next(held, claims[0]).end = "start"


def weigh_places(claims: Sequence[Claim[Place]]) -> None:
    """Where nothing else names the start, it is where the walker is."""
    _weigh_leaving(claims)
    present = [claim for claim in claims if claim.is_present and claim.end is None]
    if len(present) == 1 and all(claim.end != "start" for claim in claims):
        present[0].end, present[0].sure = "start", True


def refuse_if_reversed(claims: Sequence[Claim[Said]], ends: Mapping[str, Claim[Said]]) -> None:
    """The ends may be the wrong way round if the goal is told of as present, or as an arrival before a leaving."""
    if len(ends) < 2:
        return
    start, goal = ends["start"], ends["goal"]
    if claims.index(goal) < claims.index(start):
        doubtful = goal.is_present or (start.is_on_leaving and goal.follows({"arrive"}) and not goal.is_wanted)
    else:
        doubtful = goal.is_present and not (start.sure or start.is_present)
    if doubtful:
        goal.parsed.refuse_fact(goal.found, "it is not clear whether this is of the start or of the end")
