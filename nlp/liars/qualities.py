"""The words that name a property: a role, lying or telling the truth, guilt, and what a box holds."""

from collections.abc import Iterable, Iterator, Sequence

from nlp.closed_class import BE, DO, HAVE
from nlp.lexicon import vocabulary
from nlp.liars import terms
from nlp.liars.cast import NAMED
from nlp.liars.fillers import Phrases
from nlp.liars.meanings import Group, Option, Property, counted, is_dishonest, is_honest, is_lying, is_truthful
from nlp.liars.references import Found, Setting
from nlp.liars.roles import Honesty, find_habits
from nlp.liars.scene import ROLE, Scene
from nlp.liars.secret import EMPTY, PARTICLES, Secret, noun_phrase
from nlp.liars.terms import is_a, key_at, singular
from nlp.words import Word
from solver.relations import TRUE, all_of, any_of

_IN_IT = Phrases("in it, in on it, to blame, at fault, behind it, behind this, the one, guilty of it")
_NO_PART = Phrases(
    "had nothing to do with it, have nothing to do with it, has nothing to do with it, had no part in it"
)
_ARREST = vocabulary("arrest convict charge")
_CLAUSE_OPENERS = vocabulary(", ; and or but if iff then unless while whereas so")
_CHOOSE = vocabulary("open choose pick take select enter drink follow go try")


def _predicative(symbol: str, length: int, label: str, quality: Property, everyone: Group) -> Iterator[Found]:
    yield symbol, length, quality
    yield "Option", length, Option(label, quality)
    if symbol in ("Noun", "Adjective"):
        yield "Sort", length, Group(everyone.members, vague=True, such=quality)


def _speaking(words: Sequence[Word], at: int) -> tuple[bool, int] | None:
    """Whether a verb phrase that begins here means telling the truth or lying, and its length."""
    if words[at].key in terms.LIE_VERBS and key_at(words, at - 1) not in ("a", "one"):
        return False, 1
    if not is_a(words[at], terms.TELL):
        return None
    end = at + 1
    while key_at(words, end) in ("the", "a", "only", "nothing", "but", "you", "us", "me"):
        end += 1
    key = key_at(words, end)
    if (
        key in terms.TRUE_WORDS | terms.FALSE_WORDS
        and end + 1 < len(words)
        and is_a(words[end + 1], terms.SAYINGS | {"thing"})
    ):
        return key in terms.TRUE_WORDS, end + 2 - at
    if key in terms.TRULY | terms.FALSELY | terms.LIE_NOUNS | {"truth", "truths"}:
        return key in terms.TRULY or key.startswith("truth"), end + 1 - at
    return None


def _truth(scene: Scene, words: Sequence[Word], at: int) -> Iterator[Found]:
    word, everyone = words[at], scene.everyone
    lasting = word.key in ("always", "only", "never") and at + 1 < len(words)
    if spoken := _speaking(words, at + lasting):
        truly, length = spoken[0] != (word.key == "never"), spoken[1] + lasting
        quality = ((is_lying, is_truthful), (is_dishonest, is_honest))[lasting][truly]
        label = "telling the truth" if truly else "lying"
        yield from _predicative(
            "Doing" if words[at + lasting].key.endswith("ing") else "Verb", length, label, quality, everyone
        )
    if role := scene.roles.named_by(word):
        yield from _predicative("Noun", 1, role, scene.trait(ROLE, role), everyone)
        if word.entry.can_be("A"):
            yield "Adjective", 1, scene.trait(ROLE, role)
        if scene.two_kinds:
            yield "Candour", 1, scene.roles.honesty[role] is Honesty.TRUTHFUL
    elif word.key in terms.LIARS | terms.TRUTH_TELLERS:
        honest = word.key in terms.TRUTH_TELLERS
        yield from _predicative(
            "Noun", 1, singular(word), is_honest if honest else is_dishonest if scene.has_roles else is_lying, everyone
        )
        if scene.two_kinds:
            yield "Candour", 1, honest
    elif word.key in terms.TRUE_WORDS | terms.RIGHT_WORDS | terms.FALSE_WORDS | terms.WRONG_WORDS:
        true = word.key in terms.TRUE_WORDS | terms.RIGHT_WORDS
        yield from _predicative("Adjective", 1, word.key, is_truthful if true else is_lying, everyone)
        if word.key in ("trusted", "believed"):
            yield "Trusted", 1, is_truthful
    elif key_at(words, at - 1) in BE | {"a", "the", "all", "both", "'s"} and word.key in terms.LIE_NOUNS | {"truth"}:
        yield "Noun", 1, is_truthful if word.key == "truth" else is_lying


