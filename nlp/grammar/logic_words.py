"""Find the logic words of a sentence."""

from collections.abc import Container, Iterator, Sequence, Set
from dataclasses import replace
from functools import lru_cache
from itertools import compress, count

from cluework.nlp.english.closed_class import (
    AUXILIARIES,
    BE,
    CLAUSE_ENDS,
    CONJUNCTIONS,
    DAY_PARTS,
    FUNCTION_WORDS,
    HAVE,
    ORDINALS,
    PERSON_NOUNS,
    SLOT_NOUNS,
    whole_number,
)
from cluework.nlp.english.lexicon import entry, vocabulary
from cluework.nlp.english.senses import IRREGULAR_DEGREES, SENSES, Sense
from cluework.nlp.english.spelling import misspelt
from cluework.nlp.grammar.constructions import VOCABULARY
from cluework.nlp.grammar.constructions.contests import outdoing
from cluework.nlp.grammar.degrees import degree, equative, towards_an_end
from cluework.nlp.grammar.homonyms import in_context
from cluework.nlp.setting.mentions.index import Found, places_of
from cluework.nlp.text.logic import Located, Scan
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import FILLER, UNKNOWN, Term, Word, key_at, key_of

_CONTESTS = vocabulary("race contest competition tournament event prize final marathon")
_AFTER_A_WIN = CLAUSE_ENDS | CONJUNCTIONS | AUXILIARIES | vocabulary("( - – — outright")
_BEFORE_WINS = vocabulary("of more fewer less most fewest many")
_AS_A_RULE = vocabulary("usually normally often generally typically")
_BEFORE_A_REAL_WIN = vocabulary("managed manage on one able enough not failed fail unable happy glad pleased proud")
_UNLISTED = vocabulary("as then no won wins win") | IRREGULAR_DEGREES.keys()
_OFTEN_MISSPELT = sorted(
    vocabulary(
        "never neither either neighbour neighbours neighbor neighbors between beside before after behind directly"
        " immediately somewhere adjacent exactly right middle first second third fourth fifth"
        " separates separated separating"
    )
)
_DIRECTLY = Term("directly", skip=0.0)


def find_logic(words: Sequence[Word], taken: Container[int] = ()) -> list[Located]:
    """The terms of a sentence in order, none inside another or on a `taken` place."""
    return _scan(words, taken).terms


def logic_of(sentence: Sentence, taken: Set[int] = frozenset()) -> list[Located]:
    """The same, found only once for a sentence unless `taken` gets in the way."""
    scan = sentence.logic = sentence.logic or _scan(sentence.words, ())
    return scan.terms if scan.places.isdisjoint(taken) else find_logic(sentence.words, taken)


def _scan(words: Sequence[Word], taken: Container[int]) -> Scan:
    listed = {start: Located(start, end, terms[-1]) for start, end, terms in VOCABULARY.scan(words, taken)}
    terms: list[Located] = []
    for at in sorted({*listed, *compress(count(), map(_may_be_unlisted, map(key_of, words)))}):
        if at in taken or (terms and at < terms[-1].end):
            continue
        if at not in listed and (parts := towards_an_end(words, at)) and parts[-1].end - 1 not in taken:
            terms += parts
        elif found := _term(words, at, listed.get(at), terms):
            terms += _with_directness(words, _voiced(words, found)) if found.term.symbol == "Direction" else [found]
    return Scan(terms, {at for start, end, _ in (*terms, *listed.values()) for at in range(start, end)})


@lru_cache(maxsize=10_000)
def _may_be_unlisted(key: str) -> bool:
    """Whether a term that no pattern lists may start with the word."""
    return key in _UNLISTED or key.startswith("out") or entry(key).can_be("CT")


def _term(words: Sequence[Word], at: int, listed: Located | None, earlier: Sequence[Located]) -> Located | None:
    key = words[at].key
    if key == "as":
        open_pairs = sum(
            (one.term.symbol == "AsMuch") - (words[one.start].key == "as" and one.term.symbol == "than")
            for one in earlier
        )
        if open_pairs and not (listed and listed.term.symbol == "aspossible"):
            return Located(at, at + 1, Term("than"))
        is_condition = (
            key_at(words, at + 1) != "long" or key_at(words, at - 1) in ("", ",") or _opens_a_clause(words, at + 3)
        )
        return listed if listed and is_condition else equative(words, at)
    if key == "then" and at and words[at - 1].entry.can_be("C"):
        return Located(at, at + 1, Term("than"))
    if key == "and" and key_at(words, at + 1) in [words[end - 1].key for _, end, term in earlier[-2:] if term.symbol]:
        return listed  # "beaten by Ann and by Bo"
    if listed:
        return listed if (term := in_context(words, *listed)) is listed.term else listed._replace(term=term)
    if key == "no":
        after = key_at(words, at + 1)
        return Located(at, at + 1, FILLER if after in (".", "#") or after[:1].isdigit() else Term("no"))
    if key in ("won", "wins", "win"):
        is_counted = whole_number(key_at(words, at - 1)) is not None and key_at(words, at - 2) in HAVE | {"with"}
        if is_counted or key_at(words, at - 1) in _BEFORE_WINS:
            return None  # "has 15 wins"
        end = at + 1 + (key_at(words, at + 1) == "either" and key_at(words, at + 2) in _AFTER_A_WIN)
        rest = key_at(words, end), key_at(words, end + 1)
        is_a_win = rest[0] in _AFTER_A_WIN or (_CONTESTS & set(rest) and rest[0] != "a" and not _is_a_place(rest[0]))
        term = UNKNOWN if _is_another_win(words, at) else Term("Won", SENSES["good"])
        return Located(at, at + 1, term) if is_a_win else None
    return (outdoing(words, at) if key.startswith("out") else None) or degree(words, at)


