"""What a story implies and does not count out: that somebody did the deed, and that "the thief" is one person."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from cluework.nlp.english.closed_class import BE
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.grammar.constructions.quantifiers import counted
from cluework.nlp.speech.scene import ROLE, Scene
from cluework.nlp.speech.secrets.model import Text
from cluework.nlp.text.tokens import Word, key_at
from cluework.nlp.text.words import has_key, is_a, is_plural, number_of
from cluework.solver.grid import Value
from cluework.solver.relations import TRUE, And, Compare, Not, Or, Relation, Same, Xor, any_of
from cluework.solver.shapes import mentioned

_IN_COMPANY = vocabulary("together accomplice accomplices alone gang team helped helper")
_OPEN_ENDED = vocabulary("least most more none any several possible possibly perhaps")
_MAYBE_NOBODY = vocabulary("none any most nobody zero")
_SOMEBODY = vocabulary("who which someone somebody")


@dataclass(frozen=True)
class Default:
    relation: Relation
    message: str
    word: Word  # what suggests it
    is_guessed: bool = False  # only a stray word keeps it from saying that there is just one


def _before(told: Text, is_about: Callable[[Word], bool]) -> Iterator[tuple[Sequence[Word], int]]:
    """The places, in their own clause, of the words that lead up to the subject."""
    for words in told:
        for at in (at for at, word in enumerate(words) if is_about(word)):
            for place in range(at - 1, max(-1, at - 10), -1):
                if words[place].key in (";", ".", "but", "true", "false", "truth", "lying", "lies"):
                    break
                yield words, place


def _leaves_number_open(words: Sequence[Word], at: int) -> bool:
    key, after = words[at].key, key_at(words, at + 1)
    some = (number_of(words[at]) or 0) > 1 or key in ("some", "all", "both")
    partitive = some and after in ("of", "are", "were", "or") and key_at(words, at - 1) not in ("the", "these", "other")
    return (
        key in _OPEN_ENDED
        or partitive
        or (key_at(words, at - 1), key) == ("or", "both")
        or (key, after) == ("how", "many")
    )


def _default(scene: Scene, value: Value, told: Text, said: Text) -> Default | None:
    secret, everything = scene.secret, (*told, *said)
    deed = secret is not None and secret.deed and value == Value(secret.name, secret.values[0])
    verbs = secret.verbs if secret and deed else frozenset[str]()
    uses = [(words, at) for words in everything for at, word in enumerate(words) if scene.value_named(word) == value]
    signs = [words[at] for words, at in uses if "the" in (key_at(words, at - 1), key_at(words, at - 2))]
    signs = [word for word in signs if word.key != "guilty" or deed]
    signs += [word for words in told for word in words if deed and (word.key in _SOMEBODY or is_a(word, verbs))]
    if not signs:
        return None
    lead = list(_before(told, lambda word: scene.value_named(word) == value or is_a(word, verbs)))
    held = secret is not None and bool(secret.items) and value.category != ROLE
    several = any(is_plural(words[at]) and not (held and key_at(words, at - 1) == "the") for words, at in uses)
    several |= any(_leaves_number_open(words, at) for words, at in lead)
    several |= any(words[at].key in _SOMEBODY and key_at(words, at + 1) in BE - {"is", "was"} for words, at in lead)
    others = (word for words in everything for word in words if not scene.value_named(word))
    in_company = deed and has_key(others, _IN_COMPANY)
    several |= any(key_at(words, at + 1) in ("ones", "parties", "people") for words, at in uses)
    cases = scene.holders(scene.trait(value.category, value.name))
    if not several and not in_company:
        verb = f"holds the {value.name}" if held else f'is "{value.name}"'
        return Default(counted(cases, [1]), f"Exactly one {verb}, as the wording suggests.", signs[0])
    if deed and not any(words[at].key in _MAYBE_NOBODY for words, at in lead):
        return Default(any_of(cases), f'At least one is "{value.name}", as the story suggests.', signs[0], not several)
    return None


def find_defaults(scene: Scene, told: Text, said: Text, fixed: set[str]) -> Iterator[Default]:
    """`fixed` has the values that the narrator has counted."""
    values = [Value(scene.secret.name, name) for name in scene.secret.values[:-1]] if scene.secret else []
    if scene.has_roles and not scene.two_kinds:
        values += [Value(ROLE, name) for name in scene.values(ROLE)]
    for value in values:
        if value.name not in fixed and (default := _default(scene, value, told, said)):
            yield default


def counted_values(scene: Scene, fact: Relation, open_ended: bool) -> set[str]:
    """The values of which a fact says how many have them. "Ann or Bo did it" counts only with "at least"."""
    found = set()
    for part in fact.relations if isinstance(fact, And) else [fact]:
        names = {value.name for value in mentioned(part) if not scene.stage.has(value)}
        if len(names) == 1 and (isinstance(part, Compare | Xor) or (open_ended and isinstance(part, Or))):
            found |= names
    return found


def is_idle(scene: Scene, fact: Relation) -> bool:
    """Whether it only says what the grid does: "each is a knight or a knave"."""
    if isinstance(fact, And):
        return all(is_idle(scene, part) for part in fact.relations)
    if not isinstance(fact, Or):
        return fact == TRUE
    sames = [part for part in fact.relations if isinstance(part, Same)]
    of_one = len({(same.first, same.second.category) for same in sames}) == 1
    is_of_a_trait = of_one and not scene.stage.has(sames[0].second)
    exhaustive = is_of_a_trait and len(sames) == len(scene.values(sames[0].second.category))
    return exhaustive or any(Not(same) in fact.relations for same in sames)
