"""The kinds of people in a story, and which of them lie: from what the story says of them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise

from cluework.nlp.english import saying
from cluework.nlp.english.closed_class import CARDINALS, FUNCTION_WORDS, ORDINALS
from cluework.nlp.english.lexicon import entry
from cluework.nlp.speech.dialogue.quotations import Stretch, is_title, joined, quoted, stand_in
from cluework.nlp.speech.fillers import without_fillers, without_glosses
from cluework.nlp.speech.roles.honesty import Habit, Honesty, find_glosses, find_habits, is_of_speech, qualifier
from cluework.nlp.speech.roles.names import fellows, find_complements, find_owner, may_name_role
from cluework.nlp.text.tokens import Word, key_at
from cluework.nlp.text.words import has_a, has_key, is_a, is_plural, singular
from cluework.solver.limits import Deadline

_CUSTOMARY = (("knight", Honesty.TRUTHFUL), ("knave", Honesty.LYING), ("spy", Honesty.FREE))
_PLAIN_NAMES = {Honesty.TRUTHFUL: "truth-teller", Honesty.LYING: "liar"}
_SOME = frozenset({*CARDINALS, *ORDINALS, "other", "another", "some", "last"})


@dataclass
class Roles:
    honesty: dict[str, Honesty] = field(default_factory=dict)  # by name, in the singular
    names: dict[str, str] = field(default_factory=dict)  # by each word's singular key
    defining: set[int] = field(default_factory=set)  # where the words stand that say how a role speaks
    twisted: dict[Stretch, Word] = field(default_factory=dict)  # the word that qualifies such a rule
    customary: bool = False  # nothing says how knights and knaves speak

    def named_by(self, word: Word) -> str | None:
        return (self.names.get(singular(word)) or self.names.get(word.key)) if self.names else None

    def having(self, *honesties: Honesty) -> list[str]:
        return [name for name, honesty in self.honesty.items() if honesty in honesties]

    def add(self, key: str, name: str, honesty: Honesty) -> bool:
        """Whether this agrees with what is known of the role."""
        return self.honesty.setdefault(self.names.setdefault(key, name), honesty) is honesty

    def without_definitions(self, words: Sequence[Word]) -> list[Word]:
        """The words with a stop in place of each role's definition, so that no clause runs across it."""
        runs = ((is_cut, list(run)) for is_cut, run in groupby(words, lambda word: word.start in self.defining))
        return [word for is_cut, run in runs for word in ([stand_in(".", run[-1])] if is_cut else run)]

    def complete(self) -> None:
        """Name the honest or the lying kind, where the story has no word for it."""
        for honesty, name in _PLAIN_NAMES.items():
            if not self.having(honesty):
                self.honesty[name] = honesty


def _name(word: Word) -> str:
    if word.key in saying.TRUTH_TELLERS:
        return word.text.lower().removesuffix("s")
    if " " in word.text:
        return word.text.removesuffix("s") if is_plural(word) else word.text
    return singular(word) if word.entry.known or not word.capital else singular(word).capitalize()


def _kind_pairs(stretches: Sequence[Stretch]) -> set[tuple[str, str]]:
    """Kinds that go by two words, one of which tells them apart: "Upper Dale", "red hats", "tribe X"."""
    rivals: dict[str, set[tuple[str, str]]] = defaultdict(set)
    for words in (stretch.words for stretch in stretches):
        habits = list(find_habits(words))
        for first, head in (
            pair for habit in habits for pair in pairwise(words[max(0, habit.start - 2) : habit.start])
        ):
            describes = first.key.isalpha() and first.key not in _SOME | FUNCTION_WORDS
            if describes and may_name_role(head) and ((first.capital and head.capital) or is_plural(head)):
                rivals[singular(head)].add((first.key, singular(head)))
        for noun, tag in pairwise(words if habits else ()):
            if is_a(noun, saying.CAMPS) and not is_plural(noun) and len(tag.key) == 1 and tag.wordlike:
                rivals[noun.key].add((noun.key, tag.key))
    return {pair for pairs in rivals.values() if len(pairs) > 1 for pair in pairs}


