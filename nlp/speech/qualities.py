"""The words that name a property: a role, lying or telling the truth, or the secret."""

from collections.abc import Iterable, Iterator, Sequence

from cluework.nlp.english.closed_class import BE, DO, HAVE
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.speech import terms
from cluework.nlp.speech.cast.model import NAMED
from cluework.nlp.speech.meanings import (
    Found,
    Option,
    Property,
    counted,
    is_dishonest,
    is_honest,
    is_lying,
    is_truthful,
    predicative,
)
from cluework.nlp.speech.references import Context
from cluework.nlp.speech.roles.honesty import Honesty, find_habits
from cluework.nlp.speech.scene import ROLE, Scene
from cluework.nlp.speech.secrets.terminals import secret_terminals
from cluework.nlp.speech.terms import has_a, has_key, is_a, singular
from cluework.nlp.text.tokens import Word, key_at
from cluework.solver.relations import TRUE, all_of, any_of

_CLAUSE_OPENERS = vocabulary(", ; and or but if iff then unless while whereas so")
_BEFORE_TRUTH = vocabulary("the a only nothing but you us me")
_TRUE, _FALSE = terms.TRUE_WORDS | terms.RIGHT_WORDS, terms.FALSE_WORDS | terms.WRONG_WORDS
_TRULY, _FALSELY = terms.TRULY | {"truth", "truths"}, terms.FALSELY | terms.LIE_NOUNS
_BEFORE_NOUN = BE | vocabulary("a the all both 's")
_STANDING_IN = BE | DO | HAVE
_LONGEST_ECHO = 6  # words


def _speaking(words: Sequence[Word], at: int) -> tuple[bool, int] | None:
    """Whether a verb phrase that begins here means telling the truth or lying, and its length."""
    if words[at].key in terms.LIE_VERBS:
        return None if words[at].key in ("lie", "fib") and key_at(words, at - 1) in ("a", "one") else (False, 1)
    if not is_a(words[at], terms.TELL):
        return None
    end = at + 1
    while key_at(words, end) in _BEFORE_TRUTH:
        end += 1
    key = key_at(words, end)
    if (key in _TRUE or key in _FALSE) and has_a(words[end + 1 : end + 2], terms.SAYINGS | {"thing"}):
        return key in _TRUE, end + 2 - at
    return (key in _TRULY, end + 1 - at) if key in _TRULY or key in _FALSELY else None


def _verbs(scene: Scene, words: Sequence[Word], at: int) -> Iterator[Found]:
    lasting = words[at].key in ("always", "only", "never") and at + 1 < len(words)
    if spoken := _speaking(words, at + lasting):
        truly = spoken[0] != (words[at].key == "never")
        truthful, lying = (is_honest, is_dishonest) if lasting else (is_truthful, is_lying)
        option = Option("telling the truth", truthful) if truly else Option("lying", lying)
        symbol = "Doing" if words[at + lasting].key.endswith("ing") else "Verb"
        yield from predicative(symbol, spoken[1] + lasting, option, scene.everyone)


def _nouns_and_adjectives(scene: Scene, words: Sequence[Word], at: int) -> Iterator[Found]:
    word, everyone = words[at], scene.everyone
    if role := scene.roles.named_by(word):
        option = Option(role, scene.trait(ROLE, role))
        for symbol in ("Noun", "Adjective") if word.entry.can_be("A") else ("Noun",):
            yield from predicative(symbol, 1, option, everyone)
        if scene.two_kinds:
            yield "Candour", 1, scene.roles.honesty[role] is Honesty.TRUTHFUL
    elif word.key in terms.LIARS or word.key in terms.TRUTH_TELLERS:
        honest, lying = word.key in terms.TRUTH_TELLERS, is_dishonest if scene.has_roles else is_lying
        yield from predicative("Noun", 1, Option(singular(word), is_honest if honest else lying), everyone)
        if scene.two_kinds:
            yield "Candour", 1, honest
    elif word.key in _TRUE or word.key in _FALSE:
        yield from predicative(
            "Adjective", 1, Option(word.key, is_truthful if word.key in _TRUE else is_lying), everyone
        )
        if word.key in ("trusted", "believed"):
            yield "Trusted", 1, is_truthful
    elif key_at(words, at - 1) in _BEFORE_NOUN and (word.key in terms.LIE_NOUNS or word.key == "truth"):
        yield "Noun", 1, is_truthful if word.key == "truth" else is_lying


