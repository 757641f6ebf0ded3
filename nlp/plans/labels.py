"""Set aside what belongs to the page and not to the puzzle: a title, "Exercise 2.4", "(5 marks)"."""

from collections.abc import Iterator, Sequence

from cluework.nlp.english.closed_class import AUXILIARIES, FUNCTION_WORDS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.plans.steps import Step
from cluework.nlp.text.sentences import Sentence

_NUMBERED = vocabulary("puzzle problem exercise question riddle challenge task teaser worksheet chapter level")
_RULING, _LONGEST_TITLE = vocabulary(": no not never cannot only"), 8
_BEFORE_NUMBER = vocabulary("# no number .")
_AFTER_NUMBER = vocabulary(": . - – — ( )") | {""}


def without_labels(sentences: Sequence[Sentence], cut: Sequence[list[Step]]) -> Iterator[list[Step]]:
    credits = [list(_credits(sentence.keys)) for sentence in sentences]
    # Marks that are spoken of anywhere else are money.
    are_money = sum(sentence.keys.count("marks") for sentence in sentences) > sum(map(len, credits))
    for sentence, steps, places in zip(sentences, cut, credits, strict=True):
        words = sentence.words[: _heading_length(sentence.keys)]
        words += [word for at in places if not are_money for word in sentence.words[at : at + 4]]
        words += sentence.words if sentence is sentences[0] and _is_title(sentences) else []
        starts = {word.start for word in words}
        yield [step for step in steps if step.words[0].start not in starts] or [Step(sentence.words)]


def _is_title(sentences: Sequence[Sentence]) -> bool:
    """Whether the text opens with a few capitalised words that stand apart and lay nothing down."""
    words = sentences[0].words
    apart = len(sentences) > 1 and sentences[1].block != sentences[0].block and words[-1].wordlike
    capitalised = all(word.capital or word.key in FUNCTION_WORDS or not word.key.isalpha() for word in words)
    plain = not any(word.key in AUXILIARIES or word.key in _RULING for word in words)
    return apart and capitalised and plain and len(words) <= _LONGEST_TITLE


def _heading_length(keys: Sequence[str]) -> int:
    if keys[0] not in _NUMBERED:
        return 0
    keys = [*keys, "", ""]
    number = next(at for at in range(1, len(keys)) if keys[at] not in _BEFORE_NUMBER)
    return number + 1 if keys[number][:1].isdecimal() and keys[number + 1] in _AFTER_NUMBER else 0


def _credits(keys: Sequence[str]) -> Iterator[int]:
    for at in range(len(keys) - 3):
        opener, number, noun, closer = keys[at : at + 4]
        if opener + closer in ("()", "[]") and number.isdecimal() and noun == "marks":
            yield at
