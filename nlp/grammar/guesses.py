"""Find the words that a clue's reading rests on without knowing them: "is *scared* of the fish", "*boycotts* tea".

A word is known if it is small, a plain verb of having or doing, or one that this puzzle uses elsewhere.
"""

from collections.abc import Iterator, Sequence

from cluework.nlp.english import taxonomy
from cluework.nlp.english.closed_class import (
    AGENT_NOUNS,
    AUXILIARIES,
    BE,
    CARDINALS,
    FUNCTION_WORDS,
    HAVE,
    NEGATORS,
    ORDINALS,
    PERSON_NOUNS,
    POSSESSIVES,
    PREPOSITIONS,
    SLOT_NOUNS,
    TITLES,
)
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.linking import (
    LIKING_VERBS,
    LINKING_COMPLEMENTS,
    LINKING_PHRASALS,
    LINKING_VERBS,
    PLAIN_ADVERBS,
)
from cluework.nlp.english.open_class import NEGATIVE_VERBS
from cluework.nlp.english.senses import DIMENSION_WORDS, SENSES
from cluework.nlp.english.units import UNITS
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.constructions.links import Link, is_plain
from cluework.nlp.grammar.constructions.story import stretches
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.grammar.meanings import Lacks
from cluework.nlp.grammar.terminals.verbs import main_verb
from cluework.nlp.parsing.chart import Edge
from cluework.nlp.setting.mentions.index import Found
from cluework.nlp.text.tokens import Word
from cluework.solver.puzzle import Guess

_PARTICLES = vocabulary("off out up down away against")
_HARMLESS = (
    PERSON_NOUNS
    | AGENT_NOUNS
    | SLOT_NOUNS
    | TITLES
    | LINKING_COMPLEMENTS
    | PLAIN_ADVERBS
    | frozenset(SENSES).union(*DIMENSION_WORDS.values())
    | vocabulary("name kind type sort thing item favourite favorite own new old same certain single whole way time")
)
_NO_THINGS = vocabulary("feeling state cognition motive attribute person quantity relation body")
_DEGREES = vocabulary("long often always much well enough")
_SMALL = FUNCTION_WORDS - _PARTICLES - {"over"} | {".", ","}
_SETS_ON_A_SCALE = vocabulary("at in on")


def _is_known(draft: Draft, at: int, cast: Cast) -> bool:
    word = draft.words[at]
    lemmas = word.entry.lemmas
    if word.key == "over":
        return draft.key(at + 1)[:1].isalnum() or draft.key(at - 1) != "left"
    if word.key in _PARTICLES:
        return word.key in cast.repeated or at in draft.skips or _is_idle_particle(draft, at)
    if (
        not word.key.isalpha()
        or word.key in FUNCTION_WORDS
        or (at in draft.skips and (not draft.is_verb(at) or word.entry.lemmas[0] in NEGATIVE_VERBS))
    ):
        return True
    is_verbal = draft.is_verb(at) or word.entry.can_be("PG")
    if is_verbal and not (LINKING_VERBS.isdisjoint(lemmas) and LIKING_VERBS.isdisjoint(lemmas)):
        return True
    usual = _HARMLESS, UNITS, CARDINALS, cast.cues, cast.row_nouns, cast.setting.story_cues, cast.repeated
    return any(lemma in words for lemma in lemmas for words in usual)


def _is_idle_particle(draft: Draft, at: int) -> bool:
    """As in "turned up in Rome", and in "higher up", where it belongs to no verb."""
    verb = next((draft.words[before] for before in reversed(range(at)) if draft.is_verb(before)), None)
    is_phrasal = verb is not None and any((lemma, draft.key(at)) in LINKING_PHRASALS for lemma in verb.entry.lemmas)
    return is_phrasal or at - 1 in draft.logical or draft.key(at - 1) in ORDINALS.keys() | {"one"}


def _predicates(edge: Edge) -> Iterator[Edge]:
    """Those that the clue asserts, and not those that only say who is meant."""
    if edge.symbol == "Predicate" and edge.children[0].symbol in ("Verb", "denies", "not"):
        yield edge
    elif edge.symbol != "Relative":
        for child in edge.children:
            yield from _predicates(child)


def _in_descriptions(edge: Edge, draft: Draft) -> set[int]:
    """The places of the words that say who is meant, and of those that were passed over."""
    inner = edge.walk()
    places = {at for stretch in stretches(inner, draft) for at in stretch}
    for one in inner:
        if one.symbol == "Relative":
            opened = draft.phrase_start(draft.steps[one.start - 1])
            places.update(range(opened, _word_after(one, draft)))
    return places


def _word_after(edge: Edge, draft: Draft) -> int:
    return draft.steps[edge.end] if edge.end < len(draft.steps) else len(draft.words)


