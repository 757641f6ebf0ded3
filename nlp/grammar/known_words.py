"""Find the words that a clue's reading passes over without knowing them: "is *scared* of the fish", "*boycotts* tea".

A word is known if it is small, a plain verb of having or doing, or one that this puzzle uses elsewhere.
"""

from collections.abc import Iterable, Iterator, Set
from itertools import count

from cluework.nlp.english import taxonomy
from cluework.nlp.english.closed_class import (
    AGENT_NOUNS,
    CARDINALS,
    CLAUSE_ENDS,
    DETERMINERS,
    FUNCTION_WORDS,
    ORDINALS,
    PERSON_NOUNS,
    SLOT_NOUNS,
    TITLES,
)
from cluework.nlp.english.lexicon import entry, vocabulary
from cluework.nlp.english.linking import (
    HAVING_VERBS,
    LIKING_VERBS,
    LINKING_COMPLEMENTS,
    LINKING_PHRASALS,
    LINKING_VERBS,
    PLAIN_ADVERBS,
)
from cluework.nlp.english.open_class import KIN_NOUNS, NEGATIVE_VERBS, SAYING_VERBS
from cluework.nlp.english.senses import DIMENSION_WORDS, SENSES
from cluework.nlp.english.units import UNITS
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.constructions.kinship import is_of_the_household
from cluework.nlp.grammar.constructions.story import EVERYDAY
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.parsing.chart import Edge
from cluework.nlp.setting.mentions.index import Found
from cluework.nlp.text.tokens import Word

PARTICLES = vocabulary("off out up down away against")
_HARMLESS = (
    PERSON_NOUNS
    | AGENT_NOUNS
    | SLOT_NOUNS
    | TITLES
    | LINKING_COMPLEMENTS
    | PLAIN_ADVERBS
    | frozenset(SENSES).union(*DIMENSION_WORDS.values())
    | vocabulary(
        "name surname kind type sort thing item favourite favorite own new old same certain single whole way time first"
    )
)
_NEVER_STRAY = PERSON_NOUNS.union(
    AGENT_NOUNS,
    TITLES,
    LINKING_COMPLEMENTS,
    PLAIN_ADVERBS,
    vocabulary("name surname kind type sort thing item piece entry choice favourite favorite own"),
)
_DOING_VERBS = LINKING_VERBS - HAVING_VERBS
_ALIKE = 4.0  # nats, as a car and a jeep are
_ALWAYS_USUAL = _HARMLESS.union(UNITS, CARDINALS, ORDINALS)
_NO_THINGS = vocabulary("feeling state cognition motive attribute person quantity relation body")
_INTENDING = vocabulary(
    "going want wants wanted wanting planned tried meant hope hopes hoped hoping intended supposed about"
)
_OPENS_A_REPORT = vocabulary("that he she his her")
_SMALL = FUNCTION_WORDS - PARTICLES - {"over"} | {".", ","}


def _is_known(draft: Draft, at: int, cast: Cast) -> bool:
    word = draft.words[at]
    lemmas = word.entry.lemmas
    if word.key == "over":
        return draft.key(at + 1)[:1].isalnum() or draft.key(at - 1) != "left"
    if word.key in _INTENDING:
        is_wish = draft.key(at + 1) == "to" and entry(draft.key(at + 2)).can_be("V")
    else:
        is_wish = word.key in LIKING_VERBS and draft.key(at - 1) in ("would", "'d")
    if is_wish:
        return (
            lemmas[0] in cast.repeated | cast.asked
            or word.key in cast.repeated
            or (word.key == "going" and draft.key(at - 1) in ("is", "are", "not"))
        )
    if draft.is_verb(at) and "miss" in lemmas:  # It is harmless only as a title.
        return "miss" in cast.own_lemmas
    if word.key in PARTICLES:
        return word.key in cast.repeated or at in draft.skips or _is_idle_particle(draft, at)
    if (
        is_usual(word, cast)
        or not word.key.isalpha()
        or word.key in FUNCTION_WORDS
        or (at in draft.skips and (not draft.is_verb(at) or word.entry.lemmas[0] in NEGATIVE_VERBS))
    ):
        return True
    if is_of_the_household(word, cast) or (lemmas[0] in KIN_NOUNS and at + 1 in draft.named):  # "his sister Ann"
        return True
    if draft.key(at + 1) in _OPENS_A_REPORT and not SAYING_VERBS.isdisjoint(lemmas):
        return True
    is_verbal = draft.is_verb(at) or word.entry.can_be("PG")
    return is_verbal and not (LINKING_VERBS.isdisjoint(lemmas) and LIKING_VERBS.isdisjoint(lemmas))


def is_usual(word: Word, cast: Cast) -> bool:
    """Whether any puzzle, or this one more than once, uses the word to set out its grid."""
    lemmas = word.entry.lemmas
    if "sell" in lemmas and not any(one.scale for one in cast.setting.listings):
        return "sell" in cast.own_lemmas  # With no price to fetch, what is sold is gone.
    return not (cast.own_lemmas.isdisjoint(lemmas) and _ALWAYS_USUAL.isdisjoint(lemmas))