def _of_all_roles(scene: Scene, words: Sequence[Word], at: int) -> Iterator[Found]:
    names = scene.values(ROLE)
    if words[at].key in ("what", "which"):
        yield "What", 1, tuple(Option(name, scene.trait(ROLE, name)) for name in names)
    if [word.key for word in words[at : at + 3]] == ["one", "of", "each"]:
        holders = [[has for _, _, has in scene.everyone.cases(scene.trait(ROLE, name))] for name in names]
        length = 3 + has_a(words[at + 3 : at + 4], terms.KINDS)
        if key_at(words, at - 1) == "least":
            yield "SomeOfEach", length, all_of(map(any_of, holders))
        elif len(holders[0]) == len(names):
            yield "OneOfEach", length, all_of(counted(cases, [1]) for cases in holders)


def named_qualities(scene: Scene, words: Sequence[Word], narrated: bool = True) -> list[tuple[int, Found]]:
    found: list[tuple[int, Found]] = []
    for at in (at for at, word in enumerate(words) if word.key != NAMED):
        here = [*_verbs(scene, words, at), *_nouns_and_adjectives(scene, words, at)]
        here += _of_all_roles(scene, words, at) if scene.has_roles else ()
        here += secret_terminals(scene, scene.secret, words, at) if scene.secret else ()
        found += ((at, each) for each in here)
    for habit in find_habits(words):
        if habit.fickle and (names := scene.roles.having(habit.honesty)):
            found.append((habit.start, ("Verb", habit.end - habit.start, scene.trait(ROLE, *names))))
        elif habit.honesty is Honesty.FREE and narrated and not scene.has_roles:
            found.append((habit.start, ("Verb", habit.end - habit.start, lambda _: TRUE)))
    return found


def properties(found: Iterable[tuple[int, Found]]) -> list[tuple[int, Property]]:
    """Among terminals, the properties, each with its place. "Lies" counts, and not "never lies" as well."""
    by_end: dict[int, tuple[int, Property]] = {}
    for at, (symbol, length, meaning) in found:
        verb = symbol in ("Verb", "Doing")
        first = at + length not in by_end or (verb and at > by_end[at + length][0])
        if first and (verb or symbol in ("Noun", "Adjective", "Thing")) and callable(meaning):
            by_end[at + length] = at, meaning
    return sorted(by_end.values(), key=lambda pair: pair[0])


def ellipses(
    scene: Scene, words: Sequence[Word], context: Context, named: Sequence[tuple[int, Property]]
) -> Iterator[tuple[int, Found]]:
    """What a bare "Bo did" or "I am not" leaves out: the property named last, here or in the statement before."""
    secret, clause = scene.secret, 0
    for at, word in enumerate(words):
        clause = at if word.key in _CLAUSE_OPENERS else clause
        if word.key not in _STANDING_IN:
            continue
        echoes = [quality for place, quality in named if place < clause][-1:]
        of_the_deed = context.speaker and word.key == "did" and not has_key(context.before, terms.LIE_VERBS)
        if not echoes and of_the_deed and secret and secret.deed:
            echoes = [scene.trait(secret.name, secret.values[0])]
        if not echoes and len(words) <= _LONGEST_ECHO:
            echoes = [quality for _, quality in properties(named_qualities(scene, context.before, narrated=False))]
        if len(echoes) == 1:
            yield at, ("Did", 1, echoes[0])
