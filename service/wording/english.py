"""Lists, sentences, articles, plurals and number words."""

import re
from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

from cluework.nlp.english.closed_class import CARDINALS, ORDINALS
from cluework.nlp.english.lexicon import entry
from cluework.solver.writing import numeral

_CARDINAL_WORDS = {number: word for word, number in CARDINALS.items() if number <= 10}
_ORDINAL_WORDS = {number: word for word, number in ORDINALS.items()}
_PLURAL_VERBS = {"is": "are", "was": "were", "has": "have", "does": "do", "lies": "lie"}
_PLURALS = {"person": "people", "child": "children", "foot": "feet", "man": "men", "woman": "women"}


def joined(clauses: Sequence[str]) -> str:
    """With a comma before "and", since the clauses may hold lists of their own."""
    return f"{', '.join(clauses[:-1])}, and {clauses[-1]}" if len(clauses) > 1 else "".join(clauses)


def sentence(clause: str) -> str:
    """With a full stop, and a capital unless the first word has its own way with them."""
    if clause.partition(" ")[0].islower():
        first = len(clause) - len(clause.lstrip("("))
        clause = clause[: first + 1].upper() + clause[first + 1 :]
    return clause if clause.endswith((".", "?")) else f"{clause}."


def indefinite(noun: str) -> str:
    """A plural gets no article."""
    if noun.islower() and entry(noun.rpartition(" ")[2]).can_be("S") and not noun.endswith("ss"):
        return noun
    return f"an {noun}" if re.match(r"(?!one|uni|eu)[aeiou]|hour|8|1[18]\b", noun.lower()) else f"a {noun}"


@lru_cache(maxsize=1_000)
def singular(nouns: str) -> str:
    """A heading as a noun: "ticket price" for "Ticket Prices". Initials keep their capitals."""
    *first, last = (word.lower() if word.istitle() or len(word) > 4 else word for word in nouns.split() or [nouns])
    found = entry(last)
    return " ".join((*first, found.lemmas[0] if found.can_be("S") and not last.endswith("ecies") else last))


def plural(noun: str) -> str:
    if noun in _PLURALS or noun.endswith("s"):
        return _PLURALS.get(noun, f"{noun}es")
    if noun.endswith(("ief", "lf")) and noun != "chief":
        return f"{noun[:-1]}ves"
    if noun.endswith("y") and not noun.endswith(("ay", "ey", "oy", "uy")):
        return f"{noun[:-1]}ies"
    return f"{noun}es" if noun.endswith(("x", "ch", "sh")) else f"{noun}s"


def cardinal(number: int | Fraction) -> str:
    """In words up to ten."""
    return _CARDINAL_WORDS.get(int(number), numeral(number)) if number == int(number) else numeral(number)


def ordinal(digits: str) -> str | None:
    return _ORDINAL_WORDS.get(int(digits)) if digits.isdecimal() and len(digits) < 3 and digits[0] != "0" else None


def counted(number: int | Fraction, noun: str) -> str:
    return f"{cardinal(number)} {noun if number == 1 else plural(noun)}"


def of_several(predicate: str) -> str:
    """For a plural subject: "are knights", "drink tea"."""
    verb, _, rest = predicate.partition(" ")
    if verb == "is" and rest.startswith(("a ", "an ")):
        return f"are {plural(rest.partition(' ')[2])}"
    found = entry(verb)
    bare = found.lemmas[-2] if found.can_be("Z") and len(found.lemmas) > 1 else verb
    return f"{_PLURAL_VERBS.get(verb, bare)} {rest}".strip()
