"""Tell which words of a sentence are its verbs, from their possible forms and their neighbours."""

from collections.abc import Container, Sequence
from dataclasses import replace
from enum import IntEnum

from cluework.nlp.english.closed_class import (
    ADVERBS,
    ARTICLES,
    AUXILIARIES,
    BE,
    CARDINALS,
    CONJUNCTIONS,
    DETERMINERS,
    DO,
    FUNCTION_WORDS,
    HAVE,
    PREPOSITIONS,
)
from cluework.nlp.english.lexicon import first_name_gender, vocabulary
from cluework.nlp.text.tokens import Word, key_at


class Use(IntEnum):
    """Any but NONE is true."""

    NONE = 0
    FINITE = 1
    MAYBE_FINITE = 2  # "the peak climbed by Ann" or "Ann climbed the peak"
    DEPENDENT = 3  # after an auxiliary or "to", or in -ing


FINITE_USES = (Use.FINITE, Use.MAYBE_FINITE)
_SUBJECTS = vocabulary("whoever who which that he she it they i we you one someone somebody nobody everyone")
_PLURAL_SUBJECTS = vocabulary("they i we you who that both all each")
_OPENS_NOUN = (DETERMINERS | PREPOSITIONS | {"'s", "whose"}) - vocabulary("this each another on in up out off")
_OPENS_CLAUSE = CONJUNCTIONS | vocabulary(", ; : ( ) before after when then either neither other")
_OPENS_RELATIVE = vocabulary("who whoever whom whose which that where")
_TAKE_IS = _SUBJECTS | {"what", "where", "there"}  # so that their "'s" is a verb
_ONLY_SUBJECTS = _SUBJECTS - {"one"}
_SPECIFIERS = DETERMINERS | {"'s"}
_OPENS_AN_OBJECT = DETERMINERS | PREPOSITIONS
_NO_PART = ARTICLES | (PREPOSITIONS & FUNCTION_WORDS) - _OPENS_CLAUSE | {"."}  # in finding the verbs
_TRANSPARENT = ADVERBS | vocabulary("not never either neither both all first")


def _is_someone(word: Word) -> bool:
    return word.capital or "person" in word.entry.classes or word.key in _SUBJECTS


def _may_be_name(word: Word) -> bool:
    """Even in a text without capitals."""
    return word.capital or (bool(first_name_gender(word.key)) and not word.entry.can_be("A"))


def _closes_phrase(word: Word | None) -> bool:
    return word is None or not word.wordlike or word.key in CONJUNCTIONS


def _follows_two_subjects(words: Sequence[Word], at: int) -> bool:
    """As "pay" does in "Ann and the cook pay the most"."""
    has_object = at + 1 < len(words) and (words[at + 1].key in _OPENS_AN_OBJECT or words[at + 1].capital)
    tags = words[at].entry.tags
    return has_object and "V" in tags and "v" in tags and any(word.key == "and" for word in words[:at])


def find_verbs(words: Sequence[Word], nouns: Container[int] = ()) -> list[Use]:
    """`nouns` holds the places of words that are known to be something else."""
    uses = [Use.NONE] * len(words)
    owed, welcome, helped = 1, False, False  # verbs still needed; whether another may come; an auxiliary came
    awaited = False  # a question's "does" waits for its verb
    before = -1  # the last word that is no adverb
    for index, word in enumerate(words):
        key = word.key
        if index in nouns or key in _NO_PART:
            before = index
            continue
        previous = words[before].key if before >= 0 else ""
        is_adverb = key in _TRANSPARENT or ("R" in word.entry.tags and key.endswith("ly"))
        if key in AUXILIARIES or (key == "'s" and previous in _TAKE_IS):
            dependent = key in ("be", "been", "being") or previous == "to" or (uses[before] and previous in AUXILIARIES)
            uses[index] = Use.DEPENDENT if dependent else Use.FINITE
            helped = helped or (key not in BE and key not in HAVE)
            awaited = awaited or (key in DO and words[-1].key == "?")
        elif key in _OPENS_RELATIVE:
            owed += 1
        elif key in _OPENS_CLAUSE:
            welcome = True
        elif key not in FUNCTION_WORDS and key.isalpha() and not (word.capital and index) and not is_adverb:
            following = words[index + 1] if index + 1 < len(words) else None
            if following and following.key == "left" and key_at(words, index + 2) == "of":
                following = words[index + 2]  # "left of" is one preposition, and no verb
            hyphened = (following and following.key == "-" and not following.spaced) or (
                previous == "-" and not word.spaced
            )
            if not hyphened:
                after_verb = before >= 0 and bool(uses[before])
                subject = words[before] if before >= 0 else None
                if subject and subject.key == "a" and before in nouns:
                    subject = replace(subject, key="someone")  # A is a name here
                elif (
                    subject
                    and owed
                    and (before in nouns or _is_someone(subject))
                    and _follows_two_subjects(words, index)
                ):
                    subject = replace(subject, key="they")
                uses[index] = _use(word, subject, following, after_verb, owed > 0, welcome, helped, awaited)
        if (use := uses[index]) and (use is Use.FINITE or (use is Use.MAYBE_FINITE and "P" not in word.entry.tags)):
            owed, welcome = max(0, owed - 1), welcome and owed > 0
        if not is_adverb:
            before = index
    return uses


