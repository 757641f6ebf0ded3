"""Values told by how they are spelt: "begins with B", "ends in a vowel", "has five letters", "the longest name"."""

import operator
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise

from cluework.nlp.english.closed_class import ARTICLES, ORDINALS, PERSON_NOUNS, TITLES, whole_number
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.selections import Selection
from cluework.nlp.grammar.lowering import Lowering
from cluework.nlp.grammar.meanings import Comparison
from cluework.nlp.grammar.measures import same
from cluework.nlp.parsing.matcher import PhraseMatcher
from cluework.nlp.setting.mentions.index import Found
from cluework.nlp.setting.model import Item, Listing
from cluework.nlp.text.logic import Located
from cluework.nlp.text.tokens import Term, Word, key_at
from cluework.solver.grid import Value
from cluework.solver.relations import Relation, all_of, any_of

rules = Construction()
Test = Callable[[str], bool]
_STARTING = vocabulary("start starts started starting begin begins began beginning")
_ENDING = vocabulary("end ends ended ending")
_OF_LETTERS = ("letter", "vowel", "consonant", "palindrome", "longest", "shortest")
_CONTAINING = vocabulary("contain contains contained containing include includes")
_LENGTHS = {"longest": max, "shortest": min, "most": max, "fewest": min}
_BEFORE_A_LETTER = vocabulary("the letter \" ' of is was initial")
_QUOTES = ('"', "'")
_VOWELS = "aeiou"
_BOUNDS = {
    ("more", "than"): operator.gt,
    ("fewer", "than"): operator.lt,
    ("less", "than"): operator.lt,
    ("at", "least"): operator.ge,
    ("at", "most"): operator.le,
}
_LONGER = {"longer": True, "more": True, "shorter": False, "fewer": False}
_LATER = {"after": True, "last": True, "before": False, "first": False}
_BY_THE_ALPHABET: PhraseMatcher[Word, bool] = PhraseMatcher()
for _pattern in ("alphabetically", "in alphabetical order", "in the alphabet"):
    _BY_THE_ALPHABET.add(_pattern, True)
_NOUN_REACH = 7


def letters(item: Item) -> str:
    """The letters of a value, without its title or article."""
    words = [word.key for word in item.words if word.key not in TITLES | ARTICLES] or [item.name.casefold()]
    return re.sub(r"[\W\d_]", "", "".join(words))


def _letter(words: Sequence[Word], at: int) -> tuple[str, int] | None:
    """The letters that are meant, and where their words end: 'the letter "B"', "a vowel"."""
    while key_at(words, at) in _BEFORE_A_LETTER or _is_article(words, at):
        at += 1
    key = key_at(words, at)
    if key.removesuffix("s") in ("vowel", "consonant"):
        return (_VOWELS if key[0] == "v" else "bcdfghjklmnpqrstvwxyz"), at + 1
    is_article = key == "a" and key_at(words, at + 1).isalpha() and not words[at].capital
    if len(key) != 1 or not key.isalpha() or is_article:
        return None
    return key, at + 1 + (key_at(words, at + 1) in _QUOTES)


def _is_article(words: Sequence[Word], at: int) -> bool:
    after = key_at(words, at + 1)
    opens_letter = after in ("vowel", "consonant", *_QUOTES) or (len(after) == 1 and after.isalpha())
    return key_at(words, at) in ("a", "an") and opens_letter and key_at(words, at - 1) not in _QUOTES


def _letter_inside(words: Sequence[Word], at: int) -> tuple[str, int] | None:
    """Of "contains an R", "spelt with an R" and "an R in it"."""
    key = words[at].key
    if key in _CONTAINING or (key in ("spelt", "spelled") and key_at(words, at + 1) == "with"):
        return _letter(words, at + 1 + (key not in _CONTAINING))
    letter = _letter(words, at) if key in ARTICLES or key_at(words, at - 1) == "no" else None
    return letter if letter and _past_the_name(words, letter[1]) > letter[1] else None


def _past_the_name(words: Sequence[Word], at: int) -> int:
    """Where "in it" or "in her name" ends, if it starts here."""
    if key_at(words, at) != "in":
        return at
    return at + 2 if key_at(words, at + 1) == "it" else at + 3 * (key_at(words, at + 2) == "name")


def _test(words: Sequence[Word], at: int) -> tuple[Test, int] | None:
    """What the phrase that starts here asks of a spelling, and where it ends."""
    key, after = words[at].key, key_at(words, at + 1)
    place = {"last": -1}.get(key, ORDINALS.get(key, 1) - 1)
    if key in _STARTING | _ENDING and after in ("with", "in"):
        place, letter = -(key in _ENDING), _letter(words, at + 2)
    elif (after == "letter" and (key in ORDINALS or key == "last")) or key == "initial":
        letter = _letter(words, at + 1)
    elif key in ("double", "repeated") and after in ("letter", "letters"):
        twice = r"(.)\1" if key == "double" else r"(.).*\1"
        return (lambda spelt: bool(re.search(twice, spelt))), _past_the_name(words, at + 2)
    elif key in ("palindrome", "palindromes"):
        return (lambda spelt: spelt == spelt[::-1]), at + 1
    elif inside := _letter_inside(words, at):
        return (lambda spelt: any(one in spelt for one in inside[0])), _past_the_name(words, inside[1])
    else:
        return _length_test(words, at)
    return ((lambda spelt: len(spelt) > place and spelt[place] in letter[0]), letter[1]) if letter else None