def _is_noun(word: Word) -> bool:
    return word.entry.can_be("NS") and not word.entry.can_be("ar")


def _only_describes(draft: Draft, at: int) -> bool:
    """A noun for a thing changes no link, as "aversion" does; nor do the words of "the hideous orange hat"."""
    if draft.is_verb(at):
        return False
    if draft.key(draft.phrase_start(at)) == "the":
        return True
    noun = taxonomy.noun(draft.key(at)) if _is_noun(draft.words[at]) else None
    return noun is not None and noun.field not in _NO_THINGS


def _beside_the_denial(draft: Draft, places: range, objects: Sequence[Found], cast: Cast) -> Iterator[int]:
    """ "Never walks her dog" and "did not enjoy Paris" deny the verb, and leave the dog and Paris."""
    owns = any(draft.key(draft.phrase_start(one.start)) in POSSESSIVES for one in objects[:1])
    if any(draft.words[at].entry.lemmas[0] in NEGATIVE_VERBS for at in places):
        return
    for at in places:
        lemmas = draft.words[at].entry.lemmas
        is_own = any(lemma in cast.cues or lemma in cast.repeated for lemma in lemmas)
        is_doubtful = owns or (not LIKING_VERBS.isdisjoint(lemmas) and not _is_about_liking(cast))
        if draft.is_verb(at) and draft.key(at) not in AUXILIARIES and not is_own and is_doubtful:
            yield at
        elif draft.key(at) in _DEGREES and draft.is_free(at) and objects and draft.is_verb(at - 1):
            yield at  # "did not stay long in Paris"


def _is_about_liking(cast: Cast) -> bool:
    is_told = not LIKING_VERBS.isdisjoint(cast.setting.story_cues | cast.repeated)
    return is_told or not {"favourite", "favorite"}.isdisjoint(cast.setting.story_keys)


def unknown_words(whole: Edge, draft: Draft, cast: Cast) -> list[int]:
    """The places, outside any description, of the words that the reading takes no account of and that may matter."""
    unknown = [at for at, word in draft.free if word.key not in _SMALL and not _is_known(draft, at, cast)]
    unknown = [at for at in unknown if not _only_describes(draft, at)]
    described = _in_descriptions(whole, draft) if unknown else set()
    return [at for at in unknown if at not in described]


def guesses(whole: Edge, draft: Draft, unknown: Sequence[int], used: Sequence[Found], cast: Cast) -> Iterator[Guess]:
    """At most one for each predicate."""
    if not unknown and NEGATORS.isdisjoint([word.key for word in draft.words]):
        return
    for predicate in _predicates(whole):
        start, end = draft.steps[predicate.start], _word_after(predicate, draft)
        while start and start - 1 in unknown and draft.words[start - 1].entry.can_be("R"):
            start -= 1  # "supposedly drinks"
        objects = [one for one in used if start <= one.start < end]
        doubted = [at for at in unknown if start <= at < end]
        if isinstance(said := predicate.meaning, Lacks):
            described = _in_descriptions(predicate, draft)
            doubted = [at for at in _beside_the_denial(draft, range(start, end), objects, cast) if at not in described]
        elif not is_plain(said) or getattr(said, "link", None) is Link.KIN:
            continue  # Whatever is done before Bo does it is done before Bo.
        elif objects and _sets_on_a_scale(draft, objects[0], cast):
            doubted = [at for at in doubted if at > objects[0].start]
        if doubted:
            nearest = next((one for one in objects if one.start > doubted[0]), objects[-1] if objects else None)
            governs = _governs(draft, doubted[0], predicate, nearest, cast)
            yield Guess(draft.words[doubted[0]].text, nearest and nearest.value, governs)


def _sets_on_a_scale(draft: Draft, value: Found, cast: Cast) -> bool:
    """Whatever is done at nine is at nine."""
    scale = cast.setting.by_name[value.value.category].scale
    return scale is not None and scale.dimension == "time" and draft.key(value.start - 1) in _SETS_ON_A_SCALE


def _governs(draft: Draft, at: int, predicate: Edge, value: Found | None, cast: Cast) -> bool:
    """Whether the word is what links the value to the subject: the verb itself, or "scared" in "is scared of"."""
    if (
        value is None
        or value.start < at
        or not all(later not in draft.logical or draft.key(later) == "not" for later in range(at, value.start))
    ):
        return False
    between = [draft.key(later) for later in range(at + 1, value.start)]
    verb = main_verb(draft, draft.steps[predicate.start])
    is_complement = draft.key(verb) in BE | HAVE and bool(PREPOSITIONS.intersection(between))
    is_unknown_verb = at == verb and not _is_known(draft, at, cast)
    return is_unknown_verb or draft.key(at) in _PARTICLES or is_complement