def _is_full_word(word: Word | None) -> bool:
    return word is not None and word.wordlike and word.key not in FUNCTION_WORDS


def _completes(auxiliary: str, key: str, tags: str, following: Word | None, owed: bool) -> bool:
    """Whether the word after an auxiliary is its verb."""
    if auxiliary not in BE and auxiliary not in HAVE:
        return "V" in tags or not (tags or first_name_gender(key))
    after = following.entry.tags if following else ""
    ends_subject = owed and "Z" in after and "v" in after
    is_doing = "G" in tags and auxiliary in BE and not _closes_phrase(following) and not ends_subject
    describes_things = "P" in tags and "N" not in tags and _is_full_word(following) and "S" in after
    return ("P" in tags or is_doing) and not (describes_things and auxiliary in ("is", "has"))


def _use(
    word: Word,
    before: Word | None,
    following: Word | None,
    after_verb: bool,
    owed: bool,
    welcome: bool,
    helped: bool,
    awaited: bool,
) -> Use:
    tags, key = word.entry.tags, word.key
    previous = before.key if before else ""
    if not tags and key.endswith(("ed", "ing")):
        tags = "DP" if key.endswith("ed") else "G"
    elif not word.entry.known and key.endswith("s") and owed and before and _may_be_name(before):
        tags = "ZS"  # "Ann carpools with Bo"
    takes_noun = _is_full_word(following)
    opens_object = takes_noun or (following is not None and following.key in _OPENS_AN_OBJECT)
    if after_verb and previous in AUXILIARIES:
        return Use.DEPENDENT if _completes(previous, key, tags, following, owed) else Use.NONE
    if previous == "to":
        return Use.DEPENDENT if "V" in tags and ("N" not in tags or ("v" in tags and opens_object)) else Use.NONE
    if "G" in tags:
        has_object = following is not None and not _closes_phrase(following) and following.key not in AUXILIARIES
        if after_verb and following is not None and following.entry.can_be("ZD"):
            has_object = False  # "who likes skiing sits"
        return Use.DEPENDENT if has_object and previous not in _SPECIFIERS and before else Use.NONE
    is_counted = "S" in tags and previous != "one" and previous in CARDINALS
    if before is None or previous in _OPENS_NOUN or is_counted:
        return Use.NONE
    if previous in ("on", "in", "up", "out", "off") and word.entry.can_be("NSA"):
        return Use.NONE
    if after_verb:
        return Use.DEPENDENT if "P" in tags and not takes_noun and "N" not in tags else Use.NONE
    if "N" in tags and _closes_phrase(following) and before.entry.can_be("N") and not _is_someone(before):
        return Use.NONE  # "a power cut"
    if "Z" in tags or "D" in tags:
        return _finite_use(tags, before, following, owed, welcome)
    if "V" in tags:
        if previous in ("and", "or", "nor", "but", ","):
            verbal = "N" not in tags or ("v" in tags and opens_object)
            return Use.NONE if not verbal or not opens_object else Use.DEPENDENT if helped else Use.MAYBE_FINITE
        if (
            helped
            and awaited
            and (not before.entry.can_be("A") or before.capital)
            and (_closes_phrase(following) or "v" in tags)
        ):
            return Use.MAYBE_FINITE  # "Where does the cat live?"
        if previous in _PLURAL_SUBJECTS:
            return Use.FINITE
        if (owed or helped) and (_may_be_name(before) or "S" in before.entry.tags) and ("v" in tags or "N" not in tags):
            return Use.MAYBE_FINITE
        return Use.MAYBE_FINITE if owed and "N" not in tags and "A" not in tags else Use.NONE
    if "P" in tags:
        return Use.DEPENDENT
    return Use.MAYBE_FINITE if previous in ("who", "he", "she") else Use.NONE


def _finite_use(tags: str, before: Word, following: Word | None, owed: bool, welcome: bool) -> Use:
    if before.key in _ONLY_SUBJECTS:
        return Use.FINITE
    if "S" in tags or "N" in tags:
        if following is not None and following.key in AUXILIARIES:
            return Use.NONE
        if _closes_phrase(following):
            return (
                Use.MAYBE_FINITE
                if owed and ("v" in tags or "D" in tags or ("Z" in tags and _is_someone(before)))
                else Use.NONE
            )
        assert following is not None
        verb_follows = following.entry.can_be("ZD") and not following.capital
        if (
            verb_follows
            and "Z" in tags
            and (not following.entry.can_be("SNA") or ("n" in tags and "v" in following.entry.tags))
        ):
            return Use.NONE
        after_name = before.capital and first_name_gender(before.key) and "v" in tags  # "the one Ann likes best"
        if not owed and not after_name and not (welcome and ("v" in tags or following.key not in PREPOSITIONS)):
            return Use.NONE
        return Use.MAYBE_FINITE if "P" in tags or "v" not in tags else Use.FINITE
    may_be_plural = "Z" in tags and following is not None and following.key in AUXILIARIES
    return Use.MAYBE_FINITE if "P" in tags or may_be_plural else Use.FINITE
