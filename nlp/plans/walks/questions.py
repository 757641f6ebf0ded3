"""Questions about steps: "Which way do you go first?", "How many blocks east?", "What is held after the last?"."""

from collections.abc import Sequence

from cluework.nlp.english.closed_class import SUBJECT_PRONOUNS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.plans.chunks import Chunk
from cluework.nlp.plans.discourse import Discourse
from cluework.nlp.plans.questions import nth, overall_question, says_only, step_numbers
from cluework.nlp.text.words import has_a
from cluework.solver.plans.questions import AtStride, MoveCount, WalkQuery

_STEPS = vocabulary("block step move")
_WORDS = (_STEPS | SUBJECT_PRONOUNS).union(vocabulary("what which how many much take go walk head travel"))
_UNITS = _STEPS | vocabulary("long short far length street")


def step_question(chunks: Sequence[Chunk]) -> tuple[WalkQuery, str] | None:
    """The query and how it was understood; None unless every word is one of those that ask about steps."""
    ways = [str(chunk.senses["Dir"]) for chunk in chunks if "Dir" in chunk]
    words = [word for chunk in chunks if "Dir" not in chunk and "walker" not in chunk for word in chunk.words]
    words = words[1:] if words and words[0].key in ("and", "so") else words
    keys, numbers = [word.key for word in words], step_numbers(words)
    if keys[:1] == ["how"] and len(ways) == 1 and not numbers and says_only(words, _WORDS | {"time", "often"}):
        is_count = has_a(words[1:3], _STEPS | {"time", "often"})
        return (MoveCount(ways[0]), f"How many blocks are walked {ways[0]}?") if is_count else None
    if ways or len(numbers) != 1:
        return None
    if keys[:1] == ["how"] and "after" in keys and not has_a(words[2:3], _STEPS):
        money = {word.key for chunk in chunks if "money" in chunk for word in chunk.words}
        fits = says_only(words, _WORDS | money | {"after", "hold"})
        return (AtStride(numbers[0], "amount"), f"What is held after the {nth(numbers[0])} block?") if fits else None
    asks_way = has_a(words[:3], {"way", "direction"}) or (has_a(words, {"move", "step"}) and "what" in keys[:1])
    if asks_way and not {"what", "which"}.isdisjoint(keys[:2]) and says_only(words, _WORDS | {"direction"}):
        return AtStride(numbers[0], "move"), f"Which way does the {nth(numbers[0])} block go?"
    return None


def read_questions(discourse: Discourse) -> None:
    for parsed in discourse:
        if question := step_question(parsed.asking):
            discourse.ask(parsed, question)
        elif overall := overall_question(parsed, _UNITS):
            discourse.ask(parsed, (overall, overall.value))
