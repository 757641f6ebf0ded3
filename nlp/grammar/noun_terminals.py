"""The terminals that noun phrases are made of: mentions, pronouns, relative words and nouns for people."""

from collections.abc import Sequence

from nlp.chart import NEVER
from nlp.closed_class import (
    AGENT_NOUNS,
    ARTICLES,
    AUXILIARIES,
    BE,
    DETERMINERS,
    FUNCTION_WORDS,
    PERSON_NOUNS,
    POSSESSIVES,
    PREPOSITIONS,
    SLOT_NOUNS,
    TITLES,
)
from nlp.grammar.cast import Cast, gender_of_word
from nlp.grammar.draft import Draft
from nlp.grammar.meanings import Gender, Group, Is, Join, Property, Reference, Someone
from nlp.grammar.vocabulary import KIN_NOUNS
from nlp.lexicon import vocabulary
from nlp.mentions import Found

_RELATIVES = {"who": NEVER, "whom": 1.0, "whose": NEVER, "which": 1.0, "that": 0.4, "where": 0.8, "when": 0.6}
_SUBJECTS = {"he": Reference.HE, "she": Reference.SHE, "it": Reference.IT, "they": Reference.THEY}
_SUBJECTS |= {"this": Reference.IT}
_OBJECTS = {"him": Reference.HE, "her": Reference.SHE, "hers": Reference.SHE, "them": Reference.THEY}
_OWNERS = {"his": Reference.HE, "her": Reference.SHE, "its": Reference.IT, "their": Reference.THEY}
_PARTIES = vocabulary("pair couple group family class")
_NARRATORS = vocabulary("i we you there")
_CLAUSE_OPENERS = vocabulary(", ; : ( - – — and but or nor so if then while although though unless because") | {""}
_OWNED_PLACES = frozenset({"Side", "next", "directly", "Extreme"})


def _determiner(draft: Draft, at: int) -> tuple[str, int]:
    """The word that opens the noun phrase around this place, and where it stands."""
    at -= 1
    while at >= 0 and not draft.uses[at].value and at not in draft.logical:
        if draft.key(at) in FUNCTION_WORDS and at not in draft.named:
            break
        at -= 1
    return draft.key(at), at


def _is_tied(draft: Draft, start: int) -> bool:
    """Whether a mention is in one noun phrase with the one before it: "the white dragon", "Ann's tin of beans"."""
    for at in range(start - 1, max(-1, start - 6), -1):
        if at in draft.named:
            return True
        key = draft.key(at)
        opens_anew = (
            key in FUNCTION_WORDS and key not in ("'s", "of") and not (key in ARTICLES and draft.key(at - 1) == "of")
        )
        if opens_anew or draft.uses[at].value or at in draft.logical:
            return False
    return False


def add_mentions(draft: Draft, found: Sequence[Found], cast: Cast) -> None:
    words = draft.words
    for one in found:
        listing = cast.setting.by_name[one.value.category]
        opener, opened = _determiner(draft, one.start)
        after = draft.key(one.end + (draft.key(one.end) == "-"))
        is_name = listing.names_people and opener not in ARTICLES
        personal = (is_name or after in AGENT_NOUNS or after in PERSON_NOUNS) and "'s" not in (
            after,
            draft.key(one.end + 1),
        )
        if is_name and one.end < len(words) and after not in FUNCTION_WORDS and draft.is_free(one.end):
            personal = personal and bool(draft.uses[one.end].value or not words[one.end].wordlike)
        title = draft.key(
            one.start if draft.key(one.start) in TITLES else one.start - 1 - (draft.key(one.start - 1) == ".")
        )
        gender = cast.genders and title in TITLES and one.value not in cast.genders and gender_of_word(title)
        properties: tuple[Property, ...] = (Gender(gender),) if gender else ()
        definite = opener not in ("a", "an", "some", "any") and (opener in DETERMINERS or opener == "'s" or is_name)
        bare = one.start - 1 - (draft.key(one.start - 1) in SLOT_NOUNS | listing.cues) in draft.logical
        owned = (_determiner(draft, opened)[0] if opener == "of" else opener) in POSSESSIVES
        heads_phrase = (
            not draft.is_free(one.end) or after in FUNCTION_WORDS or not after.isalpha() or draft.uses[one.end].value
        )
        calling = (
            opener == "the" and bool(heads_phrase and listing.classes & {"person", "nationality"}) and after != "'s"
        )
        someone = Someone(one.value, properties, definite, personal, calling, owned, bare and listing.scale is not None)
        if one.among:
            shades = tuple(Someone(other.value) for other in found if other[:2] == one[:2])
            someone = Someone(None, (Is(Group(Join.OR_BOTH, shades)),), definite=False)
        word = words[one.start]
        also_plain = one.end == one.start + 1 and word.key in FUNCTION_WORDS and not (word.capital and one.start)
        skip = 0.3 if also_plain else NEVER
        if _is_tied(draft, one.start):
            draft.add(one.start, one.end, "Tied", someone, one.cost, skip)
            draft.add(one.start, one.end, "Named", someone, one.cost + 0.6, skip)
        else:
            draft.add(one.start, one.end, "Named", someone, one.cost, skip)
        if not word.capital and word.entry.can_be("ZD") and opener not in DETERMINERS | PREPOSITIONS and one.start:
            if not draft.uses[one.start - 1].value:
                draft.add(one.start, one.end, "Doing", someone, one.cost + 0.2, skip)
    if draft.asked:
        draft.add(draft.asked.start, draft.asked.stop, "Asked", Someone(Reference.ASKED))


