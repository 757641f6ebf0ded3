"""What is to be found out besides who lies: who did the deed, what is in each box, or who is the werewolf."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from nlp.closed_class import AUXILIARIES, BE, DETERMINERS, FUNCTION_WORDS
from nlp.lexicon import vocabulary
from nlp.liars import terms
from nlp.liars.cast import NAMED, Cast
from nlp.liars.roles import Roles
from nlp.liars.terms import is_a, key_at, singular
from nlp.quantities import CARDINALS, ORDINALS
from nlp.words import Word

Text = Sequence[Sequence[Word]]
INSIDE = vocabulary("in inside behind within under beneath")
HIDDEN = vocabulary("hidden kept located found placed put")
PARTICLES = vocabulary("up down out off over away into")
EMPTY = "empty"
_NO_DEEDS = terms.SAY | terms.TELL | terms.SPEECH_ACTS | terms.ASK | vocabulary("be do have lie know think see commit")
_NO_CONTENTS = terms.SAYINGS | terms.CONTAINERS | terms.KINDS | vocabulary("person people nothing anything empty")
_ACCUSE = vocabulary("accuse blame")
_DOERS = vocabulary(f"{NAMED} i he she who them us someone somebody one nobody")
_NO_MARKS = (
    _NO_CONTENTS
    | terms.PEOPLE
    | terms.RIGHT_WORDS
    | terms.WRONG_WORDS
    | vocabulary("same different alike sure case possible")
)


@dataclass
class Secret:
    """A trait. Its last value is that of whoever has none of the others."""

    name: str
    values: list[str]
    of_things: bool
    marks: dict[str, str] = field(default_factory=dict)  # a noun or adjective, and the value that it gives
    items: dict[tuple[str, ...], str] = field(default_factory=dict)  # the words for something held
    verbs: frozenset[str] = frozenset()
    objects: frozenset[str] = frozenset()  # of those verbs
    deed: bool = False

    def value_of(self, word: Word) -> str | None:
        key = singular(word)
        return self.marks.get(key) or next((value for keys, value in self.items.items() if key == keys[-1]), None)

    def concerns(self, word: Word) -> bool:
        return self.value_of(word) is not None or is_a(word, self.verbs)


def noun_phrase(words: Sequence[Word], at: int) -> tuple[int, int]:
    """Where the words of the noun phrase that begins here start and end, without its determiner."""
    while key_at(words, at) in DETERMINERS - {"each", "every", "no"}:
        at += 1
    end = at
    while end < min(len(words), at + 5):
        word = words[end]
        linked = word.key in ("of", "'s") and end > at and key_at(words, end + 1) not in FUNCTION_WORDS | {"", NAMED}
        plain = word.key[0].isalnum() and word.key not in FUNCTION_WORDS and word.key != NAMED
        ends = word.key in ("alone", "together", "instead", "sometimes") or word.key in terms.TRUTH_WORDS
        verb = end > at and word.entry.can_be("ZDG") and (word.entry.tags.endswith("v") or not word.entry.can_be("SN"))
        verb &= not (word.entry.can_be("S") and not key_at(words, end + 1)[:1].isalpha())
        if not (linked or plain) or ends or verb or (end == at and word.key in CARDINALS):
            break
        end += 1
    return at, end


def _verb_uses(text: Text) -> Iterator[tuple[str, str]]:
    """The lemma of each verb that somebody does or that is done to something, with the head of its object."""
    for words in text:
        for at, word in enumerate(words):
            if not word.entry.can_be("DPV") or word.key in FUNCTION_WORDS or is_a(word, _NO_DEEDS):
                continue
            before = at - 1
            while key_at(words, before) in AUXILIARIES | {"not", "never", "also", "'s"}:
                before -= 1
            if before < 0 or (not word.entry.can_be("DP") and before == at - 1):
                continue
            passive = key_at(words, at - 1) in BE and word.entry.can_be("P")
            start, end = noun_phrase(words, at + 1 + (key_at(words, at + 1) in PARTICLES))
            if (
                passive
                and word.entry.can_be("A")
                and not any(word.entry.lemmas[0] in verbs for verbs in terms.SAME_DEEDS)
            ):
                continue
            if passive:
                yield word.entry.lemmas[0], singular(words[before])
            elif key_at(words, before) in _DOERS or words[before].entry.classes & {"person", "animal"}:
                if end > start or key_at(words, at + 1) in ("it", "them", "him", "her", NAMED, "", "?"):
                    yield word.entry.lemmas[0], singular(words[end - 1]) if end > start else ""


def _family(verb: str) -> frozenset[str]:
    return next((family for family in terms.SAME_DEEDS if verb in family), frozenset({verb}))


def _is_doer(noun: str, verbs: frozenset[str]) -> bool:
    """A leaker leaks, a taker takes, and a winner wins."""
    return not verbs.isdisjoint((noun[:-1], noun[:-2], noun[:-3]))


def _deed(told: Text, said: Text) -> Secret | None:
    in_story, in_speech = list(_verb_uses(told)), list(_verb_uses(said))
    asked = [
        verb
        for words in told
        for at, w in enumerate(words)
        if w.key in ("who", "which")
        for verb, _ in _verb_uses([words[at:]])
    ]
    story_lemmas = {lemma for words in told for word in words for lemma in word.entry.lemmas}
    crimes = frozenset().union(*terms.SAME_DEEDS)
    spoken = [verb for verb, _ in in_speech if _family(verb) & story_lemmas or verb in crimes]
    words = [word for part in (*told, *said) for word in part]
    nouns = [singular(word) for word in words if is_a(word, terms.CULPRITS)]
    did_it = any(
        word.key == "it" and key_at(part, at - 1) in ("did", "do", "done", "was")
        for part in said
        for at, word in enumerate(part)
    )
    did_it |= any(is_a(part[0], _ACCUSE) and len(part) == 2 for part in said if part)
    did_it |= any(word.key == "it" and key_at(part, at + 1) == "was" for part in said for at, word in enumerate(part))
    if not (spoken or nouns or did_it or any(word.key in terms.INNOCENT or word.key == "guilty" for word in words)):
        return None
    by_one = [
        verb
        for part in told
        if any(word.key in ("one", "someone", "somebody") for word in part[:3])
        for verb, _ in _verb_uses([part])
    ]
    told_of = [verb for verb, _ in in_story if verb in crimes - {"take"}]
    choices = [verb for verb in asked if verb in spoken] or spoken or asked[-1:] or told_of or by_one[:1]
    verbs = _family(Counter(choices).most_common(1)[0][0]) if choices else frozenset[str]()
    for verb in (*asked[-1:], *told_of[:1]):
        verbs |= _family(verb) if _family(verb) & verbs else frozenset()
    told_objects = {head for verb, head in in_story if verb in verbs and head}
    heads = Counter(
        head for verb, head in in_speech if verb in verbs and head and (head in story_lemmas or not told_objects)
    )
    objects = told_objects | {head for head, _ in heads.most_common(1)}
    spoken_nouns = [singular(word) for part in said for word in part if is_a(word, terms.CULPRITS)]
    guilty = spoken_nouns[0] if spoken_nouns and not any(word.key == "guilty" for word in words) else "guilty"
    nouns += [singular(word) for word in words if singular(word).endswith("er") and _is_doer(singular(word), verbs)]
    marks = dict.fromkeys([*nouns, *terms.GUILTY], guilty) | dict.fromkeys(terms.INNOCENT, "innocent")
    return Secret("guilt", [guilty, "innocent"], False, marks, {}, verbs, frozenset(objects), deed=True)


def _held(words: Sequence[Word]) -> Iterator[tuple[str, ...]]:
    """The things that are said to be in something."""
    holding = False
    for at, word in enumerate(words):
        holds = is_a(word, terms.HOLD) and key_at(words, at - 1) not in ("the", "a")
        holding = holding or holds or (word.key in INSIDE and not at)
        gapped = (
            holding
            and word.key in ("or", "and", "another", "other", "one", "either", "is")
            and key_at(words, at + 1) in ("a", "an", "the")
        )
        start, end = noun_phrase(words, at + 1 + (key_at(words, at + 1) in ("to", "no", "either")))
        if not (holds or gapped or word.key == "where" or (word.key == "is" and key_at(words, at - 1) == "where")):
            if word.key not in DETERMINERS and at:
                continue
            start, end = noun_phrase(words, at + (word.key == "no"))
            after = end
            while key_at(words, after) in AUXILIARIES | HIDDEN | {"not", "either", "neither", "'s", "lies"}:
                after += 1
            there = "there" in (key_at(words, at - 2), key_at(words, at - 3)) or key_at(words, at - 1) in HIDDEN
            if key_at(words, after) not in INSIDE | {"here"} or (after == end and not there):
                continue
        if end > start and not any(is_a(w, _NO_CONTENTS) or w.key in ORDINALS for w in words[end - 1 : end]):
            if words[end - 1].entry.can_be("NS") or not words[end - 1].entry.known:
                yield tuple(singular(part) for part in words[start:end])


def _contents(told: Text, said: Text, of_things: bool) -> Secret | None:
    spoken = list(dict.fromkeys(keys for words in said for keys in _held(words)))
    by_sentence = [list(_held(words)) for words in told]
    narrated = [keys for found in by_sentence for keys in found]
    if not spoken and not (of_things and narrated):
        return None
    items: dict[tuple[str, ...], str] = {}

    def known(keys: tuple[str, ...]) -> str | None:
        alike = {value for other, value in items.items() if set(keys) <= set(other) or set(other) <= set(keys)}
        return alike.pop() if len(alike) == 1 else None

    story_words = {singular(word) for words in told for word in words}
    for keys in [keys for keys in spoken if story_words.intersection(keys) or len(spoken) == 1] or narrated[-1:]:
        items[keys] = known(keys) or " ".join(keys)
    if not items or not (of_things or any(map(known, narrated))):
        return None
    for words, found in zip(told, by_sentence, strict=True):
        contrasts = any(word.key in ("or", "other", "others", "another", "rest", "one") for word in words)
        for keys in found:
            rival = contrasts and (
                any(map(known, found)) or keys[-1] in terms.PERILS or any(w.key in ("other", "others") for w in words)
            )
            prized = [value for value in dict.fromkeys(items.values()) if value not in terms.PERILS]
            the_prize = (
                len(prized) == 1
                and (keys[-1] in terms.PRIZES or prized[0] in terms.PRIZES)
                and keys[-1] not in terms.PERILS
            )
            if value := known(keys) or (
                prized[0] if the_prize and not (rival and any(map(known, found))) else rival and " ".join(keys)
            ):
                items[keys] = value
    for keys, value in list(items.items()):
        if len(keys) > 1 and sum(other[-1] == keys[-1] for other in items) == 1:
            items.setdefault(keys[-1:], value)
    return Secret("contents", [*dict.fromkeys(items.values()), EMPTY], of_things, {EMPTY: EMPTY}, items)


def _complements(words: Sequence[Word], roles: Roles, cast: Cast) -> Iterator[str]:
    for at, word in enumerate(words):
        before = at - 1
        while key_at(words, before) in ("a", "an", "the", "not", "both", "all", "either", "also"):
            before -= 1
        ends = (
            key_at(words, at + 1) in FUNCTION_WORDS - {"of"}
            or not key_at(words, at + 1)[:1].isalpha()
            or is_a(words[at + 1], terms.CONTAINERS)
        )
        small = word.key in FUNCTION_WORDS or word.key in CARDINALS or word.key in ORDINALS or not word.key.isalpha()
        of_truth = word.key in terms.TRUTH_WORDS | terms.LIARS | terms.TRUTH_TELLERS or roles.named_by(word)
        nominal = word.entry.can_be("NSAP") or not word.entry.known
        if key_at(words, before) in BE | {"or"} and ends and nominal and not (small or of_truth):
            if (word.key == "safe" or not is_a(word, _NO_MARKS)) and singular(word) not in cast.nouns:
                yield singular(word)


def _mark(told: Text, said: Text, roles: Roles, cast: Cast) -> Secret | None:
    by_sentence = [list(_complements(words, roles, cast)) for words in told]
    narrated = {key for found in by_sentence for key in found}
    spoken = Counter(key for words in said for key in _complements(words, roles, cast) if key in narrated)
    if not spoken:
        return None
    values = [spoken.most_common(1)[0][0]]
    for words, found in zip(told, by_sentence, strict=True):
        if values[0] in found and any(word.key in ("or", "other", "others", "rest", "another") for word in words):
            values = list(dict.fromkeys(values + found))
    marks = {value: value for value in values}
    return Secret("identity", values + [f"not {values[0]}"] * (len(values) == 1), bool(cast.of_sort(True)), marks)


def find_secret(told: Text, said: Text, roles: Roles, cast: Cast) -> Secret | None:
    """From the narrator's sentences and the speakers' statements."""
    if cast.of_sort(True):
        contents = _contents(told, said, of_things=True)
        if contents and any(contents.concerns(word) or word.key == "it" for words in said for word in words):
            return contents
        return _mark(told, said, roles, cast) or contents
    return _deed(told, said) or _contents(told, said, of_things=False) or _mark(told, said, roles, cast)
