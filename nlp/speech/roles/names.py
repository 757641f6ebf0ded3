"""Whose habit it is: the word for a kind of people, in a sentence that says how they speak."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cluework.nlp.english import saying
from cluework.nlp.english.closed_class import ARTICLES, BE, CARDINALS, DETERMINERS, DO, FUNCTION_WORDS, ORDINALS
from cluework.nlp.english.lexicon import first_name_gender, vocabulary
from cluework.nlp.speech.dialogue.quotations import Stretch
from cluework.nlp.speech.roles.honesty import Habit, Honesty
from cluework.nlp.speech.speaking import says
from cluework.nlp.text.tokens import Word, key_at
from cluework.nlp.text.words import has_a, has_key, is_a, is_plural, number_of, past, singular

_LINKS = BE | vocabulary(", ( : - – — = who whose that which 's they all")
_NAMING = BE | vocabulary(", ( called known named as the a")
_COLLECTIVES = saying.KINDS | saying.PEOPLE | vocabulary("family one side team")
_NO_ROLES = saying.CULPRITS | saying.GUILTY | saying.INNOCENT | saying.SAYINGS | saying.CONTAINERS | saying.HEADINGS
_NO_ROLES |= _COLLECTIVES | vocabulary("others rest half most many else none last remaining name")
NO_NAMES = FUNCTION_WORDS | saying.TRUTH_WORDS | {*CARDINALS, *ORDINALS}
BEFORE_COMPLEMENT = vocabulary("not a an the both all either from also")
_SOME_ONLY = frozenset(CARDINALS) | vocabulary("both these those 's")
_SORTS_OF_PEOPLE = vocabulary("boy girl man woman native local stranger")  # roles, once somebody is said to be one
_ANYBODY = vocabulary("someone somebody anyone anybody person one")
_BEFORE_A_SUBJECT = vocabulary(": ; , and but while whereas that") | {""}
_CANDID = saying.TRUE_WORDS | saying.FALSE_WORDS


@dataclass(frozen=True)
class Owner:
    word: Word
    defining: range  # the words that only serve to say how they speak


def may_name_role(word: Word) -> bool:
    is_rank = word.key in saying.RANKS or word.key == "middle" or word.entry.can_be("T")
    is_a_word = word.key[0].isalpha() and len(word.key) > 1
    return is_a_word and not (word.key in NO_NAMES or is_rank or is_a(word, _NO_ROLES))


def _listed_after_a_colon(words: Sequence[Word]) -> Iterator[set[str]]:
    for at in (at for at, word in enumerate(words) if word.key == ":"):
        items = [word for word in words[at + 1 :] if word.wordlike and word.key not in ("a", "an", "the", "and", "or")]
        if len(items) <= 2 + sum(word.key == "," for word in words[at:]):
            yield set(map(singular, items))


def find_complements(stretches: Sequence[Stretch]) -> frozenset[str]:
    """Words that somebody is said to be: "is a saint", "are both saints", "am from the North". No speaker is one."""
    found, speakers = set(), set()
    for stretch in stretches:
        words = stretch.words
        for at, word in enumerate(words[:-1]):
            before = key_at(words, at - 1)
            if says(words, at) or word.key == ":":
                speakers.add(before)
            elif word.key in ("a", "an") and before in ("or", "and", "one", ",", ":"):
                found.add(singular(words[at + 1]))
            elif (word.key in BE and not (stretch.asks and before in ("", ",", "what", "so"))) or word.key == "'s":
                after = past(words, at + 1, BEFORE_COMPLEMENT)
                if after < len(words) and not (word.key == "'s" and after == at + 1):
                    found.add(singular(words[after]))
    for listed in (run for stretch in stretches for run in _listed_after_a_colon(stretch.words)):
        found |= listed if found & listed else set()
    return frozenset(found - (speakers - {"knight", "knave"}))


def _named_after(words: Sequence[Word], habit: Habit) -> Owner | None:
    """The kind that is named after its habit: "those who always lie are called knaves"."""
    after = past(words, habit.end, _NAMING)
    between = {word.key for word in words[habit.end : after]}
    called = between & {"called", "known", "named"} or ("(" in between and key_at(words, after + 1) == ")")
    defined = between & BE and key_at(words, habit.start - 1) == "who"
    if (called or defined) and after < len(words) and may_name_role(words[after]):
        return Owner(words[after], range(habit.start, after))
    return None


def _glossed(words: Sequence[Word], habit: Habit, complements: frozenset[str]) -> Owner | None:
    """The kind that its habit explains: "each is either honest (never lies) or a trickster, and always lies"."""
    inner = next((at for at in range(habit.start, habit.end) if words[at].key in ("always", "never")), habit.start)
    at = past(words, inner - 1, (",", "and", "so", "(", "meaning", "they"), -1)
    if at < 1 or at == inner - 1 or singular(words[at]) not in complements or not has_key(words, ("or",)):
        return None
    offered = words[at - 1].key in BE or words[at - 1].key in ("a", "an", "either", "or")
    plain = may_name_role(words[at]) or words[at].key in _CANDID
    return Owner(words[at], range(at + 1, habit.end)) if offered and plain else None


def _is_adjective_of(words: Sequence[Word], noun: int, complements: frozenset[str]) -> bool:
    """Whether the kind is named by the word before the noun, as in "faulty robots"."""
    adjective = words[noun - 1]
    general = is_plural(words[noun]) or words[noun].key in ("people", "person", "folk")
    said_of_some = adjective.key in complements and singular(words[noun]) not in complements
    plain = may_name_role(adjective) or adjective.key in _CANDID
    return general and said_of_some and plain and adjective.entry.can_be("AP")


def _subject(words: Sequence[Word], habit: Habit, complements: frozenset[str], kinds: frozenset[str]) -> Owner | None:
    at = habit.start - 1
    while key_at(words, at) in _LINKS or (
        at > 1 and is_a(words[at], _COLLECTIVES) and words[at - 1].key in _LINKS | {"a"}
    ):
        at -= 1
    if at > 0 and _is_adjective_of(words, at, complements):
        return Owner(words[at - 1], range(at - 1, habit.end))
    defining = range(at + 1, habit.end)
    is_one_person = is_a(words[at], saying.PEOPLE) and key_at(words, at - 2) == "the" and not is_plural(words[at])
    is_one_person &= words[at].key not in ("people", "folk")
    collective = at > 0 and is_a(words[at], _COLLECTIVES) and may_name_role(words[at - 1]) and not is_one_person
    at -= collective
    is_claimed = at >= 0 and is_plural(words[at]) and singular(words[at]) in complements & _SORTS_OF_PEOPLE
    is_on_a_thing = has_a(words[max(0, at - 4) : at], saying.CONTAINERS | saying.SIGNS)
    if at < 0 or not (may_name_role(words[at]) or is_claimed) or is_on_a_thing:
        return None
    is_a_kind = singular(words[at]) in kinds or _is_a_kind(words, at, habit, complements, collective)
    return Owner(words[at], defining) if is_a_kind else None


def _is_a_kind(words: Sequence[Word], at: int, habit: Habit, complements: frozenset[str], collective: bool) -> bool:
    """Whether the subject stands for all of a kind, and not for one person or for some who are counted."""
    word, before, spoken = words[at], key_at(words, at - 1), words[habit.start : habit.end]
    lead = [other.key for other in words[max(0, at - 3) : at]]
    is_complement = singular(word) in complements or word.key.removesuffix("s") in complements
    if before in DO or (word.capital and first_name_gender(word.key) and not is_complement):
        return False
    if before == "many" or (before in ("which", "what") and key_at(words, at - 2) not in ("on", "in")):
        return False
    verb = key_at(words, at - 2)
    if before in ARTICLES and (verb in ("with", "wearing") or (key_at(words, at - 3) == "who" and verb not in BE)):
        return False  # "the one who owns a cat lies"
    if habit.honesty is Honesty.ONE_OR_OTHER:
        of_two_kinds = before in ("each", "every", "all") or [other.key for other in spoken].count("always") > 1
        if of_two_kinds or not is_complement:
            return False
    if before in ("of", "from") and key_at(words, at - 2) in ("people", "those", "folk", "natives", "residents"):
        return True
    if is_complement:
        determined = before in DETERMINERS or before in ("one", "or", "of", "from")
        return is_plural(word) or collective or determined or key_at(words, at + 1) == "("
    plural_verb = not any(other.entry.can_be("Z") and not other.entry.can_be("N") for other in spoken[:2])
    habitual = has_key(spoken, ("always", "never", "only", "nothing"))
    if any(number_of(other) for other in words[max(0, at - 3) : at]) and set(lead).isdisjoint((",", ":", "and")):
        return False
    if not habitual and has_key(spoken, ("lying", "telling")):
        return False  # "the rascals were lying" is said of this once
    if collective and word.capital and before == "the":
        return True
    if before == "the":
        return habitual and plural_verb and (is_plural(word) or not word.entry.known)
    in_a_list_of_names = before in ("and", "nor", "or") and word.capital and at < 4
    generic = before in ("a", "an") or (is_plural(word) and plural_verb and before not in _SOME_ONLY)
    return generic and not in_a_list_of_names


def _defined_by_if(words: Sequence[Word], habit: Habit) -> Owner | None:
    """The kind that a condition defines: "someone is a sage if all they say is true"."""
    at = past(words, habit.start - 1, ("he", "she", "they", "all", "everything"), -1)
    if at > 2 and words[at].key == "if" and words[at - 2].key in ("a", "an") and may_name_role(words[at - 1]):
        start = next((start for start in range(at)[::-1] if words[start].key in _ANYBODY), None)
        return Owner(words[at - 1], range(start, habit.end)) if start is not None and at - start < 6 else None
    return None


def find_owner(words: Sequence[Word], habit: Habit, complements: frozenset[str], kinds: frozenset[str]) -> Owner | None:
    """`kinds` are known to be names of kinds."""
    owner = _named_after(words, habit) or _defined_by_if(words, habit) or _glossed(words, habit, complements)
    return owner or _subject(words, habit, complements, kinds)


def fellows(words: Sequence[Word], owner: Owner, complements: frozenset[str]) -> list[Word]:
    """The other kinds in "elves, dwarves and gnomes never lie"."""
    found: list[Word] = []
    at = words.index(owner.word) - 1
    while key_at(words, at := at - (key_at(words, at) == "the")) == ("," if found else "and") and at > 0:
        at -= 1 + (at > 1 and is_a(words[at - 1], _COLLECTIVES))
        is_kind = singular(words[at]) in complements or (is_plural(words[at]) and is_plural(owner.word))
        is_subject = key_at(words, at - 1 - (key_at(words, at - 1) == "the")) in _BEFORE_A_SUBJECT
        if not (is_kind and is_subject and may_name_role(words[at])):
            break
        found.append(words[at])
        at -= 1
    return found[::-1]
