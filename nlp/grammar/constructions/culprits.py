"""The one row that is guilty, in other words than its own: "the killer", "did it", "is innocent"."""

from collections.abc import Iterator, Sequence

from cluework.nlp.english.saying import CRIMES, CULPRITS, INNOCENT, words_for_culprit
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.links import Link
from cluework.nlp.grammar.constructions.selections import Selection
from cluework.nlp.grammar.meanings import Lacks, Someone
from cluework.nlp.parsing.matcher import PhraseMatcher
from cluework.nlp.setting.mentions.index import DERIVED, Found, places_of
from cluework.nlp.text.logic import Located
from cluework.nlp.text.tokens import FILLER, Term, Word

rules = Construction()
_CRIME = "|".join(sorted(CRIMES))
_WORDINGS: PhraseMatcher[Word, str] = PhraseMatcher()
for _role, _patterns in {
    "doer": ["the guilty party|person|one|man|woman|suspect", f"the {_CRIME} weapon|scene", "|".join(sorted(CULPRITS))],
    "deed": ["do|did|done it", f"commit|commits|committed the {_CRIME}"],
    "event": [f"the {_CRIME} {verb}" for verb in ("took place", "happened|occurred", "was committed")],
    "crime": [f"the {_CRIME}"],
    "guilt": ["guilty"],
    "innocence": ["|".join(sorted(INNOCENT))],
}.items():
    for _pattern in _patterns:
        _WORDINGS.add(_pattern, _role)


@rules.add_phrases(CULPRITS | CRIMES | INNOCENT | {"guilty", "it"})
def _guilt(words: Sequence[Word], found: Sequence[Found], cast: Cast) -> Iterator[Located]:
    culprits = [one for one in cast.setting.listings if len(one.items) == 1 and one.name in CULPRITS]
    if len(culprits) != 1:
        return
    (value,), nouns = culprits[0].values, words_for_culprit(culprits[0].name)
    for start, end, (role, *_) in _WORDINGS.scan(words, places_of([x for x in found if x.cost < DERIVED])):
        key = words[start].key
        if role == "doer" and (key in nouns or key not in CULPRITS):
            yield Located(start, end, Term("Named", Someone(value, calling=key in nouns)))
        elif role == "event" and not start:
            yield from (Located(0, 2, Term("Named", Someone(value))), Located(2, end, Term("Verb", (Link.IS, False))))
        elif role in ("event", "crime"):
            yield Located(start, start + 2, FILLER)  # The murder is not the murderer, who need not have found it.
        elif role in ("deed", "guilt"):
            yield Located(start, end, Term("SelectedBy", Selection((value,))))
        elif role == "innocence":
            yield Located(start, end, Term("Property", Lacks(Selection((value,)))))
