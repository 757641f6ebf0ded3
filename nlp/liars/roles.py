"""The kinds of people in a story, and which of them lie: always from what the story says of them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum

from nlp.closed_class import BE, DETERMINERS, FUNCTION_WORDS
from nlp.lexicon import entry, vocabulary
from nlp.liars import terms
from nlp.liars.fillers import without_fillers
from nlp.liars.stretches import Stretch, is_title, quoted
from nlp.liars.terms import is_a, is_plural, key_at, says, singular
from nlp.quantities import CARDINALS, ORDINALS, WEEKDAYS
from nlp.words import Word, spell


class Honesty(Enum):
    TRUTHFUL = "tells the truth"
    LYING = "lies"
    FREE = "may say anything"
    ALTERNATING = "lies and tells the truth by turns"
    ONE_OR_OTHER = "either lies or tells the truth"  # said of everybody, it names no kind


_TRUE = terms.TRUE_WORDS | terms.TRULY | {"truth", "truths"}
_FALSE = terms.LIE_VERBS | terms.LIE_NOUNS | terms.FALSE_WORDS | terms.FALSELY
_AT_WILL = vocabulary("random randomly anything unpredictable unpredictably whatever please pleases")
_BY_TURNS = vocabulary("alternate alternates alternately alternating alternation turns")
_HEDGES = _AT_WILL | vocabulary("sometimes occasionally mix mixture both")
_MAY = vocabulary("can may might could free able")
_DENIALS = vocabulary("not never incapable unable")
_JOINS = vocabulary("and or but")
_LOOSE_ENDS = _JOINS | BE | vocabulary("the a an as they to of at with by between what it them in")
_IN_HABIT = (
    _TRUE | _FALSE | _HEDGES | _BY_TURNS | _MAY | _DENIALS | _LOOSE_ENDS
    | vocabulary("always only either nothing do does will must ever all time times things questions question every")
    | vocabulary("like likes want wants wish wishes choose chooses known")
)  # fmt: skip
_LINKS = vocabulary(", ( : - – — = who whose that which 's they")
_COLLECTIVES = terms.KINDS | terms.PEOPLE | vocabulary("family one side team")
_TIMES = frozenset(WEEKDAYS) | vocabulary("day days night nights morning afternoon evening weekends weekdays moon")
_CUSTOMARY = (("knight", Honesty.TRUTHFUL), ("knave", Honesty.LYING))


@dataclass(frozen=True)
class Habit:
    start: int
    end: int
    honesty: Honesty


@dataclass
class Roles:
    honesty: dict[str, Honesty] = field(default_factory=dict)  # by name, in the singular
    names: dict[str, str] = field(default_factory=dict)  # by each word's singular key
    defining: set[int] = field(default_factory=set)  # where the words stand that say how a role speaks
    twisted: dict[int, Word] = field(default_factory=dict)  # by stretch, the word that qualifies such a rule
    customary: bool = False  # nothing says how knights and knaves speak

    def named_by(self, word: Word) -> str | None:
        return self.names.get(singular(word)) or self.names.get(word.key)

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


def _honesty(keys: Sequence[str]) -> Honesty | None:
    present = set(keys)
    if present & _BY_TURNS:
        return Honesty.ALTERNATING
    senses, denied = set(), False
    for at, key in enumerate(keys):
        denied = key in _DENIALS or (denied and key not in _JOINS)
        if key in _TRUE or key in _FALSE:
            senses.add((key in _TRUE) != denied)
        if key == "always" and at and keys[at - 1] == "not":
            return Honesty.FREE
    may = bool(present & _MAY) and not present & (_DENIALS | {"only"})
    if not senses:
        at_will = present & {"random", "randomly", "unpredictable", "unpredictably"}
        speaks = present & {"say", "says", "answer", "answers", "do", "does"}
        return Honesty.FREE if at_will or (speaks and present & (_AT_WILL | {"either", "both"})) else None
    if (present - {"both"}) & _HEDGES or (may and keys.count("always") < 2):
        return Honesty.FREE
    if len(senses) == 2:
        return Honesty.ONE_OR_OTHER if "or" in present else None
    return Honesty.TRUTHFUL if True in senses else Honesty.LYING


def find_habits(words: Sequence[Word], last: Honesty = Honesty.FREE) -> Iterator[Habit]:
    """Each run of words that says how somebody speaks: "never lie", "can say anything".

    `last` is the habit told of before, which "never do" denies.
    """
    start = 0
    for at in range(len(words) + 1):
        word = words[at] if at < len(words) else None
        goes_on = key_at(words, at) == "," and key_at(words, at + 1) in ("sometimes", "or") and at > start
        goes_on &= key_at(words, at + 2) not in terms.FALSE_WORDS
        anew = (
            key_at(words, at) == "or"
            and key_at(words, at + 1) in terms.FALSE_WORDS
            and key_at(words, at + 2) in (",", "and", "(")
        )
        if (
            word
            and not anew
            and (word.key in _IN_HABIT or is_a(word, terms.TELL | terms.SAYINGS - terms.SIGNS) or goes_on)
        ):
            continue
        first, end, start = start, at, at + 1
        while first < end and words[first].key in _LOOSE_ENDS - BE | {"all", "both", ","}:
            first += 1
        while end > first and words[end - 1].key in _LOOSE_ENDS | {"all", "every", "only", ",", "known"}:
            end -= 1
        keys = [word.key for word in words[first:end] if word.key not in BE]
        honesty = _honesty(keys)
        if (
            keys in (["never", "do"], ["never", "does"], ["do", "not"], ["does", "not"])
            and not key_at(words, at)[:1].isalpha()
        ):
            honesty = {Honesty.TRUTHFUL: Honesty.LYING, Honesty.LYING: Honesty.TRUTHFUL}.get(last)
        if keys not in (["truth"], ["truths"]) and honesty:
            last = honesty
            yield Habit(first, end, honesty)


def _may_name_role(word: Word) -> bool:
    of_guilt = is_a(word, terms.CULPRITS | terms.GUILTY | terms.INNOCENT)
    of_things = is_a(word, terms.SAYINGS | terms.CONTAINERS | _COLLECTIVES | terms.HEADINGS)
    small = word.key in FUNCTION_WORDS or word.key in CARDINALS or word.key in ORDINALS or len(word.key) < 2
    vague = word.key in ("others", "rest", "half", "most", "many", "else", "none", "last", "remaining", "name", "names")
    return word.key[0].isalpha() and not (of_guilt or of_things or small or vague or word.key in terms.TRUTH_WORDS)


def _glossed_complement(words: Sequence[Word], habit: Habit, predicated: frozenset[str]) -> tuple[Word, range] | None:
    """The role in "is a trickster, and always lies" or in "is honest (never lies)"."""
    inner = next((at for at in range(habit.start, habit.end) if words[at].key in ("always", "never")), habit.start)
    at = inner - 1
    while key_at(words, at) in (",", "and", "so", "(", "meaning", "they"):
        at -= 1
    if (
        at < 0
        or at == inner - 1
        or singular(words[at]) not in predicated
        or any(word.capital for word in words[1 : at - 1][-1:])
    ):
        return None
    plain = _may_name_role(words[at]) or words[at].key in terms.TRUE_WORDS | terms.FALSE_WORDS
    offered = any(word.key == "or" for word in words) and key_at(words, at - 1) in BE | {"a", "an", "either", "or"}
    return (words[at], range(at + 1, habit.end)) if plain and offered else None


def _owner(words: Sequence[Word], habit: Habit, predicated: frozenset[str]) -> tuple[Word, range] | None:
    """The word for those who have the habit, and the words that only serve to say so."""
    after = habit.end
    while key_at(words, after) in BE | {",", "(", "called", "known", "as", "the", "a", "named"}:
        after += 1
    between = {word.key for word in words[habit.end : after]}
    named_after = between & {"called", "known", "named"} or ("(" in between and key_at(words, after + 1) == ")")
    if (named_after or (between & BE and key_at(words, habit.start - 1) == "who")) and after < len(words):
        if _may_name_role(words[after]):
            return words[after], range(habit.start, after)
    if glossed := _glossed_complement(words, habit, predicated):
        return glossed
    at = habit.start - 1
    while key_at(words, at) in _LINKS | BE | {"all"} or (
        at > 1 and is_a(words[at], _COLLECTIVES) and key_at(words, at - 1) in _LINKS | BE | {"a"}
    ):
        at -= 1
    span = range(at + 1, habit.end)
    collective = at > 0 and is_a(words[at], _COLLECTIVES) and _may_name_role(words[at - 1])
    if (at > 0 and is_plural(words[at])) or key_at(words, at) in ("people", "person", "folk"):
        if (
            at > 0
            and words[at - 1].entry.can_be("AP")
            and words[at - 1].key in predicated
            and singular(words[at]) not in predicated
        ):
            if _may_name_role(words[at - 1]) or words[at - 1].key in terms.TRUE_WORDS | terms.FALSE_WORDS:
                return words[at - 1], range(at - 1, habit.end)  # "faulty robots lie"
    at -= collective
    if at < 0 or not _may_name_role(words[at]):
        return None
    word, before = words[at], key_at(words, at - 1)
    if before == "many" or (before in ("which", "what") and key_at(words, at - 2) not in ("on", "in")):
        return None
    if any(is_a(other, terms.CONTAINERS | terms.SIGNS) for other in words[max(0, at - 4) : at]):
        return None
    if habit.honesty is Honesty.ONE_OR_OTHER:
        if before in ("each", "every", "all") or singular(word) not in predicated:
            return None
        if sum(part.key == "always" for part in words[habit.start : habit.end]) > 1:
            return None
    counted = any(key_at(words, at - back) in CARDINALS for back in (1, 2, 3)) and "of" in (
        before, key_at(words, at - 2), key_at(words, at - 3),
    )  # fmt: skip
    of_a_place = (
        before in ("of", "from")
        and at > 1
        and is_a(words[at - 2], _COLLECTIVES - {"one"} | {"those"})
        and (is_plural(words[at - 2]) or words[at - 2].key in ("people", "those"))
    )
    if of_a_place:
        return word, span
    if singular(word) in predicated or word.key.removesuffix("s") in predicated:
        return (
            (word, span)
            if is_plural(word)
            or collective
            or before in DETERMINERS | {"one", "or", "of", "from"}
            or key_at(words, at + 1) == "("
            else None
        )
    agrees = not any(part.entry.can_be("Z") and not part.entry.can_be("N") for part in words[habit.start :][:2])
    generic = (is_plural(word) and agrees and before not in {*CARDINALS, "both", "these", "those", "'s"}) or before in (
        "a",
        "an",
    )
    generic |= before == "the" and agrees and not word.entry.known and key_at(words, habit.start) in ("always", "never")
    habitual = any(part.key in ("always", "never") for part in words[habit.start : habit.end]) or before != "the"
    coordinated = before in ("and", "nor", "or") and words[at].capital and word.key not in predicated and at < 4
    return (word, span) if generic and habitual and not counted and not coordinated else None


def _predicated(stretches: Sequence[Stretch]) -> frozenset[str]:
    """Words that somebody is said to be: "is a saint", "are both saints", "am from the North"."""
    found, speakers = set(), set()
    for stretch in stretches:
        words = stretch.words
        for at, word in enumerate(words):
            if stretch.asks and key_at(words, at - 1) in ("", ",", "what", "so") and word.key in BE:
                continue
            if says(words, at) or word.key == ":":
                speakers.add(key_at(words, at - 1))
            if word.key in BE or word.key == "'s":
                after = at + 1
                while key_at(words, after) in ("not", "a", "an", "the", "both", "all", "either", "from", "also"):
                    after += 1
                if after < len(words) and not (word.key == "'s" and after == at + 1):
                    found.add(singular(words[after]))
            elif (
                word.key in ("a", "an") and key_at(words, at - 1) in ("or", "and", "one", ",", ":") and words[at + 1 :]
            ):
                found.add(singular(words[at + 1]))
    return frozenset(found - (speakers - {"knight", "knave"}))


def _name(word: Word) -> str:
    if " " in word.text and not is_plural(word):
        return word.text
    if word.key in terms.TRUTH_TELLERS:
        return word.text.lower().removesuffix("s")
    return singular(word) if word.entry.known or not word.capital else singular(word).capitalize()


def _qualifier(words: Sequence[Word], habit: Habit) -> Word | None:
    """A word that limits the habit to some times or some matters."""
    if habit.honesty in (Honesty.FREE, Honesty.ALTERNATING):
        limits = terms.TWISTS | _TIMES | {"starting", "beginning", "first"}
        return next((word for word in words[habit.end : habit.end + 4] if word.key in limits), None)
    rest = [word for word in words[habit.end : habit.end + 2] if word.key not in _JOINS]
    if key_at(words, habit.end) in ("about", "to", "on", "in", "at", "during", "only", "with", "half", "most"):
        return rest[-1]
    limits = terms.CONDITIONS | terms.TWISTS | _TIMES - {"day"} | {"usually", "often", "mostly", "rarely", "seldom"}
    return next((word for at, word in enumerate(words) if word.key in limits and key_at(words, at - 1) != "all"), None)


def _glosses(words: Sequence[Word]) -> Iterator[Habit]:
    """Habits put as nouns: "knights (truth-tellers)", "knaves are liars"."""
    for at, word in enumerate(words):
        if word.key in terms.TRUTH_TELLERS | terms.LIARS:
            before = key_at(words, at - 1)
            if before == "(" or (before == "are" and at > 1 and is_plural(words[at - 2]) and word.key.endswith("s")):
                yield Habit(at, at + 1, Honesty.LYING if word.key in terms.LIARS else Honesty.TRUTHFUL)


def _join_two_word_names(stretches: Sequence[Stretch]) -> None:
    """Make one word of "Upper Dale", and one of "Lower Dale", where the first word is what tells the kinds apart."""
    firsts: dict[str, set[str]] = defaultdict(set)
    for stretch in stretches:
        words = stretch.words
        for habit in find_habits(words):
            if habit.start > 1 and all(_may_name_role(word) for word in words[habit.start - 2 : habit.start]):
                firsts[singular(words[habit.start - 1])].add(words[habit.start - 2].key)
    predicated = _predicated(stretches)
    heads = {
        head for head, found in firsts.items() if len(found) > 1 and found & predicated and not entry(head).can_be("S")
    }
    for stretch in stretches if heads else ():
        words = stretch.words
        for at in reversed(range(1, len(words))):
            first, head = words[at - 1 : at + 1]
            if singular(head) in heads and first.key in firsts[singular(head)] and first.capital and head.capital:
                words[at - 1 : at + 1] = [
                    replace(
                        first, text=spell([first, head]), key=f"{first.key}-{head.key}", end=head.end, entry=head.entry
                    )
                ]


def find_roles(stretches: Sequence[Stretch]) -> Roles:
    _join_two_word_names(stretches)
    roles, predicated = Roles(), _predicated(stretches)
    unnamed: list[Honesty] = []
    last = Honesty.FREE
    for stretch in stretches:
        words = without_fillers(
            [w for w, inside in zip(stretch.words, quoted(stretch.words), strict=True) if not inside]
        )
        if is_title(stretch):
            continue
        for habit in (*find_habits(words, last), *_glosses(words)):
            last = habit.honesty
            if found := _owner(words, habit, predicated):
                word, span = found
                honesty = Honesty.FREE if habit.honesty is Honesty.ONE_OR_OTHER else habit.honesty
                agrees = roles.add(singular(word), _name(word), honesty)
                roles.defining.update(words[at].start for at in span)
                if twist := _qualifier(words, habit) or (None if agrees else word):
                    roles.twisted[id(stretch)] = twist
            elif habit.honesty is Honesty.ONE_OR_OTHER:
                roles.defining.update(word.start for word in words[habit.start : habit.end])
                if twist := _qualifier(words, habit):
                    roles.twisted[id(stretch)] = twist
            elif habit.honesty in (Honesty.FREE, Honesty.ALTERNATING) and _of_some(words, habit):
                unnamed.append(habit.honesty)
    _add_self_evident(roles, [word for stretch in stretches for word in stretch.words])
    for honesty in unnamed:
        if not roles.having(honesty):
            roles.honesty["alternator" if honesty is Honesty.ALTERNATING else "random"] = honesty
    return roles


def _of_some(words: Sequence[Word], habit: Habit) -> bool:
    """Whether the habit is that of "one", "the third" or "some", and so makes a kind of its own."""
    before = [word.key for word in words[max(0, habit.start - 3) : habit.start]]
    counted = any(key in CARDINALS or key in ORDINALS or key in ("other", "another", "some", "last") for key in before)
    speaks = any(word.key in _TRUE | _FALSE or is_a(word, terms.TELL) for word in words[habit.start : habit.end])
    return counted and speaks and not any(is_a(word, terms.SAYINGS | terms.CONTAINERS) for word in words[: habit.start])


def _add_self_evident(roles: Roles, words: Sequence[Word]) -> None:
    """Roles that need no rule: a liar lies, and so by custom does a knave."""
    keys = {singular(word) for word in words}
    if "knave" in keys and not roles.names.keys() & {"knight", "knave"} and not roles.having(Honesty.LYING):
        roles.customary = True
        for name, honesty in _CUSTOMARY:
            roles.add(name, name, honesty)
        if "spy" in keys and "spy" not in roles.names:
            roles.add("spy", "spy", Honesty.FREE)
    teller = next((word for word in words if word.key in terms.TRUTH_TELLERS), None)
    if teller and not roles.having(Honesty.TRUTHFUL):
        roles.add(singular(teller), _name(teller), Honesty.TRUTHFUL)
    if roles.honesty and "liar" in keys and not roles.having(Honesty.LYING):
        roles.add("liar", "liar", Honesty.LYING)
