"""What a file of the grammar declares: the words of one construction, its terminals and its rules."""

from collections.abc import Callable, Mapping

from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.parsing.chart import Rules
from cluework.nlp.text.tokens import Term

AddTerminals = Callable[[Draft, Cast], None]


class Construction(Rules):
    def __init__(self) -> None:
        super().__init__()
        self.words: dict[str, Term] = {}
        self.terminals: list[AddTerminals] = []

    def add_words(self, terms: Mapping[str, Term]) -> None:
        """Phrases that carry logic, as patterns of the phrase matcher. The longest that fits is taken."""
        self.words |= terms

    def add_terminals(self, add: AddTerminals) -> AddTerminals:
        """For terminals that no fixed phrase gives. The function is called for each sentence."""
        self.terminals.append(add)
        return add
