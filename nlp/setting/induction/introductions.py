"""Single values that the story lets fall: "(one was a thimble)", "Ann and three friends", "including Mr Lee"."""

from collections.abc import Iterator

from cluework.nlp.english.closed_class import ARTICLES, FUNCTION_WORDS, TITLES
from cluework.nlp.english.lexicon import first_name_gender
from cluework.nlp.setting.scene import counts_company
from cluework.nlp.text.sentences import Sentence


def introductions(sentence: Sentence) -> Iterator[Sentence]:
    """The noun phrase of each, as a sentence of its own."""
    words, keys = sentence.words, sentence.keys
    for at, key in enumerate(keys):
        says_one = (
            key in ("is", "was") and "one" in keys[max(0, at - 4) : at] and "each" not in keys[max(0, at - 5) : at]
        )
        if says_one or key == "including":
            start = at + 1 + (keys[at + 1 : at + 2] != [] and keys[at + 1] in ARTICLES | {"named", "called"})
            end = start
            while end < len(keys) and (
                (words[end].wordlike and keys[end] not in FUNCTION_WORDS)
                or keys[end] == "-"
                or (keys[end] == "." and keys[end - 1] in TITLES)
            ):
                end += 1
            if end > start and (start > at + 1 or words[start].capital):
                yield sentence.part(start, end)
    for quantity in sentence.quantities:
        if counts_company(sentence, quantity):
            names = [at for at in range(quantity.start) if words[at].capital and first_name_gender(keys[at])]
            yield from (sentence.part(at, at + 1) for at in names[-1:])
