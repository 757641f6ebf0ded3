"""What speaks for and against a span's naming a value: its words, its neighbours, and how the text uses them."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from cluework.nlp.english.closed_class import (
    AGENT_NOUNS,
    AUXILIARIES,
    CONJUNCTIONS,
    PERSON_NOUNS,
    QUESTION_WORDS,
    RELATIVES,
    SLOT_NOUNS,
    TITLES,
)
from cluework.nlp.english.lexicon import entry, first_name_gender, lands, name_leaning, named_by, vocabulary
from cluework.nlp.english.open_class import KIN_NOUNS
from cluework.nlp.english.saying import CULPRITS
from cluework.nlp.english.taxonomy import Noun, information, noun
from cluework.nlp.setting.induction.spans import Span
from cluework.nlp.setting.induction.tagging import NAME, NOMINAL
from cluework.nlp.setting.induction.usage import Usage, governor_of, is_full_name, measure_of, noun_of, usual_kinds
from cluework.nlp.setting.naming import CATEGORY_NOUNS
from cluework.nlp.setting.roles import Role
from cluework.nlp.text.quantities import Quantity
from cluework.nlp.text.tokens import Word
from cluework.nlp.weights import band, holding

_GENERAL_NOUNS = {
    "title": TITLES,
    "category noun": CATEGORY_NOUNS,
    "person noun": PERSON_NOUNS,
    "agent noun": AGENT_NOUNS,
    "kin noun": KIN_NOUNS,
    "slot noun": SLOT_NOUNS,
    "culprit": CULPRITS,
}
_OPEN_CLAUSES = CONJUNCTIONS | RELATIVES | vocabulary(", ; : ( ) since whoever to")
_HOLDERS = PERSON_NOUNS | vocabulary("one someone somebody")
_DESCRIBING = RELATIVES | vocabulary("with in from wearing")


def _closest_kind(thing: Noun, counts: Counter[int], least: int) -> int:
    """How narrow the narrowest kind is that it shares with so many."""
    return band(max((information(k) for k in usual_kinds(thing) if counts[k] >= least), default=0), 1.5, 3, 4.5, 6)


def name_sort(word: Word) -> str:
    """What the word is known as, out of any text."""
    uses, is_common = named_by(word.key), word.entry.known and not word.entry.classes & {"town", "country"}
    if first_name_gender(word.key):
        return "first name" + " or surname" * ("s" in uses) + " or place" * ("p" in uses) + " or word" * is_common
    return f"{'word' if is_common else 'no word'} {uses}"


def _general(lemma: str) -> str:
    return next((name for name, nouns in _GENERAL_NOUNS.items() if lemma in nouns), "")


def _of_context(span: Span, usage: Usage) -> Iterator[str]:
    tagged, case, frame = span.tagged, span.case, span.frame
    earlier, before = tagged.tag(span.start - 2), tagged.tag(span.start - 1)
    after, later = tagged.tag(span.end), tagged.tag(span.end + 1)
    role = tagged.role.value
    yield from (f"after {before}", f"before {after}", f"{case} after {before}", f"{case} before {after}")
    yield from (f"after {earlier} {before}", f"before {after} {later}", f"between {before} {after}")
    yield from (f"{case} in {role}", f"in {role} item" if tagged.sentence.in_list else f"in {role} prose")
    yield f"{case} frame {frame.determiner}/{frame.preposition}"
    yield f"{case} object of {frame.verb}"
    if role != "clue":
        opening = tagged.sentence.keys[max(0, span.start - 6) : span.start]
        yield f"{case} in {role}, introduced {span.is_introduced}"
        yield from (f"story after {before}", f"story before {after}")
        yield from (f"{role} {case} since {key}" for key in ("one", "(", "each", "different", ":") if key in opening)
        if len(usage.objects.get(governor_of(span) or "-", ())) > 1:
            yield f"object of a verb of the clues in {role}"
        if "each" in tagged.sentence.keys[: span.start]:
            yield f"{case} of each row, after {before}"
        yield from (f"{role} asked by {key}" for key in sorted(QUESTION_WORDS.intersection(opening[-4:])))
        yield f"{role} of {band(len(tagged.words), 5, 9, 14)} length, ends {tagged.sentence.keys[-1] in '.?'}"
    conditions = {
        "cuts a word that holds together": span.is_cut,
        f"{case} {'item' if span.is_item else 'part of item'} in {role}": span.series is not None,
        f"{case} holds logic": not tagged.logical.isdisjoint(range(span.start, span.end)),
        "noun that the story counts": span.keys[-1] in usage.counted and not span.quantity and len(span.keys) == 1,
        "in a heading": span.words[-1] in usage.headings,
        f"{case} noun of a heading": span.keys[-1] in usage.headings.nouns,
        f"{case} beside a word of a heading": usage.heading_beside(span),
        f"{case} where {usage.wanted} categories are wanted": usage.wanted is not None,
    }
    yield from holding(conditions)


def _of_clause(span: Span, usage: Usage) -> Iterator[str]:
    """Where it stands in its sentence, and what else does."""
    tagged, case, verb = span.tagged, span.case, span.frame.verb
    keys, role = tagged.sentence.keys, tagged.role.value
    yield f"{case} in {role} with {usage.lists}"
    opener = next((at for at in range(span.start - 1, -1, -1) if keys[at] in _OPEN_CLAUSES), -1)
    yield f"{case} in a clause after {tagged.key(opener)}"
    run, _ = tagged.run(span.start, span.end)
    if any(keys[at] in _HOLDERS and keys[at + 1] in _DESCRIBING for at in range(max(0, run - 6), run)):
        yield f"{case} describes someone in {role}"
    if verb and verb not in AUXILIARIES:
        yield f"{case} in {role}, verb of the story {verb in usage.story}, of the listed {verb in usage.listed_verbs}"
    if role == "clue":
        rest = [*tagged.tags[:run], *tagged.tags[span.end :]]
        names = sum(tag == NAME != following for tag, following in pairwise([*rest, ""]))
        nouns = sum(tag in NOMINAL and following not in NOMINAL for tag, following in pairwise([*rest, ""])) - names
        yield f"{case} beside {min(3, tagged.listed + names)} names and {min(3, nouns)} nouns"
        if not tagged.sentence.in_list:
            yield f"{case} in a clue as like story as {usage.like_story(tagged)}"
        yield f"{case} in a clue of length {band(len(keys), 6, 10, 16, 24)}"
        terms = [(at, term.symbol) for at, word in enumerate(tagged.words) if (term := word.term) and term.symbol]
        yield f"term before {next((symbol for at, symbol in reversed(terms) if at < span.start), '')}"
        yield f"term after {next((symbol for at, symbol in terms if at >= span.end), '')}"


def _of_quantity(span: Span, quantity: Quantity, usage: Usage) -> Iterator[str]:
    tagged, measure = span.tagged, measure_of(quantity)
    size = band(float(quantity.total), 2, 3, 7, 13, 1500, 2100)
    spelling = "spelt" if span.words[0].key.isalpha() else "figures"
    yield from (measure, f"{measure} of size {size}", f"{spelling} of size {size}", f"{measure} vague {quantity.vague}")
    yield f"{measure} with {min(4, len(usage.measures[measure + span.head]))} alike"
    yield from (f"{measure} after {tagged.tag(span.start - 1)}", f"number before word {tagged.key(span.end)}")
    yield f"regularity {usage.regularity}: number in {tagged.role.value}, modified {bool(span.modifier)}"
    yield f"number after general {_general(span.modifier)}"
    following = tagged.words[span.end : span.end + 3]
    if any(word.entry.can_be("C") or word.key in ("than", "before", "after", "apart") for word in following):
        yield "number of a comparison"


def _of_noun(found: Noun, case: str, usage: Usage) -> Iterator[str]:
    """What WordNet knows of it, and of its likeness to the text's other words."""
    yield from (f"{case} field {found.field}", f"{case} commonness {band(found.uses, 1, 5, 20, 60, 150)}")
    yield f"{case} is a kind of {band(max(usage.instances[sense] for sense in found.senses[:2]), 2, 3, 5)} words"
    yield f"{case} narrowness {band(information(found.senses[0]), 6, 7.5, 9, 10.5)}"
    yield from (f"{case} like {n} others {_closest_kind(found, usage.instances, n + 1)}" for n in (1, 2))
    yield f"{case} like the listed {_closest_kind(found, usage.listed_kinds, 2)}"
    kinds = found.kinds.keys() - found.senses
    conditions = {
        f"{case} of a kind in the story": not usage.kind_senses.isdisjoint(kinds),
        f"{case} of the kind of a heading": not usage.heading_senses.isdisjoint(kinds),
        "kind of the listed": any(usage.listed_kinds[sense] for sense in found.senses),
    }
    yield from holding(conditions)