def _has_own_head(draft: Draft, at: int) -> bool:
    """Whether a relative word follows a noun that is no mention: "the one who", against "the baker who"."""
    at -= draft.key(at - 1) in PREPOSITIONS
    if not at or draft.key(at - 1) in (",", "(", "and", "but", "-", "–", "—", "--"):
        return False
    if draft.key(at - 1) in ("he", "she", "those"):
        return True
    if at - 1 in draft.logical:
        return draft.key(at - 1) in ("neighbour", "neighbor", "neighbours", "neighbors")
    _, opened = _determiner(draft, at - (draft.key(at - 1) in ("one", "those", "he", "she")))
    if draft.key(opened) == "'s":
        return False
    return not any(place in draft.named or place in draft.skips for place in range(opened + 1, at))


def add_pronouns(draft: Draft, cast: Cast) -> None:
    owned = {start for start, _, term in draft.terms if term.symbol in _OWNED_PLACES}
    for at, word in enumerate(draft.words):
        key = word.key
        if key == "the" and draft.key(at + 1) in ("former", "latter"):
            draft.add(at, at + 2, "Named", Someone(Reference(f"the {draft.key(at + 1)}")))
        if key in ("whoever", "whomever", "whatever"):
            draft.add(at, at + 1, "OneWho", Someone(personal=key != "whatever"))
        if key not in FUNCTION_WORDS or not draft.is_free(at):
            continue
        inverted = draft.key(at - 2) in ("nor", "neither") and draft.key(at - 1) in AUXILIARIES
        opens_clause = draft.key(at - 1) in _CLAUSE_OPENERS or inverted
        if key == "when" and opens_clause and not at:
            draft.add(at, at + 1, "if")
        elif key in _RELATIVES:
            if key == "that" and draft.key(at + 1) == "of":
                continue
            if (
                key == "that"
                and (opens_clause or at - 1 in draft.logical or draft.key(at - 1) in PREPOSITIONS)
                and _points(draft, at)
            ):
                reference = Reference.IT if draft.key(at + 1) in FUNCTION_WORDS else Reference.THAT
                draft.add(at, at + 1, "Named", Someone(reference), skip=0.5)
                continue
            _add_relative(draft, at, key)
        elif key == "it" and opens_clause and draft.key(at + 1) in BE and _is_cleft(draft, at):
            draft.add(at, at + 1, "cleft")
        elif key in _NARRATORS:
            draft.add(at, at + 1, "narrator", skip=0.0)
        elif key == "'s" or (key in _OWNERS and at + 1 in owned):
            if at + 1 in owned and not (key == "'s" and _term_at(draft, at + 1) == "Extreme"):
                draft.add(at, at + 1, *(("owns", True) if key == "'s" else ("Owner", Someone(_OWNERS[key]))))
        elif (
            key in _OWNERS
            and at + 1 < len(draft.words)
            and draft.words[at + 1].wordlike
            and draft.key(at + 1) not in FUNCTION_WORDS
        ):
            if opens_clause or at - 1 in draft.logical:
                draft.add(at, at + 1, "Named", Someone(_OWNERS[key]), 0.1 * (not opens_clause), skip=0.1 * opens_clause)
        elif reference := _SUBJECTS.get(key) or _OBJECTS.get(key) or _OWNERS.get(key):
            if draft.key(at + 1) == "who":
                continue
            if key in _SUBJECTS and key not in ("it", "this") and _follows_noun(draft, at):
                _add_relative(draft, at, "that")
            elif key != "this" or opens_clause:
                embedded = key in _SUBJECTS and key != "it" and not opens_clause
                draft.add(
                    at,
                    at + 1,
                    "Named",
                    Someone(reference),
                    0.6 * embedded,
                    skip=0.0 if embedded else 1.2 if inverted else 0.6,
                )


