"""Remarks that borrow the words of logic, and say nothing of the grid: "if I remember rightly", "best of all"."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from cluework.nlp.english.closed_class import CLAUSE_ENDS, COORDINATORS, FUNCTION_WORDS, ORDINALS, SLOT_NOUNS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.linking import PLACING_VERBS
from cluework.nlp.grammar import bearings
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.other_times import ELSEWHEN
from cluework.nlp.grammar.terminals.figures import is_a_known_noun
from cluework.nlp.parsing.matcher import PhraseMatcher
from cluework.nlp.setting.mentions.index import Found, places_of
from cluework.nlp.text.logic import Located
from cluework.nlp.text.tokens import FILLER, Term, Word, key_at

rules = Construction()
rules.add_words(
    dict.fromkeys(
        [
            "best|worst|first|last|most of all ,",
            "on top of that|this ,",
            "more|most importantly|surprisingly|interestingly|notably|precisely ,",
            "as far as i|we|anyone can? know|knows|remember|recall|tell|see",
            "as i|we? said|mentioned|stated|noted before|above|earlier|previously",
            "or so i|we am|are|was|were? told|hear|heard|gather",
            "whether you|we like|believe it or not",
            "more often than not",
            "every single? time",
            "as usual|always|expected",
            "to everyone|everybody|nobody 's",
            "the one and only",
            "from next door",
            "at long last",
            "between you and me",
            "ahead of time",
            "which is|was odd",
            "in fact|truth|reality",
            "it just? so happens|happened",
            "like always|usual",
            "no surprise|surprises there",
            "thank heavens|heaven|goodness|god",
            "one more|last|final|other thing|clue|hint :|,",
        ],
        FILLER,
    )
)
_WITH_AN_ORDINAL: PhraseMatcher[Word, bool] = PhraseMatcher()
for _pattern in "first things first", "first and foremost", "a|an first|second|third time|year|rate|hand":
    _WITH_AN_ORDINAL.add(_pattern, True)
_SPEAKING = vocabulary("i you we memory")
_SUBJECTS = vocabulary("he she it they")
_MINDING = vocabulary("know remember recall recollect ask wonder care serve mistake forget believe think")
_OCCASIONS = vocabulary("time day night week month year season term summer winter")
_PLACES = vocabulary("last top bottom middle best").union(ORDINALS)
_CONNECTING = vocabulary("similarly likewise instead")


@rules.add_phrases(frozenset(ORDINALS))
def _idle_ordinals(words: Sequence[Word], _found: Sequence[Found], cast: Cast) -> Iterator[Located]:
    for start, end, _ in _WITH_AN_ORDINAL.scan(words):
        if not cast.is_kind(words[end - 1]):
            yield Located(start, end, FILLER)


@rules.add_phrases(frozenset({"if"}))
def _conditions_on_the_telling(words: Sequence[Word], found: Sequence[Found], _cast: Cast) -> Iterator[Located]:
    """ "if you must know", "if memory serves" """
    for at in (at for at, word in enumerate(words) if word.key == "if" and key_at(words, at + 1) in _SPEAKING):
        clause = list(takewhile(lambda word: word.key not in CLAUSE_ENDS, words[at:]))
        end = at + len(clause)
        is_of_the_mind = any(not _MINDING.isdisjoint(word.entry.lemmas) for word in clause[-2:])
        if is_of_the_mind and places_of(found).isdisjoint(range(at, end)):
            yield Located(at, end, FILLER)


@rules.add_phrases(frozenset({"as"}))
def _reasons(words: Sequence[Word], found: Sequence[Found], _cast: Cast) -> Iterator[Located]:
    """The "as" of "skips tea as it keeps her awake" joins two facts, as "because" does."""
    reasons = [at for at, word in enumerate(words) if word.key == "as"]
    if len(reasons) == 1 and key_at(words, (at := reasons[0]) + 1) in _SUBJECTS and not words[at].term:
        is_compared = any(word.key in ("same", "so", "just", "seeing") for word in words[:at])
        if found and found[0].start < at and not is_compared and key_at(words, at + 3) not in CLAUSE_ENDS:
            yield Located(at, at + 1, Term("but", skip=0.7))


@rules.add_phrases(vocabulary("between"))
def _taken_together(words: Sequence[Word], _found: Sequence[Found], cast: Cast) -> Iterator[Located]:
    """ "Between them, Ann and Bo have ...", where there is no order to be between in."""
    is_ordered = any(one.scale for one in cast.setting.listings) or bearings.is_sideways(cast.setting)
    if [word.key for word in words[:3]] == ["between", "them", ","] and not is_ordered:
        yield Located(0, 3, FILLER)


@rules.add_phrases(_CONNECTING)
def _connectives(words: Sequence[Word], found: Sequence[Found], _cast: Cast) -> Iterator[Located]:
    """Only before a whole statement: "Likewise, Bo" leaves its predicate out."""
    if words[0].key in _CONNECTING and key_at(words, 1) == "," and len(found) > 1:
        yield Located(0, 1, FILLER)


@rules.add_phrases(_OCCASIONS)
def _other_occasions(words: Sequence[Word], found: Sequence[Found], cast: Cast) -> Iterator[Located]:
    """ "for the third year running", "for the rest of the night" """
    for at in range(len(words) - 3):
        if (words[at].key, words[at + 1].key) != ("for", "the"):
            continue
        end = at + 4 + 2 * (key_at(words, at + 2) == "rest" and key_at(words, at + 3) == "of")
        is_counted = words[at + 2].key in ORDINALS or end > at + 4
        if is_counted and key_at(words, end - 1) in _OCCASIONS and not cast.is_kind(words[end - 1]):
            yield Located(at, end, FILLER)


def _has_a_noun_of_the_story(words: Sequence[Word], at: int, cast: Cast) -> bool:
    """After the word here: "third *photo*", "last of the *romantics*", "second in *command*"."""
    at += 1 + (key_at(words, at + 1) in ("of", "in"))
    at += key_at(words, at) == "the" and key_at(words, at - 1) == "of"
    if key_at(words, at) in FUNCTION_WORDS or at >= len(words) or not words[at].entry.can_be("NS"):
        return False
    noun = words[at]
    is_a_row = "person" in noun.entry.classes and key_at(words, at - 1) != "the"
    return not (is_a_row or noun.capital or is_a_known_noun(noun, cast))


@rules.add_phrases(_PLACES)
def _places_among_other_things(words: Sequence[Word], found: Sequence[Found], cast: Cast) -> Iterator[Located]:
    """In a phrase that is set off and names no value: "On second thoughts, ...", "Top tip: ..."."""
    named = places_of(one for one in found if words[one.start].key not in _PLACES)
    marks = [-1, *(at for at, word in enumerate(words) if word.key in CLAUSE_ENDS | {"("}), len(words)]
    for start, end in pairwise(marks) if named else ():
        for at in range(start + 1, end) if named.isdisjoint(range(start, end)) else ():
            is_predicate = key_at(words, start + 1) in COORDINATORS | _SUBJECTS  # of a clause that goes on
            if words[at].key in _PLACES and not is_predicate and _has_a_noun_of_the_story(words, at, cast):
                yield Located(at, at + 1, FILLER)


@rules.add_phrases(frozenset({"last"}))
def _unlikeliest(words: Sequence[Word], _found: Sequence[Found], _cast: Cast) -> Iterator[Located]:
    """ "The last thing that Ann would drink" is no place, and may be a denial."""
    for at, word in enumerate(words):
        is_unreal = any(one.key in ("would", "'d") for one in words[at:])
        if word.key == "last" and key_at(words, at + 1) in ("thing", "person") and is_unreal:
            yield Located(at, at + 2, ELSEWHEN)


@rules.add_phrases(vocabulary("first last"))
def _other_turns(words: Sequence[Word], _found: Sequence[Found], cast: Cast) -> Iterator[Located]:
    """Where the rows sit from left to right and nothing is timed, "the first to laugh" may sit anywhere."""
    for at in (at for at, word in enumerate(words[:-2]) if word.key in ("first", "last")):
        to = at + 1 + (words[at + 1].key in ("one", "person"))
        verb = words[min(to + 1, len(words) - 1)]
        if (key_at(words, at - 1), key_at(words, to)) != ("the", "to") or verb.key in SLOT_NOUNS | {"the"}:
            continue
        is_another = verb.entry.can_be("V") and (PLACING_VERBS | cast.own_lemmas).isdisjoint(verb.entry.lemmas)
        is_timed = any(one.scale and one.scale.dimension == "time" for one in cast.setting.listings)
        if is_another and not is_timed and bearings.is_sideways(cast.setting):
            yield Located(at, at + 1, FILLER)
