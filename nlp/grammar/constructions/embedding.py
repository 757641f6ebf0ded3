"""A clause that is only spoken of: "the idea that Ann skis", "it is a fib that Ann skis", '"Ann skis" is a joke'.

What is said of it decides whether it holds, so it is read only under words that are known to leave it true.
"""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from cluework.nlp.english import taxonomy
from cluework.nlp.english.closed_class import ARTICLES, BE, DETERMINERS, FUNCTION_WORDS, NEGATORS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.open_class import FACTIVE_WORDS
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.setting.mentions.index import Found, places_of
from cluework.nlp.text.logic import Located, find_logic
from cluework.nlp.text.tokens import FILLER, UNKNOWN, Word, key_at

rules = Construction()
rules.add_words(
    {
        "it|there is|'s|was no denying|doubt|question|surprise|wonder|secret that": FILLER,
        "it goes without saying that": FILLER,
        "do not forget that": FILLER,
    }
)
_THOUGHTS = vocabulary("cognition communication")  # fields of nouns


def _takes_a_clause(words: Sequence[Word], at: int, cast: Cast) -> bool:
    """Whether a "that" after this word opens a statement, and not a description as in "the hut that Ann built"."""
    word = words[at]
    if words[0].key == "it" and words[1].key in BE | {"'s"}:
        return True
    if word.key in BE or not any(one.key in DETERMINERS | {"my", "our", "'s"} for one in words[max(0, at - 3) : at]):
        return word.key in BE or word.entry.can_be("VDPGA")
    noun = taxonomy.noun(word.key)
    return noun is not None and noun.field in _THOUGHTS and cast.own_lemmas.isdisjoint(word.entry.lemmas)


@rules.add_phrases(vocabulary("that"))
def _unknown_frame(words: Sequence[Word], found: Sequence[Found], cast: Cast) -> Iterator[Located]:
    first = min((one.start for one in found), default=0)
    terms = {at for start, end, _ in find_logic(words) for at in range(start, end)}
    for at in (at for at in range(1, first) if words[at].key == "that" and at not in terms):
        has_subject = first == at + 1 or key_at(words, at + 1) in DETERMINERS
        is_factive = any(not FACTIVE_WORDS.isdisjoint((word.key, *word.entry.lemmas)) for word in words[:at])
        is_denied = any(word.key in NEGATORS for word in words[:at])
        if has_subject and _takes_a_clause(words, at - 1, cast) and (is_denied or not is_factive):
            yield Located(at - 1, at + 1, UNKNOWN)


def _verdict(words: Sequence[Word], start: int) -> list[int]:
    """The place of the first full word from here on, unless it is one of assent."""
    full = (at for at in range(start, len(words)) if words[at].key not in ARTICLES)
    return [at for at in islice(full, 1) if words[at].key not in FACTIVE_WORDS]


@rules.add_phrases(frozenset('"'))
def _quoted_subject(words: Sequence[Word], found: Sequence[Found], _cast: Cast) -> Iterator[Located]:
    marks = [at for at, word in enumerate(words) if word.key == '"']
    for start, end in zip(marks[::2], marks[1::2], strict=False):
        is_a_clause = len({one.value for one in found if start < one.start and one.end <= end}) > 1
        if is_a_clause and key_at(words, end + 1) in BE and end + 2 not in places_of(found):
            yield from (Located(at, at + 1, UNKNOWN) for at in _verdict(words, end + 2))


@rules.add_phrases(vocabulary("to"))
def _anothers_deed(words: Sequence[Word], found: Sequence[Found], cast: Cast) -> Iterator[Located]:
    """In "Ann asked Bo to bring the cake" and "Ann passed Bo to take third", only the verb tells who did."""
    people = [one for one in found if cast.setting.by_name[one.value.category].names_people]
    for first, second in pairwise(people):
        at, verb = second.end, words[second.start - 1]
        is_object = verb.entry.can_be("ZDP") and verb.key not in FUNCTION_WORDS and not verb.term
        has_deed = key_at(words, at) == "to" and at + 2 < len(words) and words[at + 1].entry.can_be("V")
        if is_object and has_deed and first.value.category == second.value.category:
            yield Located(at + 1, at + 2, UNKNOWN)