def _points(draft: Draft, at: int) -> bool:
    """ "that guest", "and that is not Ann" """
    if draft.key(at + 1) in BE | {"'s"}:
        return draft.key(at - 1) in ("and", "but", ";", "")
    return (
        draft.is_free(at + 1)
        and at + 1 < len(draft.words)
        and draft.key(at + 1) not in FUNCTION_WORDS
        and not draft.uses[at + 1].value
    )


def _follows_noun(draft: Draft, at: int) -> bool:
    """ "the hat she bought" """
    before = draft.words[at - 1]
    is_noun = before.key == "one" or (
        before.key not in FUNCTION_WORDS and before.wordlike and not draft.uses[at - 1].value
    )
    return (
        at > 1
        and is_noun
        and at - 1 not in draft.logical
        and draft.key(_determiner(draft, at - 1)[1] - 1) not in ("in", "on", "at")
    )


def _add_relative(draft: Draft, at: int, key: str) -> None:
    if _has_own_head(draft, at):
        personal = key in ("who", "whom", "whose") or draft.key(at - 1) in PERSON_NOUNS
        opener, _ = _determiner(draft, at)
        head = Someone(None, (), opener not in ("a", "an", "any", "some"), personal)
        draft.add(at, at + 1, "OneWho", head, skip=min(_RELATIVES[key], 1.0))
    else:
        draft.add(at, at + 1, "who", skip=_RELATIVES[key])


def _term_at(draft: Draft, at: int) -> str:
    return next((term.symbol for start, _, term in draft.terms if start == at), "")


def _is_cleft(draft: Draft, at: int) -> bool:
    for later in range(at + 2, len(draft.words)):
        if draft.key(later) in ("who", "that") and later - 1 in draft.named | {later - 1} - {at + 1}:
            return not _has_own_head(draft, later)
        if draft.key(later) in (",", ";"):
            break
    return False


def add_nouns(draft: Draft, cast: Cast) -> None:
    """Nouns that are no mention and still matter."""
    words = draft.words
    for at, word in enumerate(words):
        key = word.key
        if not draft.is_free(at) or draft.uses[at].value:
            continue
        if key in FUNCTION_WORDS:
            if key == "of" and (not at or at - 1 in draft.logical or at - 1 in draft.counted):
                draft.add(at, at + 1, "of", skip=0.0)
            elif key in ("a", "an") and draft.key(at - 1) in _CLAUSE_OPENERS and draft.is_free(at + 1):
                draft.add(at, at + 1, "someone", skip=0.0)
        elif cast.genders and (letter := gender_of_word(key)) and key not in TITLES - PERSON_NOUNS:
            opener, _ = _determiner(draft, at)
            someone = Someone(None, (Gender(letter),), opener == "the", True)
            draft.add(at, at + 1, "Tied" if _is_tied(draft, at) else "Named", someone, skip=1.5)
        elif word.entry.lemmas[0] in KIN_NOUNS:
            _add_kin(draft, at, cast)
        elif key in cast.setting.story_narrators or (
            key in _PARTIES and draft.key(at - 1) == "the" and any(use.value for use in draft.uses[at + 1 : at + 2])
        ):
            draft.add(at, at + 1, "narrator", skip=0.0)


def _add_kin(draft: Draft, at: int, cast: Cast) -> None:
    """Ann's sister is not Ann, unless each row is a pair."""
    lemma = draft.words[at].entry.lemmas[0]
    if len(cast.people) > 1 or lemma in cast.cues:
        return
    opener, opened = _determiner(draft, at)
    if draft.key(at + 1) in ("of", "with", "to") and not (opener == "the" and draft.key(at + 1) == "with"):
        draft.add(at, at + 1, "kin")
    elif opener == "'s" and opened - 1 in draft.named:
        story_tells = lemma in cast.setting.story_cues and lemma not in cast.row_nouns
        if not story_tells:
            draft.add(at, at + 1, "kin")
