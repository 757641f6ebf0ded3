"""A clause that is only spoken of: "the idea that Ann skis", "it is a fib that Ann skis", '"Ann skis" is a joke'.

What is said of it decides whether it holds, so it is read only under words that are known to leave it true.
"""

from collections.abc import Iterator, Sequence
from itertools import islice

from cluework.nlp.english import taxonomy
from cluework.nlp.english.closed_class import ARTICLES, BE, DETERMINERS, NEGATORS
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
