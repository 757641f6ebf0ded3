"""A sentence as steps: each a known phrase, a number, a mention, or a word of filler."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product

from cluework.nlp.english.closed_class import BE
from cluework.nlp.text.tokens import Word, spell


@dataclass(slots=True, eq=False)
class Step:
    words: Sequence[Word]
    senses: dict[str, Hashable] = field(default_factory=dict)  # by the grammar's symbol
    logical: bool = False  # it bears logic, so a rule must consume it

    def __contains__(self, symbol: str) -> bool:
        return symbol in self.senses

    @property
    def key(self) -> str:
        return self.words[0].key

    @property
    def text(self) -> str:
        return spell(self.words)

    def is_any(self, symbols: str) -> bool:
        return any(symbol in self.senses for symbol in symbols.split())


@dataclass(slots=True)
class _Node:
    next: dict[str, "_Node"] = field(default_factory=dict)
    senses: dict[str, Hashable] = field(default_factory=dict)
    logical: bool = False


class PhraseBook:
    """Phrases by symbol. A symbol that ends in ! bears logic; one that is paired with a value has that meaning.

    Commas part the phrases. In a phrase `a|b` takes either and `a?` may be absent. A word stands for all its
    inflections, unless = comes before it. Hyphens and commas in the text, between a phrase's words, do not matter.
    """

    def __init__(self, *tables: Mapping[str | tuple[str, Hashable], str]) -> None:
        self._root = _Node()
        for table in tables:
            for label, phrases in table.items():
                symbol, meaning = (label, True) if isinstance(label, str) else label
                for words in _spellings(phrases):
                    node = self._root
                    for word in words:
                        node = node.next.setdefault(word, _Node())
                    node.senses[symbol.rstrip("!")] = meaning
                    node.logical |= symbol.endswith("!")

    def step_at(self, words: Sequence[Word], start: int) -> Step:
        """The longest phrase that starts here, with all its senses; else the one word, with none."""
        step, nodes = Step(words[start : start + 1]), [self._root]
        for at in range(start, len(words)):
            word = words[at]
            if at > start and word.key in ("-", "–") and not word.spaced:
                continue
            forms = (*word.entry.lemmas, word.key, "=" + word.key, "be" * (word.key in BE))
            nodes = [node.next[form] for node in nodes for form in dict.fromkeys(forms) if form in node.next]
            if not nodes:
                break
            if senses := {symbol: meaning for node in nodes for symbol, meaning in node.senses.items()}:
                step = Step(words[start : at + 1], senses, any(node.logical for node in nodes))
        return step


def _spellings(phrases: str) -> Iterator[list[str]]:
    for phrase in phrases.split(","):
        options = [[*part.rstrip("?").split("|"), *[""] * part.endswith("?")] for part in phrase.split()]
        for words in product(*options):
            if spelling := [word for word in words if word]:
                yield spelling


def punctuation(word: Word) -> Step | None:
    """The step for a mark that parts clauses."""
    symbol = {",": "comma", ":": "colon", "(": "bracket", ")": "bracket", ";": "stop", "—": "comma", "--": "comma"}
    return Step([word], {symbol[word.key]: True}) if word.key in symbol else None


# The words that mean the same in a walk and in a crossing.
COMMON_PHRASES: Mapping[str | tuple[str, Hashable], str] = {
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
    "again!": "twice, again, more than once|one time?, a second time, two|multiple|several =times",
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
    "|could not figure|work|solve, at first glance|sight, if you like|want|wish, and if, only if you want",
    "unknown!": "unless, except, excepting, until, otherwise, alternate, alternately, odd, every other, average,"
    " =longest, maximize|maximise, as many|much as possible, how many different|distinct|possible? way|route|path"
    "|solution, consecutive|consecutively, in a =row, in succession",
}