def _is_idle_particle(draft: Draft, at: int) -> bool:
    """As in "turned up in Rome", and in "higher up", where it belongs to no verb."""
    verb = next((draft.words[before] for before in reversed(range(at)) if draft.is_verb(before)), None)
    is_phrasal = verb is not None and any((lemma, draft.key(at)) in LINKING_PHRASALS for lemma in verb.entry.lemmas)
    return is_phrasal or at - 1 in draft.logical or draft.key(at - 1) in ORDINALS.keys() | {"one"}


def descriptions(edges: Iterable[Edge], draft: Draft) -> Iterator[range]:
    """The words of each relative clause with its head, which only say who is meant."""
    for one in edges:
        if one.symbol == "Relative":
            end = draft.steps[one.end] if one.end < len(draft.steps) else len(draft.words)
            yield range(draft.phrase_start(draft.steps[one.start - 1]), end)


def _is_noun(word: Word) -> bool:
    return word.entry.can_be("NS") and not word.entry.can_be("ar")


def _only_describes(draft: Draft, at: int, cast: Cast) -> bool:
    """A noun for a thing changes no link, as "aversion" does; nor do the words of "the hideous orange hat"."""
    of_an_amount = (one for one in draft.found if one.start == at + 2 and draft.key(at + 1) == "of")
    if draft.key(at) in PARTICLES and draft.key(at + 1) in CLAUSE_ENDS:
        return False
    if draft.is_verb(at) or any(cast.setting.by_name[one.value.category].scale for one in of_an_amount):
        return False  # "the eve of Monday" is no Monday
    if draft.key(draft.phrase_start(at)) == "the":
        return True
    noun = taxonomy.noun(draft.key(at)) if _is_noun(draft.words[at]) else None
    return noun is not None and noun.field not in _NO_THINGS


def unknown_words(draft: Draft, cast: Cast) -> list[int]:
    """The places of the words that no reading takes account of, and that may matter."""
    unknown = [at for at, word in draft.free if word.key not in _SMALL and not _is_known(draft, at, cast)]
    return [at for at in unknown if not _only_describes(draft, at, cast)]


def _goes_with(draft: Draft, at: int, places: Set[int]) -> bool:
    """Whether the noun is in one phrase with one of these words, before it or after, or joined to it by "of"."""
    opened = draft.phrase_start(at)
    opened -= draft.key(opened) in DETERMINERS
    end = next(later for later in count(at) if not draft.is_plain_noun(later) or later in places)
    end += (draft.key(end) == "of") + (draft.key(end) == "of" and draft.key(end + 1) in DETERMINERS)
    start = opened - 1 if draft.key(opened) in ("of", "in") else opened if opened in draft.logical else opened + 1
    return not places.isdisjoint(range(start, end + 1))


def _is_said_of_another_thing(draft: Draft, one: Found, cast: Cast) -> bool:
    """As "green" is in "a green hat", where it is listed among the cars."""
    listing, thing = cast.setting.by_name[one.value.category], taxonomy.noun(draft.key(one.end))
    if not (thing and listing.is_of_things and draft.words[one.end - 1].entry.can_be("A")):
        return False
    kind = taxonomy.noun(listing.label[-1].key)
    return kind is not None and thing.field == kind.field and taxonomy.likeness(thing, kind) < _ALIKE


def _is_stray(draft: Draft, at: int, cast: Cast) -> bool:
    word = draft.words[at]
    lemmas = word.entry.lemmas
    if not (cast.own_lemmas.isdisjoint(lemmas) and _NEVER_STRAY.isdisjoint(lemmas)):
        return False
    if at in draft.skips or not draft.is_plain_noun(at) or not word.entry.can_be("NSA"):
        return False
    if any(one.end == at and _is_said_of_another_thing(draft, one, cast) for one in draft.found):
        return True
    placing = {at for start, end, term in draft.terms if term.symbol not in EVERYDAY for at in range(start, end)}
    placing.update(at for at in draft.skips if draft.key(at) in ORDINALS)
    is_someone = "person" in word.entry.classes and at + 1 in draft.skips
    return not (is_someone or _goes_with(draft, at, draft.named | draft.counted | placing))


def stray_nouns(draft: Draft, cast: Cast) -> list[int]:
    """Those that the puzzle has nowhere else, and that go with no value or place: "draws the *line* at tea"."""
    return [at for at, _ in draft.free if _is_stray(draft, at, cast)]


def stray_verbs(draft: Draft, cast: Cast) -> Iterator[int]:
    """Those that stand where other clues have the puzzle's own: "*washed* the van", where each drives a vehicle."""
    for one in draft.found:
        at = draft.phrase_start(one.start)
        at -= draft.key(at) in DETERMINERS
        if not (draft.is_verb(at) and draft.is_free(at)) or is_usual(word := draft.words[at], cast):
            continue
        own_verbs = (lemma for lemma, uses in cast.frames[one.value.category].items() if uses > 1)
        if not (_DOING_VERBS.isdisjoint(word.entry.lemmas) or LINKING_VERBS.isdisjoint(own_verbs)):
            yield at