def _join_two_word_names(stretches: Sequence[Stretch]) -> frozenset[str]:
    """Makes one word of each, and returns their keys in the singular."""
    pairs = _kind_pairs(stretches)
    for words in (stretch.words for stretch in stretches if pairs):
        for at in reversed(range(1, len(words))):
            first, head = words[at - 1 : at + 1]
            if (first.key, head.key if len(head.key) == 1 else singular(head)) in pairs:
                key = f"{first.key}-{head.key}"
                words[at - 1 : at + 1] = [joined([first, head], key, head.entry if head.key[1:] else entry(f"{key}-"))]
    return frozenset(map("-".join, pairs))


def _is_of_some(words: Sequence[Word], habit: Habit) -> bool:
    """Whether the habit is that of "one", "the third" or "some", and so makes a kind of its own."""
    before = words[: habit.start]
    of_people = not has_a(before, saying.SAYINGS | saying.CONTAINERS)
    is_placed = has_key(before[-3:], ("middle",))
    return of_people and not is_placed and has_key(before[-3:], _SOME) and is_of_speech(words[habit.start : habit.end])


def _of_the_rest(words: Sequence[Word], habit: Habit) -> Sequence[Word]:
    """The words of "everyone else tells the truth", if the habit is theirs."""
    subject = words[max(0, habit.start - 2) : habit.start]
    is_theirs = has_key(subject[-1:], ("else", "others", "rest"))
    is_theirs |= key_at(subject, 0) == "other" and key_at(subject, 1) in CARDINALS
    return [*subject, *words[habit.start : habit.end]] if is_theirs and habit.honesty in _PLAIN_NAMES else ()


def _add_self_evident(roles: Roles, words: Sequence[Word]) -> None:
    """Roles that need no rule: a liar lies, and so by custom does a knave."""
    keys = {singular(word) for word in words}
    if "knave" in keys and not roles.names.keys() & {"knight", "knave"} and not roles.having(Honesty.LYING):
        roles.customary = True
        for name, honesty in _CUSTOMARY:
            if name == "knight" or name in keys:
                roles.add(name, name, honesty)
    teller = next((word for word in words if word.key in saying.TRUTH_TELLERS), None)
    if teller and not roles.having(Honesty.TRUTHFUL):
        roles.add(singular(teller), _name(teller), Honesty.TRUTHFUL)
    if roles.honesty and "liar" in keys and not roles.having(Honesty.LYING):
        roles.add("liar", "liar", Honesty.LYING)


def find_roles(stretches: Sequence[Stretch], deadline: Deadline) -> Roles:
    kinds = _join_two_word_names(stretches)
    roles, complements = Roles(), find_complements(stretches) | kinds
    unnamed: list[Honesty] = []
    last = Honesty.FREE
    for stretch in (stretch for stretch in stretches if not is_title(stretch)):
        deadline.check()
        narrated = zip(stretch.words, quoted(stretch.words), strict=True)
        words = without_fillers(without_glosses([word for word, inside in narrated if not inside]))
        for habit in (*find_habits(words, last), *find_glosses(words)):
            last, twist = habit.honesty, None
            if owner := find_owner(words, habit, complements, kinds):
                honesty = Honesty.FREE if habit.honesty is Honesty.ONE_OR_OTHER else habit.honesty
                named = [*fellows(words, owner, complements), owner.word]
                clashing = [word for word in named if not roles.add(singular(word), _name(word), honesty)]
                roles.defining.update(words[at].start for at in owner.defining)
                twist = qualifier(words, habit) or next(iter(clashing), None)
            elif (rest := _of_the_rest(words, habit)) and roles.honesty and not roles.having(habit.honesty):
                roles.honesty[_PLAIN_NAMES[habit.honesty]] = habit.honesty
                roles.defining.update(word.start for word in rest)
                twist = qualifier(words, habit)
            elif habit.honesty is Honesty.ONE_OR_OTHER:
                roles.defining.update(word.start for word in words[habit.start : habit.end])
                twist = qualifier(words, habit)
            elif habit.fickle and _is_of_some(words, habit):
                unnamed.append(habit.honesty)
            if twist:
                roles.twisted[stretch] = twist
    _add_self_evident(roles, [word for stretch in stretches for word in stretch.words])
    for fickle in unnamed:
        if not roles.having(fickle):
            name = "alternator" if fickle is Honesty.ALTERNATING else "random"
            roles.add(name, name, fickle)
    return roles
