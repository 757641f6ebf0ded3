"""Cut a sentence that cannot be read whole into the clauses that it strings together, and join what they say."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product

from cluework.nlp.english.closed_class import CARDINALS, CONDITIONALS, NEGATORS, PREPOSITIONS, RELATIVES
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.open_class import ATTITUDE_VERBS, SAYING_VERBS, WISHING_VERBS, WORDS_OF_LYING
from cluework.nlp.grammar.retractions import wished_in_vain
from cluework.nlp.setting.mentions.index import Found, places_of
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.verbs import Use, find_verbs
from cluework.solver.puzzle import Clue, Passage, Reading
from cluework.solver.relations import all_of

_MARKS = vocabulary(", ; ... - -- – —")
_JOINING = vocabulary("and but while whereas that")
_GIVING_A_FACT = vocabulary("and but so because since although though when while as")
_ONE_PERSON = vocabulary("he she his her")
_UNSURE = (ATTITUDE_VERBS - SAYING_VERBS) | WISHING_VERBS | WORDS_OF_LYING | vocabulary("or would could might")
# With any of these, a clause may hang on another.
_BINDING = CONDITIONALS - {"when"} | vocabulary("either false untrue true respectively")
_NO_SUBJECTS = RELATIVES | PREPOSITIONS | vocabulary("or nor not than")
_MOST_READINGS = 48


def clauses(sentence: Sentence, found: Sequence[Found]) -> list[range]:
    """Each has a subject and a verb of its own. There is just one where the sentence cannot be cut safely."""
    keys = sentence.keys
    is_a_roll_call = keys[0] in ("the", "of") and any(key in CARDINALS or key.isdecimal() for key in keys[1:3])
    if is_a_roll_call or not _BINDING.isdisjoint(keys) or wished_in_vain(sentence.words):
        return [range(len(keys))]
    named = places_of(found)
    cuts = [at for at, key in enumerate(keys) if key in _MARKS and at not in named and sentence.words[at - 1].wordlike]
    cuts = [at for at in cuts if keys[at] != "-" or sentence.words[at].spaced]
    cuts = sorted(
        {*cuts, *(at for at in range(1, len(keys) - 2) if _opens_a_fact(sentence, at, named) and at - 1 not in cuts)}
    )
    parts: list[range] = []
    for start, end in pairwise([-1, *cuts, len(keys)]):
        opening = next((at for at in range(start + 1, end) if keys[at] not in _JOINING | _GIVING_A_FACT), end)
        stands_alone = _is_clause(sentence, range(opening, end), named) and keys[opening] not in _NO_SUBJECTS
        if not parts or (stands_alone and _is_clause(sentence, parts[-1], named) and not _is_relative(keys, parts[-1])):
            parts.append(
                range(opening if parts else 0, end + (end < len(keys) and sentence.words[end].entry.can_be("ZD")))
            )
        else:
            parts[-1] = range(parts[-1].start, end)
    return parts


def _opens_a_fact(sentence: Sentence, at: int, named: set[int]) -> bool:
    """Whether a clause that is stated as a fact follows this word: "squealed *when* she got the bike"."""
    word, subject = sentence.words[at], sentence.keys[at + 1]
    is_reported = word.key == "that" or not SAYING_VERBS.isdisjoint(word.entry.lemmas)
    if at in named or subject not in _ONE_PERSON or not (is_reported or word.key in _GIVING_A_FACT):
        return False
    before = sentence.words[: at + 1]
    is_in_doubt = any(not _UNSURE.isdisjoint((one.key, *one.entry.lemmas)) for one in before)
    is_relative = word.key == "that" and (at - 1 in named or before[-2].entry.can_be("NS"))
    is_compared = word.key == "as" and "as" in sentence.keys[:at]
    return not (
        is_in_doubt or is_relative or is_compared or (is_reported and not NEGATORS.isdisjoint(sentence.keys[:at]))
    )


def _is_clause(sentence: Sentence, places: range, named: set[int]) -> bool:
    uses = find_verbs(sentence.words[places.start : places.stop], {at - places.start for at in named})
    finite = [at for at, use in enumerate(uses) if use in (Use.FINITE, Use.MAYBE_FINITE)]
    compares = any(
        word.term and word.term.symbol == "Direction" for word in sentence.words[places.start + 1 : places.stop]
    )
    return (bool(finite) and finite[0] > 0) or (compares and not finite and places.start in named)


def _is_relative(keys: Sequence[str], places: range) -> bool:
    """Whether it so far is only a subject and a relative clause, or the "Of A and B" of a sentence to come."""
    return keys[places.start] in ("of", "between") or (", who" in " ".join(keys[places.start : places.start + 5]))


def _compatible(readings: Sequence[Reading]) -> Iterator[Reading]:
    choices = {(choice.topic, choice.option): choice for reading in readings for choice in reading.choices}
    if len({topic for topic, _ in choices}) == len(choices):
        yield Reading(all_of(reading.relation for reading in readings), tuple(choices.values()))


def joined(passage: Passage, parts: Sequence[Clue], doubt: str | None) -> Clue:
    """One clue that says all that the parts say."""
    readings = list(parts[0].readings)
    for part in parts[1:]:
        both = [one for pair in product(readings, part.readings) for one in _compatible(pair)]
        readings = both if len(both) <= _MOST_READINGS else [*both[: _MOST_READINGS - 1], both[-1]]
    return Clue(
        passage,
        tuple(readings),
        tuple(mention for part in parts for mention in part.mentions),
        _Trees(part.tree for part in parts),
        doubt or next((part.doubt for part in parts if part.doubt), None),
        tuple(guess for part in parts for guess in part.guesses),
        doubt is None and all(part.errs_by_excess for part in parts if part.doubt),
    )


class _Trees(tuple[object, ...]):
    def __str__(self) -> str:
        return "\n".join(map(str, self))
