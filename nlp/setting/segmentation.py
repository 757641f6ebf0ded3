"""Part, join and recast sentences where a clue or a question is not the same thing as a sentence."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, takewhile

from cluework.nlp.english.closed_class import QUESTION_WORDS
from cluework.nlp.english.lexicon import first_name_gender, vocabulary
from cluework.nlp.setting.roles import is_instruction
from cluework.nlp.setting.scene import sets_the_scene
from cluework.nlp.text.lines import SECTION_WORDS, Marker
from cluework.nlp.text.quantities import find_quantities
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.verbs import Use, find_verbs

_MOST_STATEMENTS = 9
_LEADING_IN = SECTION_WORDS | vocabulary(
    "following follows these this know known knows remember remembers recall information requirements restrictions"
    " apply told below"
)
_SEVERAL_LABELS = range(2, 30)
_OPENS_A_LABEL = vocabulary("first last favorite favourite hair eye the their")
_TRUTH = vocabulary("true false correct wrong not never either")
_REQUESTS = vocabulary("give name state find determine identify out tell say")
_OPENS_A_REQUEST = vocabulary("what which who where can list put find")
_WHOLE = vocabulary("order arrangement sequence each everyone everybody")
_OF_WHAT_COULD_BE = vocabulary("could must possible many following other")


def _cuts(sentence: Sentence) -> list[int]:
    """The semicolons that part whole clues or whole lists, or a value from the scene: "...; one wears red"."""
    keys = sentence.keys
    if ";" not in keys or "true" in keys or (sentence.marker is Marker.LETTER and "," not in keys and ":" in keys):
        return []
    semicolons = [at for at, key in enumerate(keys) if key == ";"]
    are_lists = keys.count(":") == len(semicolons) + 1
    are_clues = len(semicolons) > 2 and ":" not in keys and len(keys) > 8 * len(semicolons)
    if are_lists or are_clues:
        return semicolons
    return [
        at for at in semicolons[:1] if at and keys[at + 1 : at + 2] == ["one"] and sets_the_scene(sentence.part(0, at))
    ]


def _end_of_lead_in(sentence: Sentence) -> int | None:
    """After the colon of "The rules are as follows: Ann is first"."""
    words, keys = sentence.words, sentence.keys
    at = keys.index(":") + 1 if ":" in keys[1:-1] else 0
    if (
        not at
        or (_LEADING_IN.isdisjoint(keys[max(0, at - 8) : at]) and "following" not in keys[:at])
        or not _TRUTH.isdisjoint(keys[:at])
    ):
        return None
    opening = list(takewhile(lambda word: word.key != ",", words[at:]))
    is_on_next_line = keys[at - 2] == "following" and words[at].breaks and len(opening) > 2
    has_verb = any(use in (Use.FINITE, Use.MAYBE_FINITE) for use in find_verbs(opening)[1:])
    return at if has_verb or is_on_next_line or keys[at - 2] in ("apply", "hold") else None


def _next_label(sentence: Sentence) -> int | None:
    """Where "Last names:" starts in "First names: Al, Bo, Cy Last names: ...", as when a paste lost the line breaks."""
    words, keys = sentence.words, sentence.keys
    colons = [at for at, key in enumerate(keys) if key == ":"]
    if len(colons) < 2 or ";" in keys or keys[colons[0] : colons[1]].count(",") < 2 or "," not in keys[colons[1] :]:
        return None
    item = max(at for at in range(colons[1]) if keys[at] == ",") + 1
    starts = range(item + 1 + (keys[item] == "and"), colons[1])
    after_a_gap = (at for at in starts if words[at].start > words[at - 1].end + 1)
    capitalised = (at for at in starts if words[at].capital and (keys[at] in _OPENS_A_LABEL or at == colons[1] - 1))
    return next(after_a_gap, None) or next(capitalised, None)


def _start_of_aside(sentence: Sentence) -> int | None:
    """Of the clue in "Find out who does what (Kim is the vet)."."""
    keys = sentence.keys
    if ")" not in keys[-2:] or keys.count("(") != 1 or sentence.in_list or not is_instruction(sentence.words):
        return None
    at = keys.index("(")
    inside = sentence.words[at + 1 :]
    return at if first_name_gender(keys[at + 1]) and Use.FINITE in find_verbs(inside)[1:2] else None


def _parted(sentence: Sentence) -> list[Sentence]:
    if at := _end_of_lead_in(sentence) or (sentence.keys.count(":") in _SEVERAL_LABELS and _next_label(sentence)):
        return [sentence.part(0, at), *_parted(sentence.part(at, len(sentence.words)))]
    if at := _start_of_aside(sentence):
        return [sentence.part(0, at), sentence.part(at + 1, sentence.keys.index(")", -2))]
    if not (cuts := _cuts(sentence)):
        return [sentence]
    parts = (sentence.part(start + 1, end) for start, end in pairwise([-1, *cuts, len(sentence.words)]))
    return [part for part in parts if any(word.wordlike for word in part.words)]


def _tallied(lead: Sentence, following: Sequence[Sentence]) -> list[Sentence]:
    """The items under "Exactly one of these is true:", which are one clue with it."""
    if lead.keys[-2:] not in (["true", ":"], ["correct", ":"]) or not lead.quantities or not following:
        return []
    if "all" in lead.keys or "each" in lead.keys:
        return []
    first = following[0]
    items = takewhile(lambda item: item.marker is first.marker and item.block == first.block, following)
    return list(items) if first.in_list and first.marker is not lead.marker else []


def _parts_asked(lead: Sentence, following: Sequence[Sentence]) -> list[Sentence]:
    """The items under "Work out for each girl:", which are one request with it: "1. what she broke", "2. her age"."""
    if lead.keys[-1] != ":" or _REQUESTS.isdisjoint(lead.keys) or not _LEADING_IN.isdisjoint(lead.keys[-3:]):
        return []
    items = list(takewhile(lambda item: item.in_list and item.marker is not lead.marker, following))
    are_parts = all(
        item.keys[0] in QUESTION_WORDS | {"whether", "their", "his", "her"}
        or (item.keys[0] == "if" and at and "or" in item.keys)
        or (item.keys[0] == "the" and not any(find_verbs(item.words)))
        for at, item in enumerate(items)
    )
    return items if are_parts and not (all(item.asks for item in items) and "each" not in lead.keys) else []


def _with_last_clue(closing: Sentence) -> list[Sentence]:
    """ "If Ann came before Bo, what was the order?" states a clue, and then asks for the whole solution."""
    keys = closing.keys
    commas = (
        at for at, key in enumerate(keys[:-2]) if key == "," and _OPENS_A_REQUEST.intersection(keys[at + 1 : at + 3])
    )
    at = max(commas, default=0)
    asks_for_all = _WHOLE.intersection(keys[at:]) and _OF_WHAT_COULD_BE.isdisjoint(keys[at:])
    is_a_clause = any(use in (Use.FINITE, Use.MAYBE_FINITE) for use in find_verbs(closing.words[1:at]))
    if not (is_a_clause and asks_for_all) or {"you", "i", "we", "clues", "each"}.intersection(keys[:at]):
        return _parted(closing)
    return [closing.part(1 + (keys[1] == "that"), at), closing.part(at + 1, len(keys))]


def resegment(sentences: Sequence[Sentence]) -> Iterator[Sentence]:
    done = 0
    for at, sentence in enumerate(sentences):
        if at < done:
            continue
        following = sentences[at + 1 : at + 1 + _MOST_STATEMENTS]
        items = _tallied(sentence, following) or _parts_asked(sentence, following)
        done = at + 1 + len(items)
        words = list(sentence.words)
        for *body, last in (item.words for item in items):
            words += [*body, *([last] if last.wordlike else []), replace(last, key=";")]
        if items:
            yield replace(sentence, words=words, quantities=find_quantities(words))
        elif at == len(sentences) - 1 and sentence.keys[0] in ("if", "given", "knowing", "assuming"):
            yield from _with_last_clue(sentence)
        else:
            yield from _parted(sentence)
