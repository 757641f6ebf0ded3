"""How far apart, in words that count no places: "not far behind", "two lengths ahead", "did not come long after"."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from cluework.nlp.english.closed_class import CLAUSE_ENDS, COORDINATORS, DO, MODALS, NEGATIVE_ADVERBS, whole_number
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.units import UNITS
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.contests import is_a_contest
from cluework.nlp.setting.mentions.index import Found
from cluework.nlp.text.logic import Located
from cluework.nlp.text.tokens import UNKNOWN, Term, Word, key_at

rules = Construction()
_SOMEWHERE = Term("somewhere", skip=0.0)
_GREAT_DEGREES = vocabulary("far long much well way considerably")
_SO = vocabulary("too very that so")
_MARGINS = vocabulary("length lap stride pace neck nose second minute point stroke goal vote").union(
    name for name, unit in UNITS.items() if unit.dimension == "length"
)


def _compares(words: Sequence[Word], at: int) -> bool:
    term = words[at].term if at < len(words) else None
    return term is not None and term.symbol in ("Direction", "Comparative")


@rules.add_phrases(_GREAT_DEGREES)
def _denied_degrees(words: Sequence[Word], _found: Sequence[Found], _cast: Cast) -> Iterator[Located]:
    """The "not" denies the distance. Only right beside it does it surely leave the direction standing."""
    for at in (at for at, word in enumerate(words) if word.key in _GREAT_DEGREES and _compares(words, at + 1)):
        opened = at - 1 - (key_at(words, at - 1) in _SO)
        clause = takewhile(lambda word: word.key not in CLAUSE_ENDS | COORDINATORS, reversed(words[:at]))
        is_beside = key_at(words, opened) == "not" and key_at(words, opened - 1) not in DO | MODALS
        if is_beside and words[at].key in ("far", "long"):
            yield Located(opened, at + 1, _SOMEWHERE)
        elif any(word.key in NEGATIVE_ADVERBS for word in clause):
            yield Located(at, at + 1, UNKNOWN)


@rules.add_phrases(_MARGINS.union(f"{noun}s" for noun in _MARGINS))
def _winning_margins(words: Sequence[Word], _found: Sequence[Found], cast: Cast) -> Iterator[Located]:
    """Where a contest has only places, to be two lengths ahead is to be ahead."""
    if any(one.scale and not one.scale.is_place for one in cast.setting.listings) or not is_a_contest(cast):
        return
    for at, word in enumerate(words):
        is_counted = key_at(words, at - 1) == "a" or whole_number(key_at(words, at - 1)) is not None
        if is_counted and not _MARGINS.isdisjoint(word.entry.lemmas) and _compares(words, at + 1):
            yield Located(at - 1, at + 1, _SOMEWHERE)
