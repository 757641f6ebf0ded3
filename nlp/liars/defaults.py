"""What a story implies and does not count out: that "the thief" is one person."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from nlp.lexicon import vocabulary
from nlp.liars.headcount import number_of
from nlp.liars.meanings import counted
from nlp.liars.scene import ROLE, Scene
from nlp.liars.terms import is_a, is_plural, key_at
from nlp.words import Word
from solver.relations import Relation

_IN_COMPANY = vocabulary("together accomplice accomplices alone ones gang")
_COUNTING = vocabulary("least most more some none any all several each every")


@dataclass(frozen=True)
class Default:
    relation: Relation
    message: str
    word: Word  # what suggests it


def _is_counted(words: Sequence[Word], about: Sequence[int]) -> bool:
    """Whether the clause of one of these words says how many there are, or leaves it open."""
    for at in about:
        start = next((n + 1 for n in range(at - 1, -1, -1) if words[n].key in (";", ".", "but")), 0)
        for n in range(max(start, at - 9), at):
            some = number_of(words[n]) is not None and key_at(words, n + 1) in ("of", "are", "were", "or") and key_at(words, n - 1) not in ("the", "these")
            opening = words[n].key in _COUNTING and not any(word.key in ("said", "says", "statement", "sign") for word in words[n:at])
            if words[at].key != "guilty" and key_at(words, at - 1) == "the" and not any(w.key in ("least", "most", "more", "may", "might") for w in words[n:at]):
                continue
            if opening or (some and words[n].key != "one"):
                return True
    return False


def find_defaults(scene: Scene, told: Sequence[Sequence[Word]], said: Sequence[Sequence[Word]], fixed: set[str]) -> Iterator[Default]:
    """`fixed` has the values that the narrator has counted."""
    secret = scene.secret
    traits = [(secret.name, value) for value in secret.values[:-1] or secret.values] if secret else []
    traits += [(ROLE, name) for name in (scene.values(ROLE) if scene.has_roles and not scene.two_kinds else ())]
    for category, value in traits:
        if value in fixed:
            continue

        def names_it(word: Word, value: str = value, category: str = category) -> bool:
            return (scene.roles.named_by(word) if category == ROLE else secret and secret.value_of(word)) == value

        deed = secret is not None and secret.deed and category == secret.name
        uses = [(words, at) for words in (*told, *said) for at, word in enumerate(words) if names_it(word)]
        if any(is_plural(words[at]) and (category == ROLE or not secret or not secret.items or key_at(words, at - 1) != "the") for words, at in uses):
            continue
        if deed and any(word.key in _IN_COMPANY for words in (*told, *said) for word in words):
            continue
        verbs = secret.verbs if secret and deed else frozenset[str]()
        if any(_is_counted(words, [at for at, w in enumerate(words) if names_it(w) or is_a(w, verbs)]) for words in told):
            continue
        signs = [words[at] for words, at in uses if "the" in (key_at(words, at - 1), key_at(words, at - 2)) and key_at(words, at - 1) != "a"]
        if deed and not any(word.key in ("are", "were") and key_at(words, at + 1) in ("guilty", "both", "all") and key_at(words, at - 1) in ("who", "them", "suspects") for words in told for at, word in enumerate(words)):
            signs += [word for words in told for word in words if word.key in ("who", "which", "someone", "somebody")]
        if signs:
            cases = [has for _, _, has in scene.everyone.cases(scene.trait(category, value))]
            verb = f'holds the {value}' if secret and secret.items and category != ROLE else f'is "{value}"'
            yield Default(counted(cases, [1]), f"Exactly one {verb}, as the wording suggests.", signs[0])