def _of_words(span: Span, usage: Usage) -> Iterator[str]:
    tagged, case, first, last = span.tagged, span.case, span.words[0], span.words[-1]
    tags, length = tagged.tags[span.start : span.end], min(3, len(span.keys))
    yield from (
        f"{case} {length} long",
        "tags " + " ".join(tags[:4]),
        f"{case} {tags[-1]} before {tagged.tag(span.end)}",
    )
    yield from (f"{case} ends in form {last.entry.tags}", f"{length} long {case} ends in {_general(span.keys[-1])}")
    yield (
        f"{case} opens with form {first.entry.tags}"
        if length > 1
        else f"{case} {tags[0]} after {tagged.tag(span.start - 1)}"
    )
    yield f"{'word' if length == 1 else 'ends in word'} {span.keys[-1]}"
    yield from (f"class {name}" for name in sorted(last.entry.classes))
    is_first_name, role = first_name_gender(first.key), tagged.role.value
    conditions = {
        f"opens with word {first.key}": length > 1,
        f"{case} opens with {_general(first.key)}": length > 1,
        f"{case} first name {length} long in {role}, dictionary word {first.entry.known}": is_first_name,
        f"full name, names part {usage.parts_names}": is_full_name(span),
        f"{case} first name, people listed {usage.lists_people}": is_first_name and case != "lower",
        f"titled in {role}": length > 1 and first.key in tagged.titles and case == "proper",
        f"{case} land": lands(" ".join(span.keys)),
        f"opens with colour {length} long": "colour" in first.entry.classes,
        f"{case} written as one word": length > 1 and not any(word.spaced for word in span.words[1:]),
        "compound": length > 1 and entry(" ".join(span.keys)).known,
        f"{case} shares a word with the listed": any(word.key in usage.listed_keys for word in span.words),
    }
    yield from holding(conditions)
    if found := noun_of(span.words):
        yield from _of_noun(found, case, usage)
    if case != "lower":
        yield f"{case} {min(2, length)} long opens with {name_sort(first)}"
        yield f"{case} {min(2, length)} long in {role} leans {name_leaning(last.key)}"


