"""Set aside what states no rule: a title, "Exercise 2.4", "(5 marks)", a worked example."""

from collections.abc import Iterator, Sequence

from cluework.nlp.english.closed_class import AUXILIARIES, FUNCTION_WORDS, NEGATORS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.plans.chunks import Chunk, having, keys_of
from cluework.nlp.text.sentences import Sentence

_NUMBERED = vocabulary("puzzle problem exercise question riddle challenge task teaser worksheet chapter level")
_RULING, _LONGEST_TITLE = NEGATORS | {":", "only"}, 8
_BEFORE_NUMBER, _AFTER_NUMBER = vocabulary("# no number ."), vocabulary(": . - – — ( )") | {""}
_FOLLOW_ON = vocabulary("if then next that this after afterwards now so")
_FIGURES = "Sum Total Count Label Pair Measure Share"  # an example without figures may well state a rule


def without_asides(sentences: Sequence[Sentence], chunked: Sequence[list[Chunk]]) -> Iterator[list[Chunk]]:
    """Each sentence's chunks, less its labels and examples."""
    open_in: int | None = None  # the paragraph of an example that may go on
    for sentence, chunks in zip(sentences, _without_labels(sentences, chunked), strict=True):
        keys = sentence.keys
        goes_on = open_in == sentence.block and keys[0] in _FOLLOW_ON and not sentence.asks
        openings = (at for at in range(len(chunks)) if _opens_example(chunks, at))
        start, open_in = 0 if goes_on and not having(chunks, "not must most only") else next(openings, None), None
        if start is not None:
            bracketed = start > 0 and chunks[start - 1].key == "("
            end = next((at for at in range(start, len(chunks)) if bracketed and chunks[at].key == ")"), len(chunks))
            if having(chunks[start:end], _FIGURES):
                chunks, open_in = chunks[:start] + chunks[end:], None if bracketed else sentence.block
        yield chunks


def _opens_example(chunks: Sequence[Chunk], at: int) -> bool:
    keys = [chunk.key for chunk in chunks[at : at + 3]]
    if keys[:2] in (["for", "example"], ["for", "instance"], ["example", ":"], ["to", "illustrate"]):
        return True
    if keys[0] in ("if", "suppose") and keys[2:] in (["and"], ["then"]):  # "if Ida and Max cross, ..."
        return "Who" in chunks[at + 1] and not having(chunks, "must hold break harm") and "?" not in keys_of(chunks)
    return keys[0] == "eg" or keys == ["as", "an", "example"]


def _without_labels(sentences: Sequence[Sentence], chunked: Sequence[list[Chunk]]) -> Iterator[list[Chunk]]:
    credits = [list(_credits(sentence.keys)) for sentence in sentences]
    # Marks that are spoken of anywhere else are money.
    are_money = sum(sentence.keys.count("marks") for sentence in sentences) > sum(map(len, credits))
    for sentence, chunks, places in zip(sentences, chunked, credits, strict=True):
        words = sentence.words[: _heading_length(sentence.keys)]
        words += [word for at in places if not are_money for word in sentence.words[at : at + 4]]
        words += sentence.words if sentence is sentences[0] and _is_title(sentences) else []
        starts = {word.start for word in words}
        yield [chunk for chunk in chunks if chunk.words[0].start not in starts]


def _is_title(sentences: Sequence[Sentence]) -> bool:
    """Whether the text opens with a few capitalised words that stand apart and lay nothing down."""
    words = sentences[0].words
    apart = len(sentences) > 1 and sentences[1].block != sentences[0].block and words[-1].wordlike
    capitalised = all(word.capital or word.key in FUNCTION_WORDS or not word.key.isalpha() for word in words)
    return apart and capitalised and len(words) <= _LONGEST_TITLE and not (AUXILIARIES | _RULING) & {*sentences[0].keys}


def _heading_length(keys: Sequence[str]) -> int:
    keys = [*keys, "", ""]
    number = next(at for at in range(1, len(keys)) if keys[at] not in _BEFORE_NUMBER)
    is_heading = keys[0] in _NUMBERED and keys[number][:1].isdecimal() and keys[number + 1] in _AFTER_NUMBER
    return number + 1 if is_heading else 0


def _credits(keys: Sequence[str]) -> Iterator[int]:
    for at in range(len(keys) - 3):
        if keys[at] + keys[at + 3] in ("()", "[]") and keys[at + 1].isdecimal() and keys[at + 2] == "marks":
            yield at
