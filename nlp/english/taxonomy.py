"""WordNet's hierarchy of nouns: what is a kind of what, and how alike two things are."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from cluework.nlp.english.lexicon import data_rows, entry, look_up

_FIELD_NAMES = (
    "top act animal artifact attribute body cognition communication event feeling food group location motive object"
    " person phenomenon plant possession process quantity relation shape state substance time"
)
_FIELDS = dict(enumerate(_FIELD_NAMES.split(), start=3))
_RARER_SENSE = 0.6  # nats that a likeness loses for each commoner sense that is passed over


@dataclass(frozen=True, slots=True)
class Noun:
    uses: int  # in WordNet's tagged texts
    senses: tuple[int, ...]  # commonest first
    field: str  # of the commonest
    kinds: Mapping[int, int]  # each sense that it falls under, and the rank of its first own sense that does


def _sense(number: int) -> tuple[str, int, list[int]]:
    """Its field, how many senses fall under it, and its parents."""
    field, size, parents = data_rows("senses")[number].split("\t")
    return _FIELDS[int(field)], int(size), [int(parent) for parent in parents.split(",") if parent]


@lru_cache(maxsize=10_000)
def _ancestors(sense: int) -> frozenset[int]:
    return frozenset([sense]).union(*map(_ancestors, _sense(sense)[2]))


@lru_cache(maxsize=10_000)
def information(sense: int) -> float:
    """How narrow a kind it is, in nats."""
    return math.log(len(data_rows("senses")) / _sense(sense)[1])


@lru_cache(maxsize=10_000)
def noun(key: str) -> Noun | None:
    """Look up a lower-case noun of one word or two, singular or plural."""
    for lemma in entry(key).lemmas:
        if row := look_up("nouns", lemma):
            uses, numbers = row.split("\t")
            senses = tuple(map(int, numbers.split(",")))
            kinds = {kind: rank for rank, sense in reversed(list(enumerate(senses))) for kind in _ancestors(sense)}
            return Noun(int(uses), senses, _sense(senses[0])[0], kinds)
    return None


def likeness(first: Noun, second: Noun) -> float:
    """Resnik's similarity, in nats: about 0 for a cat and a poem, 5 for a cat and a dog."""
    shared = first.kinds.keys() & second.kinds.keys()
    return max((information(k) - _RARER_SENSE * (first.kinds[k] + second.kinds[k]) for k in shared), default=0.0)


def is_kind_of(thing: Noun, kind: Noun) -> bool:
    """In any of their senses."""
    return not thing.kinds.keys().isdisjoint(kind.senses)
