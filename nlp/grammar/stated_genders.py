"""The genders that a text gives its people: "Kit and Sam are the boys", "the women are Ann and Jo", "Kit (a boy)"."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise, takewhile

from cluework.nlp.english.closed_class import ARTICLES, BE, CARDINALS, CLAUSE_ENDS
from cluework.nlp.english.gender import gender_of_word
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import key_at
from cluework.solver.grid import Value

_LINKING = BE | ARTICLES | CARDINALS.keys() | vocabulary("both all only ( : , named")
_JOINING = vocabulary(", and &")


def _names(keys: Iterable[str], people: Mapping[str, Value]) -> list[Value]:
    return [people[key] for key in takewhile(lambda key: key in people or key in _JOINING, keys) if key in people]


def _statements(sentence: Sentence, people: Mapping[str, Value]) -> Iterator[tuple[str, list[Value], bool]]:
    """A gender, those who have it, and whether they are all who do."""
    keys = sentence.keys
    for at, key in enumerate(keys):
        if (letter := gender_of_word(key)) is None or sentence.words[at].capital:
            continue
        before = list(takewhile(_LINKING.__contains__, reversed(keys[:at])))
        after = list(takewhile(_LINKING.__contains__, keys[at + 1 :]))
        is_said = not (BE | {"("}).isdisjoint(before) and key_at(sentence.words, at + 1) in CLAUSE_ENDS | {"and"}
        is_said = is_said and (":", "(") not in pairwise(keys)  # "Names: (girls) Amy, Cat (boys) Ben"
        if is_said and (named := _names(reversed(keys[: at - len(before)]), people)):
            yield letter, named, "the" in before and (len(named) > 1 or "only" in before)
        elif not (BE | {"(", ":"}).isdisjoint(after) and len(named := _names(keys[at + 1 + len(after) :], people)) > 1:
            yield letter, named, True


def stated_genders(sentences: Iterable[Sentence], people: Mapping[str, Value]) -> dict[Value, str]:
    """`people` are found by the key of their first name."""
    genders: dict[Value, str] = {}
    for sentence in sentences:
        for letter, named, are_all in _statements(sentence, people):
            rest = dict.fromkeys(people.values() if are_all else (), "f" if letter == "m" else "m")
            genders = rest | genders | dict.fromkeys(named, letter)
    return genders