def _of_neighbours(span: Span, usage: Usage) -> Iterator[str]:
    """Whether the nouns beside it belong to the value, or only say what kind of value it is."""
    case, tagged = span.case, span.tagged
    for side, other, at, beside, own in (
        ("head", span.head, span.end, usage.modifiers, usage.heads),
        ("modifier", span.modifier, span.start - 1, usage.heads, usage.modifiers),
    ):
        if not other:
            continue
        pair = (span.keys[-1], other) if side == "head" else (other, span.keys[0])
        if tagged.tag(at) == NAME and first_name_gender(pair[0]):
            yield f"half of a full name beside its {side}, names part {usage.parts_names}"
            if usage.parts_names:
                continue
        yield from (f"{side} {_general(other)}", f"{side} word {other}", f"{side} is kind {other in usage.kinds}")
        yield f"{case} {side} {tagged.tag(at)} shared by {usage.variety(beside, other)}"
        yield f"regularity {usage.regularity}: {case} {side} shared by {usage.variety(beside, other)}"
        yield f"{case} {side} {tagged.tag(at)}, also without {len(own[span.keys]) > 1}"
        if entry(" ".join(pair)).known:
            yield f"compound with {side}"
        if found := noun(other):
            yield f"{side} field {found.field}"


def _of_usage(span: Span, usage: Usage) -> Iterator[str]:
    case, keys, length = span.case, span.keys, min(2, len(span.keys))
    clues, story = len(usage.in_clues.get(keys, ())), len(usage.in_story.get(keys, ()))
    yield f"{case} {length} long in {min(4, clues)} clues and {min(2, story)} others"
    yield f"{case} {length} long ends in kind {keys[-1] in usage.kinds}, cue {keys[-1] in usage.cues}"
    yield f"{case} {length} long ends in head of {usage.variety(usage.modifiers, keys[-1])}"
    yield f"{case} {length} long opens with modifier of {usage.variety(usage.heads, keys[0])}"
    yield f"narrowed in {min(3, usage.narrowed[keys])} of {min(4, clues)} clues"
    if span.tagged.role is not Role.STORY:
        is_whole = span.tagged.run(span.start, span.end) == (span.start, span.end)
        yield f"regularity {usage.regularity}: {case} {length} long, whole phrase {is_whole}, in story {bool(story)}"
        yield f"regularity {usage.regularity}: {length} long ends in head of {usage.variety(usage.modifiers, keys[-1])}"
    if case != "lower" and any(
        one.role is Role.TASK or "each" in one.sentence.keys for one in usage.in_story.get(keys, ())
    ):
        yield f"named where all rows are spoken of, and in {min(3, clues)} clues"
    if case == "proper" and (others := usage.host_of(span)):
        yield f"host of {others}"
    if usage.comes_before_the_count(span):
        yield f"{case} comes before the rows are counted"
    if governor := governor_of(span):
        fellows = min(3, len(usage.objects.get(governor, set()) - {keys[-1]}))
        yield f"object like {fellows} others, preposition {bool(span.frame.preposition)}, in {span.tagged.role.value}"
    if length > 1:
        alone = [len(usage.in_clues.get(part, ())) > clues for part in (keys[:-1], keys[1:])]
        yield f"{case} also without its end {alone[0]}, without its start {alone[1]}"
        yield f"{case} ends in word of the story {keys[-1:] in usage.in_story}"


def span_features(span: Span, usage: Usage) -> list[str]:
    common = ["span", *_of_context(span, usage), *_of_clause(span, usage)]
    if span.quantity:
        return [*common, *_of_quantity(span, span.quantity, usage)]
    return [*common, *_of_words(span, usage), *_of_neighbours(span, usage), *_of_usage(span, usage)]
