"""Turn a sentence into the lattice that the chart parses: mentions, logic words and verbs, without the filler."""

from collections.abc import Sequence
from itertools import pairwise

from cluework.nlp.english.closed_class import BE, CARDINALS, PERSON_NOUNS, PREPOSITIONS_OF_ORDER
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.senses import DIMENSION_WORDS
from cluework.nlp.grammar import bearings
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.constructions import PHRASES, TERMINALS
from cluework.nlp.grammar.constructions.occasions import Occasions
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.grammar.homonyms import is_a_pursuit
from cluework.nlp.grammar.logic_words import find_logic, logic_of, respelt
from cluework.nlp.grammar.shapes.words import shape_terms
from cluework.nlp.grammar.terminals.logic import add_terms
from cluework.nlp.grammar.terminals.nouns import add_mentions, add_nouns
from cluework.nlp.grammar.terminals.numbers import add_quantities
from cluework.nlp.grammar.terminals.ordinals import is_counted
from cluework.nlp.grammar.terminals.pronouns import add_pronouns
from cluework.nlp.grammar.terminals.verbs import add_verbs
from cluework.nlp.parsing.chart import Lattice
from cluework.nlp.setting.mentions.index import Found, places_of
from cluework.nlp.text.logic import Located
from cluework.nlp.text.quantities import WEEKDAYS
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import UNKNOWN, Word, key_at, key_of
from cluework.nlp.text.verbs import find_verbs

_STACKED = DIMENSION_WORDS["floor"] | vocabulary("stack pile tower shelf top bottom bunk rung layer drawer vertical")
_NO_ORDINALS = {("first", "time"), ("first", "name")}
_VIEWPOINTS = {("as", "you"), ("as", "seen"), ("as", "viewed"), ("when", "viewed"), ("when", "facing")}


def build_lattice(
    sentence: Sentence, found: Sequence[Found], cast: Cast, asked: range = range(0), phrases: Sequence[Located] = ()
) -> tuple[Lattice, Draft]:
    """`asked` covers the words of a question that stand for its answer. `phrases` are terms already found."""
    words = sentence.words if {"as", "when"}.isdisjoint(sentence.keys) else _without_viewpoint(sentence.words, found)
    masked = cast.label_places(sentence.words)
    if "first" in sentence.keys:
        masked |= {at for at, pair in enumerate(pairwise(sentence.keys)) if pair in _NO_ORDINALS}
    if found and sentence.keys[0] == "a" and len(words) > 2 and words[1].key in PERSON_NOUNS:
        found = [one for one in found if one.end > 1]  # "A boy" is not of grade A.
    words = respelt(words, found)
    keys = set(map(key_of, words))
    phrases = [*phrases, *[one for find in PHRASES.due(keys) for one in find(words, found, cast)]]
    occasions = Occasions(words, cast.setting) if cast.setting.contests else None
    phrases = occasions.among(phrases) if occasions else phrases
    for start, end, _ in phrases:
        masked.update(range(start, end))
    if masked:
        found = [one for one in found if one.start not in masked or one.end - 1 not in masked]
    masked |= set(asked)
    quantities = [one for one in sentence.quantities if one.start not in masked and one.end <= len(words)]
    spans = [one[:2] for one in found] + [(one.start, one.end) for one in quantities if not one.vague]
    taken = masked.union(*[range(start, end) for start, end in spans if end > start + 1])
    named = places_of(found)
    phrases += shape_terms(words, taken, cast.setting) if cast.setting.is_shaped else ()
    claimed = taken.union(*[range(one.start, one.end) for one in phrases]) if phrases else taken
    unclaimed = logic_of(sentence, claimed) if words is sentence.words else find_logic(words, claimed)
    terms = [_doubted(one, words, named) for one in unclaimed if not _is_plain_word(one, words, named, cast)]
    if phrases:
        terms = sorted([*phrases, *terms], key=lambda one: one.start)
    logical = {at for start, end, term in terms if term.symbol for at in range(start, end)}
    counted = {one.end for one in quantities if one.number > 1 and is_counted(one.noun, cast)}
    draft = Draft(words, find_verbs(words, (named | taken | counted) - logical), found, terms, asked)
    draft.occasions = occasions.cues if occasions else {}
    amounts = add_quantities(draft, quantities, cast)
    add_terms(draft, cast)
    add_mentions(draft, [one for one in found if one.start not in amounts], cast)
    for add_terminals in TERMINALS.due(keys):
        add_terminals(draft, cast)
    add_nouns(draft, cast)
    add_pronouns(draft, cast)
    add_verbs(draft, cast)
    return draft.lattice(), draft


def _without_viewpoint(words: Sequence[Word], found: Sequence[Found]) -> Sequence[Word]:
    """ "... as you face the houses" is how left and right are taken anyway."""
    after_values = max((one.end for one in found), default=len(words))
    starts = (at for at in range(after_values, len(words) - 1) if (words[at].key, words[at + 1].key) in _VIEWPOINTS)
    start = next(starts, len(words))
    return words if any(word.key in ("behind", "back", "inside") for word in words[start:]) else words[:start]


def _doubted(found: Located, words: Sequence[Word], named: set[int]) -> Located:
    """One who "follows the Hawks" may come after them or be their fan."""
    start, end, _ = found
    if words[start].key not in ("follows", "follow") or key_at(words, end) != "the" or end + 1 not in named:
        return found
    return Located(start, end, UNKNOWN) if words[end + 1].entry.can_be("S") else found


def _is_plain_word(found: Located, words: Sequence[Word], named: set[int], cast: Cast) -> bool:
    """Whether what is spelt like a logic word is a name here, or a thing that the story is about."""
    start, end, term = found
    word, after = words[end - 1], key_at(words, end)
    if word.key == "winner":
        of_an_event = after == "of" and not named.isdisjoint((end + 1, end + 2)) and "win" in cast.own_lemmas
        return cast.is_kind(word) or after in ("from", "who") or of_an_event
    if end > start + 1:
        return False
    if start in named:
        return term == UNKNOWN or (bool(start) and word.capital)
    if word.key in ("many", "several", "few"):
        return end in named or end + 1 in named
    if word.key in ("under", "beneath", "underneath"):
        is_bound = after[:1].isdigit() or after in CARDINALS or after in ("$", "£", "€")
        is_of_someone = end in named and words[end].capital and start > 0 and words[start - 1].key in BE
        return not (is_bound or is_of_someone) and not _STACKED & (cast.setting.story_cues | cast.cues)
    if word.key == "every" and after in WEEKDAYS:
        return True
    if term.symbol == "Direction" and end in named and len(cast.setting.listings) > 1 and is_a_pursuit(words, start):
        is_told = any(pair in (("follow", "a"), ("follows", "a")) for pair in pairwise(cast.setting.story_words))
        return is_told or bearings.is_sideways(cast.setting)
    if term.symbol == "Direction":
        return word.entry.can_be("NS") and cast.is_kind(word) and word.key not in PREPOSITIONS_OF_ORDER
    return term == UNKNOWN and ("n" in word.entry.tags or word.key in cast.cues) and cast.is_everyday(word)