def _length_test(words: Sequence[Word], at: int) -> tuple[Test, int] | None:
    key, end = words[at].key, at + 1 + (key_at(words, at + 1) == "-")
    if key in ("odd", "even") and [key_at(words, at + step) for step in (1, 2, 3)] == ["number", "of", "letters"]:
        return (lambda spelt: len(spelt) % 2 == (key == "odd")), at + 4
    compare = _BOUNDS.get((key, key_at(words, at + 1)), operator.eq)
    end += 2 * (compare is not operator.eq)
    number = whole_number(key_at(words, at + 2 * (compare is not operator.eq)))
    if (
        number
        and key_at(words, end) in ("letters", "letter")
        and key_at(words, at - 1) not in ("than", "least", "most")
    ):
        end = _past_the_name(words, end + 1) + (key_at(words, end + 1) == "long")
        return (lambda spelt: compare(len(spelt), number)), end
    return None


def _spelt_category(words: Sequence[Word], start: int, end: int, cast: Cast) -> Listing | None:
    """The one that the nearest noun speaks of; "name" alone is a person's."""
    people = cast.people[0] if len(cast.people) == 1 else None
    listings, is_name = cast.setting.listings, False
    for at in (*range(start - 1, max(-1, start - _NOUN_REACH), -1), *range(start + 1, min(len(words), end + 4))):
        lemmas = set(words[at].entry.lemmas)
        if key_at(words, at + 1) == "name" and words[at].key == "last":
            lemmas = {"last", "surname"}
        is_name = is_name or "name" in lemmas
        if len(meant := [one for one in listings if one.cues & lemmas - {"name"}]) == 1:
            return meant[0]
    unordered = [one for one in listings if not one.scale]
    owned = {lemma for first, word in pairwise(words[:start]) if first.key == "'s" for lemma in word.entry.lemmas}
    is_name = is_name or (owned <= PERSON_NOUNS and words[start].key in _LATER)
    return people if is_name and people else unordered[0] if len(unordered) == 1 else None


@rules.add_phrases(
    _STARTING
    | _ENDING
    | _CONTAINING
    | vocabulary("longest shortest letter letters initial spelt spelled name it palindrome")
)
def _spellings(words: Sequence[Word], _found: Sequence[Found], cast: Cast) -> Iterator[Located]:
    if not any(word.key.startswith(_OF_LETTERS) or (len(word.key) == 1 and word.wordlike) for word in words):
        return
    done = 0
    for at, word in enumerate(words):
        is_extreme = word.key in _LENGTHS and key_at(words, at + 1) in ("name", "letters")
        tested = None if at < done or is_extreme else _test(words, at)
        end = tested[1] if tested else at + 2
        if not (tested or is_extreme) or not (listing := _spelt_category(words, at, end - is_extreme, cast)):
            continue
        spelt = [letters(item) for item in listing.items]
        if len(spelt) < cast.setting.size:
            continue  # Nothing is known of how the unnamed value is spelt.
        length = _LENGTHS.get(word.key, max)(map(len, spelt))
        fit = [tested[0](one) if tested else len(one) == length for one in spelt]
        selection = Selection(tuple(value for value, fits in zip(listing.values, fit, strict=True) if fits))
        if selection.values:
            done = end
            yield Located(
                at,
                end,
                Term("SelectedBy" if word.entry.can_be("VZD") and word.key != "double" else "Selected", selection),
            )


@dataclass(slots=True, unsafe_hash=True)
class BySpelling(Comparison):
    """The pairs of one category's values whose spellings compare so."""

    pairs: tuple[tuple[Value, Value], ...]

    def compare(self, lowering: Lowering, subject: Value, other: Value, hint: str | None = None) -> Relation:
        return any_of(all_of([same(subject, first), same(other, second)]) for first, second in self.pairs)


@rules.add_phrases(vocabulary("longer shorter letters alphabetically alphabetical alphabet"))
def _compared_spellings(words: Sequence[Word], _found: Sequence[Found], cast: Cast) -> Iterator[Located]:
    """ "a longer name than", "comes before Bo in the alphabet", "is last alphabetically" """
    keys = [word.key for word in words]
    alphabet = next(_BY_THE_ALPHABET.scan(words), None)
    for at, key in enumerate(keys):
        by_length = keys[at + 1 : at + 3] in (["name", "than"], ["letters", "than"]) and key in _LONGER
        is_later = alphabet and key in _LATER and key_at(words, at + 1) != "name"
        if not (by_length or is_later) or not (listing := _spelt_category(words, at, at, cast)):
            continue
        ranks = {
            value: len(one) if by_length else one
            for value, one in zip(listing.values, map(letters, listing.items), strict=True)
        }
        ordered = sorted(ranks, key=ranks.__getitem__, reverse=_LONGER[key] if by_length else _LATER[key])
        pairs = tuple((one, other) for one, other in combinations(ordered, 2) if ranks[one] != ranks[other])
        if len(ordered) < cast.setting.size:
            return
        if key in ("first", "last"):
            yield Located(at, at + 1, Term("Selected", Selection((ordered[0],))))
        else:
            yield Located(at, at + 1 + 2 * by_length, Term("Comparison", BySpelling(pairs)))
        if alphabet:
            yield Located(alphabet.start, alphabet.end, Term("spelling", skip=0.0))
        return