def _object_end(secret: Secret, words: Sequence[Word], at: int) -> int:
    """Where the deed's object ends, with the place that it was taken from."""
    start, end = noun_phrase(words, at)
    if key_at(words, at) in ("it", "them", "him", "anything", "anyone") or (
        key_at(words, at) == "her" and end == start
    ):
        end = at + 1
    elif not any(singular(word) in secret.objects or word.key in terms.CRIMES for word in words[start:end]):
        return at
    while key_at(words, end) in ("from", "in", "at", "on", "during", "without", "off", "while", "after"):
        start, further = noun_phrase(words, end + 1)
        if further == start:
            break
        end = further
    return end


def _deed(secret: Secret, words: Sequence[Word], at: int, guilty: Property) -> Iterator[Found]:
    word = words[at]
    if is_a(word, secret.verbs | {"do", "commit", "touch"}):
        end = _object_end(secret, words, at + 1 + (key_at(words, at + 1) in PARTICLES and word.key not in DO))
        end += key_at(words, end) in PARTICLES - {"into"} and end > at + 1
        if is_a(word, secret.verbs) or (
            end > at + 1 and (words[at + 1].key == "it" or words[end - 1].key in terms.CRIMES)
        ):
            yield "Doing" if word.key.endswith("ing") else "Verb", end - at, guilty
    if word.key in terms.GUILTY and key_at(words, at + 1) in ("of", "for", "in"):
        yield "Adjective", _object_end(secret, words, at + 2) - at, guilty
    if length := _IN_IT.length_at(words, at):
        if key_at(words, at + length) not in ("who", "that", "with") and (
            word.key != "the" or at + length == len(words)
        ):
            yield "Adjective", length, guilty
    if word.key in ("dunnit", "dunit") or (
        word.key in ("acted", "worked") and key_at(words, at + 1) in ("alone", "together", "with")
    ):
        yield "Verb", 1, guilty
    if word.key == "not" and not at and len(words) == 2:
        yield "NotGuilty", 1, guilty
    if word.key == "should" and (arrest := next((n for n, w in enumerate(words) if is_a(w, _ARREST)), 0)) > at:
        yield "Wanted", arrest + 1 - at, guilty
    if word.key == "it":
        yield "It", 1, guilty
    if is_a(word, frozenset({"accuse", "blame"})):
        yield "Accuse", 1, guilty
    if (end := _object_end(secret, words, at)) > at and key_at(words, end) in BE | HAVE:
        end += 1 + (key_at(words, end + 1) == "been")
        if end < len(words) and is_a(words[end], secret.verbs | {"commit", "do"}):
            yield "Suffered", end + 1 - at, guilty


def _sought(secret: Secret) -> str | None:
    """What one would hope to find."""
    good = [value for value in secret.values[:-1] if value.split()[-1] not in terms.PERILS]
    return good[0] if len(good) == 1 else None


def _secret(scene: Scene, secret: Secret, words: Sequence[Word], at: int, setting: Setting) -> Iterator[Found]:
    word, everyone = words[at], scene.everyone
    if value := secret.marks.get(singular(word)):
        quality = scene.trait(secret.name, value)
        if word.entry.can_be("NS") or not word.entry.known:
            yield from _predicative("Noun", 1, value, quality, everyone)
        if word.entry.can_be("AP") or value == EMPTY:
            yield from _predicative("Adjective", 1, value, quality, everyone)
    for keys, value in secret.items.items():
        if tuple(singular(part) for part in words[at : at + len(keys)]) == keys:
            yield "Thing", len(keys), scene.trait(secret.name, value)
    if secret.deed:
        yield from _deed(secret, words, at, scene.trait(secret.name, secret.values[0]))
        if length := _NO_PART.length_at(words, at):
            yield "Verb", length, scene.trait(secret.name, secret.values[1])
    elif secret.items and word.key == "nothing":
        yield "Thing", 1, scene.trait(secret.name, EMPTY)
    elif word.key == "it" and len(secret.values) == 2:
        yield "It", 1, scene.trait(secret.name, secret.values[0])
    if word.key == "what" and secret.items:
        yield "Contents", 1, tuple(Option(value, scene.trait(secret.name, value)) for value in secret.values)
    if word.key in DO | {"should", "must", "would", "will", "to"} and not setting.speaker and not secret.deed:
        verb = next((n for n in range(at + 1, min(at + 4, len(words))) if words[n].key in _CHOOSE), None)
        if (
            verb
            and (value := _sought(secret))
            and not any(part.key in terms.NEGATIONS | {NAMED} for part in words[at:verb])
        ):
            yield "Sought", verb + 1 - at, scene.trait(secret.name, value)


