"""What a construction of walks or crossings declares, and the words that mean the same in both."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import TypeAlias

from cluework.nlp.english.closed_class import BE
from cluework.nlp.parsing.chart import NEVER, Grammar, Rule, Rules
from cluework.nlp.parsing.matcher import PhraseMatcher
from cluework.nlp.plans.chunks import Chunk
from cluework.nlp.text.tokens import Term, Word

# Patterns of the phrase matcher, parted by commas, under a symbol or a symbol and its meaning. A symbol that ends in !
# bears logic. A word stands for all its inflections, unless = comes before it.
Words: TypeAlias = Mapping[str | tuple[str, Hashable], str]
_PUNCTUATION = {",": "comma", ":": "colon", "(": "bracket", ")": "bracket", ";": "stop", "—": "comma", "--": "comma"}


class Construction(Rules):
    def __init__(self, words: Words) -> None:
        super().__init__()
        self.words = words

    def define(self, symbol: str, build: Callable[..., Hashable], *patterns: str, cost: float = 0.0) -> None:
        """A rule whose meaning an existing function or class builds."""
        self.extend(Rule(symbol, symbol, pattern, build, cost) for pattern in patterns)

    def constant(self, symbol: str, meaning: Hashable, *patterns: str, cost: float = 0.0) -> None:
        self.define(symbol, lambda *_parts: meaning, *patterns, cost=cost)

    def inherit(self, symbol: str, *patterns: str, cost: float = 0.0) -> None:
        """A rule that means what its one capitalised part means."""
        self.define(symbol, lambda part: part, *patterns, cost=cost)


class Language:
    """The grammar and the vocabulary of some constructions. A sentence is a `run` of facts and loose chunks."""

    def __init__(self, *constructions: Construction) -> None:
        self._constructions = (_COMMON, *constructions)

    # Most texts are no plan, so these are built only when one may be.
    @cached_property
    def grammar(self) -> Grammar:
        return Grammar(*self._constructions)

    @cached_property
    def _matcher(self) -> PhraseMatcher[Word, Term]:
        matcher: PhraseMatcher[Word, Term] = PhraseMatcher(_forms)
        for mark, symbol in _PUNCTUATION.items():
            matcher.add(mark, Term(symbol, skip=0.0))
        for construction in self._constructions:
            for label, patterns in construction.words.items():
                symbol, meaning = (label, True) if isinstance(label, str) else label
                for pattern in patterns.split(","):
                    matcher.add(pattern, Term(symbol.rstrip("!"), meaning, NEVER if "!" in symbol else 0.0))
        return matcher

    def chunk_at(self, words: Sequence[Word], start: int) -> Chunk:
        """The longest phrase that starts here, with all its senses; else the one word, with none."""
        _, end, terms = self._matcher.match(words, start) or (start, start + 1, [])
        if end == start + 1 and [word.key for word in words[start : start + 3 : 2]] == ["too", "to"]:  # "too weak to"
            return Chunk(words[start : start + 3], {"not": True}, logical=True)
        senses = {term.symbol: term.meaning for term in terms}
        return Chunk(words[start:end], senses, logical=any(term.skip == NEVER for term in terms))


def _forms(word: Word) -> Iterator[str]:
    yield from (*word.entry.lemmas, word.key, "=" + word.key, "be" * (word.key in BE))


_WORDS: Words = {
    "and": "and, &, as well as",
    "or": "or, nor, and / or",
    "but": "but, whereas, although, though, however, yet",
    "since": "because, since, so, as, while, which",
    "not!": "not, never, cant|dont|wont|doesnt|mustnt, no, nor, neither, without, none of?, nobody, no one, nowhere,"
    " avoid, forbid, prohibit, ban, disallow, illegal, unable, refuse, at no point|time|stage|moment,"
    " under no circumstance, off limits, can|could|may|must|shall|should|will|would|do not|never, not|never be? allow"
    "|permit, against the rule, can|could|may|must|shall|should|will|would|do not|never be allow|permit",
    "may": "may, can, could, allow, permit, fine, ok, okay, free to, able to, acceptable, legal, possible,"
    " welcome to, no restriction|limit|rule|problem, nothing stop|prevent, not a problem",
    "must": "must, should, shall, have|need|ought to, require",
    "if!": "if, whenever, in case",
    "when": "when, while, once, each|every|any time, where, wherever, should",
    "most!": "at most, at the most, no|not more than, up to, maximum|max of?, within, limit to|of",
    "least!": "at least, no|not =less|=fewer than, minimum of",
    "above!": "=more|=greater|=higher|=heavier than, exceed, above, in excess of",
    "below!": "=less|=fewer|=lower than, below, under, beneath",
    "orless!": "or =less|=fewer|under|=quicker|=faster, at the? most|maximum, max|maximum|=tops, at most, or below",
    "again!": "twice, again, more than once, more than one time, a second time, two|multiple|several =times",
    "only": "only, just",
    "aside": "if so|not|any|possible|ever|necessary|needed|yes|impossible, or not, at all, one day|night|evening"
    "|morning, one fine|dark|sunny|stormy|moonless day|night|evening|morning, once upon a time, not only, no matter,"
    " no doubt, if it|this|that|one be|can not? be? possible|impossible|done?, if there be one|none|any, if one|none"
    "|any exist, if you|he|she|they|it can|could not?, if there be no? such? a|any? route|path|way|solution|walk"
    "|plan, if no? such? a|any? route|path|way|solution|walk|plan exist|work, or why not, why not, of course, prove"
    "|show|say|explain|state that|why? it|this can|could not be done, prove|show|say|explain that|why? none exist,"
    " prove|show|say|explain that|why? there be none, prove|show|say|explain that|why? there be no way|route"
    "|solution, prove|show|say|explain that|why? no such? route|path|way|solution|walk|plan exist, prove|show|say"
    "|explain that? it|this be not possible, prove|show|say|explain|state that|why? it|this be impossible,"
    " no =more and? no =less, but|and no =more, not sure, no idea, do not know how|where, first of all, can"
    "|could not figure|work|solve, at first glance|sight, if you like|want|wish, and if, only if you want,"
    " in mind, in a rush|hurry, no =cheating|=peeking|=googling|spoiler|hint,"
    " odd law|rule|custom|tax|town, to keep|make thing|it|matter interesting|worse|harder",
    "unknown!": "unless, except, excepting, until, otherwise, alternate, alternately, odd, every other, average,"
    " =longest, maximize|maximise, as many|much as possible, how many different|distinct|possible? way|route|path"
    "|solution, consecutive|consecutively, in a =row, in succession, vice versa, so do|would|will|can the, all but,"
    " twice running",
}
_COMMON = Construction(_WORDS)
# Every run means the same, so the chart keeps only the cheapest from each chunk on.
_COMMON.constant("run", True, "Fact run", "loose run", "end")
