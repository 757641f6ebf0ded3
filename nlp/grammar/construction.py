"""What a file of the grammar declares: the words of one construction, its terminals and its rules."""

from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from functools import lru_cache
from typing import Generic, TypeVar

from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.parsing.chart import Rules
from cluework.nlp.setting.mentions.index import Found
from cluework.nlp.text.logic import Located
from cluework.nlp.text.tokens import Term, Word

FindPhrases = Callable[[Sequence[Word], Sequence[Found], Cast], Iterable[Located]]
AddTerminals = Callable[[Draft, Cast], None]
Function = TypeVar("Function")


class Triggered(Generic[Function]):
    """Functions, each with the words that call for it, or with None if every sentence does."""

    def __init__(self, entries: Sequence[tuple[frozenset[str] | None, Function]]) -> None:
        self._functions = [function for _, function in entries]
        self._always = {at for at, (triggers, _) in enumerate(entries) if triggers is None}
        self._by_word: dict[str, set[int]] = {}
        for at, (triggers, _) in enumerate(entries):
            for word in triggers or ():
                self._by_word.setdefault(word, set()).add(at)
        self._triggers = frozenset(self._by_word)

    def due(self, keys: Set[str]) -> Sequence[Function]:
        """Those that a sentence with these words calls for, in the order given."""
        return self._called_for(self._triggers.intersection(keys))

    @lru_cache(maxsize=1_000)  # noqa: B019  (there are two of them, and they last)
    def _called_for(self, triggers: frozenset[str]) -> list[Function]:
        places = self._always.union(*(self._by_word[word] for word in triggers))
        return [self._functions[at] for at in sorted(places)]


class Construction(Rules):
    def __init__(self) -> None:
        super().__init__()
        self.words: dict[str, Term] = {}
        self.phrases: list[tuple[frozenset[str], FindPhrases]] = []
        self.terminals: list[tuple[frozenset[str] | None, AddTerminals]] = []

    def add_words(self, terms: Mapping[str, Term]) -> None:
        """Phrases that carry logic, as patterns of the phrase matcher. The longest that fits is taken."""
        self.words |= terms

    def add_phrases(self, triggers: frozenset[str]) -> Callable[[FindPhrases], FindPhrases]:
        """For phrases that hang on the setting, and whose words are then nothing else.

        The function is called for each sentence that holds one of the `triggers`.
        """

        def register(find: FindPhrases) -> FindPhrases:
            self.phrases.append((triggers, find))
            return find

        return register

    def add_terminals(self, add: AddTerminals) -> AddTerminals:
        """For terminals that no fixed phrase gives. The function is called for each sentence."""
        self.terminals.append((None, add))
        return add

    def add_terminals_at(self, triggers: Iterable[str]) -> Callable[[AddTerminals], AddTerminals]:
        """The same, only for the sentences that hold one of these words."""

        def register(add: AddTerminals) -> AddTerminals:
            self.terminals.append((frozenset(triggers), add))
            return add

        return register
