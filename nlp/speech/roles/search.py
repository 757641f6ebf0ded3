"""The kinds of people in a story, and which of them lie: from what the story says of them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from cluework.nlp.english.closed_class import CARDINALS, ORDINALS
from cluework.nlp.speech import terms
from cluework.nlp.speech.dialogue.quotations import Stretch, is_title, quoted
from cluework.nlp.speech.fillers import without_fillers
from cluework.nlp.speech.roles.honesty import Habit, Honesty, find_glosses, find_habits, is_of_speech, qualifier
from cluework.nlp.speech.roles.names import find_complements, find_owner, may_name_role
from cluework.nlp.speech.terms import has_a, has_key, is_plural, singular
from cluework.nlp.text.tokens import Word, spell
from cluework.solver.limits import Deadline

_CUSTOMARY = (("knight", Honesty.TRUTHFUL), ("knave", Honesty.LYING), ("spy", Honesty.FREE))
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

    def complete(self) -> None:
        """Name the honest or the lying kind, where the story has no word for it."""
        for name, honesty in ("truth-teller", Honesty.TRUTHFUL), ("liar", Honesty.LYING):
            if not self.having(honesty):
                self.honesty[name] = honesty


def _name(word: Word) -> str:
    if word.key in terms.TRUTH_TELLERS:
        return word.text.lower().removesuffix("s")
    if " " in word.text and not is_plural(word):
        return word.text
    return singular(word) if word.entry.known or not word.capital else singular(word).capitalize()


def _join_two_word_names(stretches: Sequence[Stretch]) -> None:
    """Make one word of "Upper Dale", and one of "Lower Dale", where the first word is what tells the kinds apart."""
    firsts: dict[str, set[str]] = defaultdict(set)
    for stretch in stretches:
        for habit in find_habits(stretch.words):
            pair = stretch.words[max(0, habit.start - 2) : habit.start]
            if len(pair) == 2 and all(word.capital and may_name_role(word) for word in pair):
                firsts[singular(pair[1])].add(pair[0].key)
    firsts = {head: found for head, found in firsts.items() if len(found) > 1}
    for words in (stretch.words for stretch in stretches if firsts):
        for at in reversed(range(1, len(words))):
            first, head = words[at - 1 : at + 1]
            if first.key in firsts.get(singular(head), ()):
                text, key = spell([first, head]), f"{first.key}-{head.key}"
                words[at - 1 : at + 1] = [replace(first, text=text, key=key, end=head.end, entry=head.entry)]


def _is_of_some(words: Sequence[Word], habit: Habit) -> bool:
    """Whether the habit is that of "one", "the third" or "some", and so makes a kind of its own."""
    before = words[: habit.start]
    of_people = not has_a(before, terms.SAYINGS | terms.CONTAINERS)
    return of_people and has_key(before[-3:], _SOME) and is_of_speech(words[habit.start : habit.end])


def _add_self_evident(roles: Roles, words: Sequence[Word]) -> None:
    """Roles that need no rule: a liar lies, and so by custom does a knave."""
    keys = {singular(word) for word in words}
    if "knave" in keys and not roles.names.keys() & {"knight", "knave"} and not roles.having(Honesty.LYING):
        roles.customary = True
        for name, honesty in _CUSTOMARY:
            if name == "knight" or name in keys:
                roles.add(name, name, honesty)
    teller = next((word for word in words if word.key in terms.TRUTH_TELLERS), None)
    if teller and not roles.having(Honesty.TRUTHFUL):
        roles.add(singular(teller), _name(teller), Honesty.TRUTHFUL)
    if roles.honesty and "liar" in keys and not roles.having(Honesty.LYING):
        roles.add("liar", "liar", Honesty.LYING)


def find_roles(stretches: Sequence[Stretch], deadline: Deadline) -> Roles:
    _join_two_word_names(stretches)
    roles, complements = Roles(), find_complements(stretches)
    unnamed: list[Honesty] = []
    last = Honesty.FREE
    for stretch in (stretch for stretch in stretches if not is_title(stretch)):
        deadline.check()
        narrated = zip(stretch.words, quoted(stretch.words), strict=True)
        words = without_fillers([word for word, inside in narrated if not inside])
        for habit in (*find_habits(words, last), *find_glosses(words)):
            last, twist = habit.honesty, None
            if owner := find_owner(words, habit, complements):
                honesty = Honesty.FREE if habit.honesty is Honesty.ONE_OR_OTHER else habit.honesty
                agrees = roles.add(singular(owner.word), _name(owner.word), honesty)
                roles.defining.update(words[at].start for at in owner.defining)
                twist = qualifier(words, habit) or (None if agrees else owner.word)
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
            roles.honesty["alternator" if fickle is Honesty.ALTERNATING else "random"] = fickle
    return roles