def _of_roles(scene: Scene, words: Sequence[Word], at: int) -> Iterator[Found]:
    names = scene.values(ROLE)
    if words[at].key in ("what", "which"):
        yield "What", 1, tuple(Option(name, scene.trait(ROLE, name)) for name in names)
    if [word.key for word in words[at : at + 3]] == ["one", "of", "each"]:
        holders = [[has for _, _, has in scene.everyone.cases(scene.trait(ROLE, name))] for name in names]
        length = 3 + (at + 3 < len(words) and is_a(words[at + 3], terms.KINDS))
        if key_at(words, at - 2) == "at" and key_at(words, at - 1) == "least":
            yield "SomeOfEach", length, all_of(map(any_of, holders))
        elif len(holders[0]) == len(names):
            yield "OneOfEach", length, all_of(counted(cases, [1]) for cases in holders)


def properties(found: Iterable[tuple[int, Found]]) -> list[tuple[int, Property]]:
    """Among terminals, the properties, each with its place."""
    ending: dict[int, tuple[int, Property]] = {}  # "lies" counts, and not "never lies" as well
    for at, (symbol, length, meaning) in found:
        if symbol in ("Noun", "Adjective", "Verb", "Doing", "Thing") and callable(meaning):
            if at + length not in ending or (symbol in ("Verb", "Doing") and at > ending[at + length][0]):
                ending[at + length] = at, meaning
    return sorted(ending.values(), key=lambda pair: pair[0])


def _ellipses(
    scene: Scene, words: Sequence[Word], setting: Setting, found: list[tuple[int, Found]]
) -> Iterator[tuple[int, Found]]:
    """What a bare "Bo did" or "I am not" leaves out: the property named last, here or in the statement before."""
    secret, named, clause = scene.secret, properties(found), 0
    for at, word in enumerate(words):
        clause = at if word.key in _CLAUSE_OPENERS else clause
        if word.key not in BE | DO | HAVE:
            continue
        echoes = [quality for place, quality in named if place < clause][-1:]
        if not echoes and secret and secret.deed and setting.speaker and word.key == "did":
            if not any(other.key in terms.LIE_VERBS for other in setting.before):
                echoes = [scene.trait(secret.name, secret.values[0])]
        if not echoes and len(words) < 7:
            echoes = [quality for _, quality in properties(_named(scene, setting.before, Setting()))]
        if len(echoes) == 1:
            yield at, ("Did", 1, echoes[0])


def _named(scene: Scene, words: Sequence[Word], setting: Setting) -> Iterator[tuple[int, Found]]:
    for at, word in enumerate(words):
        if word.key != NAMED:
            yield from ((at, found) for found in _truth(scene, words, at))
            if scene.has_roles:
                yield from ((at, found) for found in _of_roles(scene, words, at))
            if scene.secret:
                yield from ((at, found) for found in _secret(scene, scene.secret, words, at, setting))
    for habit in find_habits(words):
        if habit.honesty in (Honesty.FREE, Honesty.ALTERNATING) and (names := scene.roles.having(habit.honesty)):
            yield habit.start, ("Verb", habit.end - habit.start, scene.trait(ROLE, *names))
        elif habit.honesty is Honesty.FREE and not setting.speaker:
            yield habit.start, ("Verb", habit.end - habit.start, lambda _: TRUE)


def qualities(scene: Scene, words: Sequence[Word], setting: Setting) -> list[tuple[int, Found]]:
    found = list(_named(scene, words, setting))
    return [*found, *_ellipses(scene, words, setting, found)]
