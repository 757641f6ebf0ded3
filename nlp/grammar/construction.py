"""What a file of the grammar declares: the words of one construction, its terminals and its rules."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.parsing.chart import Rules
from cluework.nlp.setting.mentions.index import Found
from cluework.nlp.text.logic import Located
from cluework.nlp.text.tokens import Term, Word

FindPhrases = Callable[[Sequence[Word], Sequence[Found], Cast], Iterable[Located]]
AddTerminals = Callable[[Draft, Cast], None]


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