def _opens_a_clause(words: Sequence[Word], at: int) -> bool:
    """Whether a name and a verb with more after it start here: "as long as *Bo is last*", unlike "as *Bo did*"."""
    return key_at(words, at + 1) in BE | HAVE and key_at(words, at + 2) not in CLAUSE_ENDS | CONJUNCTIONS


def _is_another_win(words: Sequence[Word], at: int) -> bool:
    """As in "usually wins" and "the favourite to win"."""
    before = key_at(words, at - 1)
    return before in _AS_A_RULE or (before == "to" and key_at(words, at - 2) not in _BEFORE_A_REAL_WIN)


def _voiced(words: Sequence[Word], found: Located) -> Located:
    """Turned round where the verb is passive, and stands apart from its "by": "was beaten only by Bo"."""
    start, end, term = found
    is_participle = end == start + 1 and words[start].entry.can_be("P")
    follows_be = any(word.key in BE for word in words[max(0, start - 2) : start])
    has_agent = any(word.key == "by" for word in words[end : end + 5])
    if is_participle and follows_be and has_agent and isinstance(term.meaning, Sense):
        return Located(start, end, term._replace(meaning=term.meaning.opposite()))
    return found


def _is_a_place(key: str) -> bool:
    """As after the "won" of "won third prize"."""
    return key in ORDINALS or key[:1].isdigit()


def _with_directness(words: Sequence[Word], found: Located) -> Iterator[Located]:
    """ "Followed directly by"; and "the seat before", which is the very next one."""
    start, end, term = found
    if end > start + 2 and words[end - 2].key in ("immediately", "directly", "once"):
        yield Located(start, start + 1, _DIRECTLY)
        start += 1
    elif _follows_its_place(words, start):
        yield Located(start - 1, start, _DIRECTLY)
    yield Located(start, end, term)


def _follows_its_place(words: Sequence[Word], at: int) -> bool:
    """ "the house to the left of", "the seat before", "on the morning after", "The person after ..." """
    is_a_side = words[at].key in ("left", "right") and key_at(words, at - 2) in ("to", "on")
    noun = at - 1 - 2 * is_a_side
    if key_at(words, noun - 1) != "the" or not (is_a_side or words[at].key in ("before", "after")):
        return False
    key, opener = key_at(words, noun), key_at(words, noun - 2)
    if key in PERSON_NOUNS or key == "one":
        return is_a_side or (key != "one" and opener in BE | {""} and not words[noun].entry.can_be("S"))
    return key in SLOT_NOUNS or (key in DAY_PARTS and opener == "on")


def tag_logic(words: Sequence[Word], terms: Sequence[Located] | None = None) -> None:
    """Marks the first word of each term, for the stages that come before the grammar."""
    for start, end, term in find_logic(words) if terms is None else terms:
        words[start].term, words[start].term_length = term, end - start


def _plural_possessives(words: Sequence[Word]) -> list[int]:
    marks = [at for at, word in enumerate(words) if word.key == "'"]
    are_no_quotes = all(at and words[at - 1].key.endswith("s") and not words[at].spaced for at in marks)
    return marks if are_no_quotes else []


def respelt(words: Sequence[Word], found: Sequence[Found]) -> Sequence[Word]:
    """With a slip for a word of logic put right, so that "nevr" is not passed over as a word of the story.

    The apostrophe of "the Lees' dog" becomes "'s".
    """
    slips = {
        at: meant
        for at, word in enumerate(words)
        if not word.entry.tags and word.key not in FUNCTION_WORDS and word.key.isalpha() and not word.capital
        if (meant := _meant(word.key)) and at not in places_of(found)
    }
    slips |= dict.fromkeys(_plural_possessives(words), "'s")
    if not slips:
        return words
    return [replace(one, key=slips[at], entry=entry(slips[at])) if at in slips else one for at, one in enumerate(words)]


@lru_cache(maxsize=10_000)
def _meant(written: str) -> str | None:
    if written in _OFTEN_MISSPELT:
        return None
    if sorted(written) == sorted("not"):
        return "not"
    return next((word for word in _OFTEN_MISSPELT if misspelt(written, word)), None)
