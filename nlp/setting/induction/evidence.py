"""From a setting's sentences to the candidate values that its lists leave over, and the ties between them."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from functools import cached_property

from cluework.nlp.english.closed_class import AUXILIARIES
from cluework.nlp.setting.contests import contests_named
from cluework.nlp.setting.headings import Headings
from cluework.nlp.setting.induction.candidates import Candidate, find_candidates
from cluework.nlp.setting.induction.clustering import Grouping
from cluework.nlp.setting.induction.slots import Slots
from cluework.nlp.setting.induction.span_features import span_features
from cluework.nlp.setting.induction.spans import Span, spans_of
from cluework.nlp.setting.induction.tagging import Tagged, stem, titles_in
from cluework.nlp.setting.induction.ties import is_of_gap, tie_features
from cluework.nlp.setting.induction.usage import Usage, is_full_name
from cluework.nlp.setting.lists.enumerations import Words
from cluework.nlp.setting.mentions.generic_uses import without_generic_uses
from cluework.nlp.setting.mentions.index import ValueIndex
from cluework.nlp.setting.model import Setting
from cluework.nlp.setting.roles import Role, Roles
from cluework.nlp.setting.scene import counted_rows, sets_the_scene
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word
from cluework.nlp.text.verbs import find_verbs
from cluework.nlp.weights import Weights
from cluework.solver.limits import Deadline

SPAN_WEIGHTS, TIE_WEIGHTS = Weights("spans"), Weights("ties")
_SHORT = 18  # words and marks
_MOST_WORDS = 4_000  # in a puzzle that does not list its values


def _inner_words(sentence: Sentence) -> list[Word]:
    """Without those that open it or open speech, whose capital says nothing: 'Al said, "Thanks."'"""
    keys = ["", "", *sentence.keys]
    return [word for at, word in enumerate(sentence.words) if at and not (keys[at + 1] == '"' and keys[at] in ",:")]


def _stray_clues(roles: Roles, lists: Container[Sentence]) -> Iterator[Sentence]:
    """Short sentences of the story with a verb that several clues use: "The Dane drinks tea"."""

    def verbs(sentence: Sentence) -> set[str]:
        uses = zip(sentence.words, find_verbs(sentence.words), strict=True)
        return {stem(word) for word, use in uses if use and word.key not in AUXILIARIES}

    told = [one for one, role in roles.items() if role is Role.STORY and len(one.words) < _SHORT and one not in lists]
    counts = Counter(verb for one, role in roles.items() if told and role is Role.CLUE for verb in verbs(one))
    for sentence in (one for one in told if not (counted_rows(one) or sets_the_scene(one))):
        if any(counts[verb] > 2 for verb in verbs(sentence)):
            yield sentence


class Evidence:
    """`series` are the enumerations in the text that were not taken for categories."""

    def __init__(self, setting: Setting, series: Sequence[Sequence[Words]], deadline: Deadline) -> None:
        self._deadline = deadline
        silent = (Role.OPTION, Role.COMMENTARY, *([Role.QUESTION, Role.TASK] if setting.is_exam else []))
        roles = {sentence: role for sentence, role in setting.roles.items() if role not in silent}
        if sum(len(sentence.words) for sentence in roles) > _MOST_WORDS:
            roles = {}
        roles |= dict.fromkeys(list(_stray_clues(roles, setting.lists)), Role.CLUE)
        index = ValueIndex(setting.listings, setting.story_common)
        listed = without_generic_uses({sentence: index.find(sentence) for sentence in roles}, setting)
        names = frozenset(word.key for sentence in roles for word in _inner_words(sentence) if word.capital)
        titles = titles_in(roles)
        set_out = {s for one in setting.listings if one.is_set_out or len(one.sentences) > 1 for s in one.sentences}
        tagged = [Tagged(s, role, listed[s], names, titles) for s, role in roles.items() if s not in set_out]
        places = {
            word.start: (number, item[0].start, item[-1].end)
            for number, items in enumerate(series)
            for item in items
            for word in item
        }
        contests = {word.key for one in setting.listings if one.scale and not one.sentences for word in one.label}
        namings = (s.words[one.start : one.end] for s in roles for one in contests_named(s.words, setting.listings))
        named = {word.start for words in namings for word in words}
        spans = (span for sentence in tagged for span in spans_of(sentence, places))
        spans = (span for span in spans if named.isdisjoint(word.start for word in span.words))
        self.spans: list[Span] = [span for span in spans if contests.isdisjoint(word.key for word in span.words)]
        self.usage = Usage(tagged, self.spans, setting.listings, Headings(roles))

    @cached_property
    def candidates(self) -> list[Candidate]:
        for span in self.spans:
            self._deadline.check()
            span.cost = SPAN_WEIGHTS.total(span_features(span, self.usage))
        spans = [span for span in self.spans if not (self.usage.parts_names and is_full_name(span))]
        return find_candidates(spans, self._deadline)

    @cached_property
    def slots(self) -> Slots:
        return Slots(self.candidates, self.usage)

    @cached_property
    def grouping(self) -> Grouping:
        ties = tie_features(self.candidates, self.usage, self.slots, self._deadline)
        costs = {pair: (TIE_WEIGHTS.total(x), TIE_WEIGHTS.total(filter(is_of_gap, x))) for pair, x in ties.items()}
        return Grouping(self.candidates, costs, self.slots, self._deadline)
