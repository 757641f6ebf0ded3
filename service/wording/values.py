"""Values and pairings in plain English, for paraphrases and explanations alike."""

from collections.abc import Iterable, Sequence
from functools import cache

from lemminflect import getAllLemmas

from cluework.solver.grid import Grid, Value
from cluework.solver.writing import Writer


class Wording:
    """The grid knows no verbs, so values "go with" each other, and someone "is" their trait."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self._writer = Writer(grid)
        self.noun = cache(_singular)

    def is_trait(self, value: Value) -> bool:
        return self.grid.by_name[value.category].shared

    def name(self, value: Value) -> str:
        """With its category where the name alone would not say what it is."""
        if self.is_trait(value):
            return _predicate(value.name)
        if value.name.isdigit():
            return f"{self.noun(value.category)} {value.name}"
        return f"{value.name} ({self.noun(value.category)})" if self._writer.is_ambiguous(value) else value.name

    def names(self, values: Iterable[Value], conjunction: str = "and") -> str:
        return listed([self.name(value) for value in values], conjunction)

    def pairing(self, first: Value, second: Value, holds: bool = True) -> str:
        if self.is_trait(first) or (first.name.isdigit() and not self.is_trait(second)):
            first, second = second, first
        return self.linked(first, [second], holds)

    def linked(self, subject: Value, others: Sequence[Value], holds: bool = True, conjunction: str = "or") -> str:
        """That the subject goes with one of the others, or with none. They are all traits, or none is."""
        verbs = ("is", "is not") if self.is_trait(others[0]) else ("goes with", "does not go with")
        return f"{self.name(subject)} {verbs[not holds]} {self.names(others, conjunction)}"


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}" if len(items) > 1 else "".join(items)


def sentence(clause: str) -> str:
    """With a full stop, and a capital unless the first word has its own way with them."""
    if clause.partition(" ")[0].islower():
        clause = clause[0].upper() + clause[1:]
    return clause if clause.endswith(".") else f"{clause}."


def _singular(category: str) -> str:
    """What one of a category's values is: "ticket price" for "ticket prices"."""
    *first, last = category.split(" ")
    lemmas = getAllLemmas(last, upos="NOUN").get("NOUN", ()) if last.endswith("s") else ()
    return " ".join((*first, lemmas[0])) if lemmas else category


def _predicate(trait: str) -> str:
    """What follows "is": "a knight", but "guilty" and "lying"."""
    word = trait.lower()
    if " " in word or word.endswith(("ing", "ed", "ful")) or "ADJ" in getAllLemmas(word):
        return trait
    return f"an {trait}" if word.startswith(tuple("aeiou")) else f"a {trait}"
