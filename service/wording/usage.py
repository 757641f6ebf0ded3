"""The puzzle's own verbs and nouns, learnt from the words around each mention in its clues.

Only plain verbs of having or doing are taken, so that no word of the text can change what a paraphrase says.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice

from cluework.nlp.english.closed_class import FUNCTION_WORDS, NEGATORS
from cluework.nlp.english.lexicon import entry, vocabulary
from cluework.nlp.english.linking import LIKING_VERBS, LINKING_VERBS
from cluework.service.wording.english import singular
from cluework.service.wording.voices import TITLE, Verb, Voice
from cluework.solver.puzzle import Clue, Mention
from cluework.solver.relations import Compare, Rank
from cluework.solver.shapes import subtracted

_WORD = re.compile(r"[\w'’]+|[^\w\s]")
_SIDE = re.compile(r"\b(left|right) of\b")
_ROW_NOUN = re.compile(r"\bthe ([a-z]+) (who|that|with|from|[a-z]+ed (?:by|in|at))\b")
_PREPOSITIONS = vocabulary("at by for from in of on to with")
_AUXILIARIES = vocabulary("is was will")
_VERBS = (LINKING_VERBS | LIKING_VERBS) - {"be", "do"}
_POSTURES = vocabulary("sit stand lie live stay sleep")
_REACH = 60  # characters on either side of a mention
_CLUES_READ = 60


class Usage:
    """`voices` has the commonest way to speak of each category. `row` is such as ("student", "who"), or None."""

    def __init__(self, clues: Iterable[Clue] = ()) -> None:
        found: dict[str, Counter[Voice]] = defaultdict(Counter)
        texts = []
        leftward: set[bool] = set()
        settled: set[str] = set()  # categories that were spoken of twice in one way
        for clue in islice(clues, _CLUES_READ):
            texts.append(text := clue.passage.text.lower())
            if ("left of" in text or "right of" in text) and len(leftward) < 2:
                leftward.update(_left_is_lower(clue))
            for mention, before, after in _surroundings(clue, settled):
                if voice := _voice(before, after, category := mention.value.category):
                    found[category][voice] += 1
                    if found[category][voice] > 1:
                        settled.add(category)
        self.text = " ".join(texts)
        self.counts_from_the_left = leftward == {True}
        self.voices = {category: _commonest(voices) for category, voices in found.items()}
        self.row = _row(_ROW_NOUN.findall(self.text))


def _row(uses: Sequence[tuple[str, str]]) -> tuple[str, str] | None:
    nouns = Counter(noun for noun, after in uses if _is_noun(noun) or (noun, after) == ("one", "who"))
    if not nouns:
        return None
    noun = max(nouns, key=lambda noun: (noun != "one", nouns[noun]))
    is_person = (noun, "who") in uses or ((noun, "that") not in uses and "person" in entry(noun).classes)
    return noun, "who" if is_person else "that"


def _commonest(voices: Counter[Voice]) -> Voice:
    """Of two that are as common, the one with an auxiliary, which cannot have been mistaken for another tense."""
    return max(voices, key=lambda voice: voices[voice] + 0.5 * (" " in voice.verb.affirmed))


def _left_is_lower(clue: Clue) -> Iterator[bool]:
    """What a clue of the form "A is left of B" shows, if it is one."""
    sides = _SIDE.findall(clue.passage.text.lower())
    relation = clue.readings[0].relation if clue.readings else None
    if len(sides) == 1 and len(clue.mentions) == 2 and isinstance(relation, Compare):
        weights, offset = subtracted(relation.left, relation.right)
        first = min(clue.mentions, key=lambda mention: mention.span).value
        sign = {"<": -1, ">": 1, "==": -offset}.get(relation.comparator, 0)
        for term, weight in weights.items():
            if isinstance(term, Rank) and term.value == first and sign:
                yield (weight * sign < 0) == (sides[0] == "left")


def _surroundings(clue: Clue, settled: Container[str]) -> Iterator[tuple[Mention, list[str], list[str]]]:
    """Each mention that spells its value, with the words on either side as far as the next mention."""
    text, offset = clue.passage.text, clue.passage.span[0]
    mentions = sorted(clue.mentions, key=lambda mention: mention.span)
    for at, mention in enumerate(mentions):
        if mention.value.category in settled:
            continue
        start, end = mention.span[0] - offset, mention.span[1] - offset
        first = mentions[at - 1].span[1] - offset if at else 0
        last = mentions[at + 1].span[0] - offset if at + 1 < len(mentions) else len(text)
        said, name = text[start:end].lower(), mention.value.name.lower()
        if start >= 0 and (said == name or said.startswith(f"{name} ")):
            before, after = text[max(first, start - _REACH) : start], text[start + len(name) : min(last, end + _REACH)]
            yield mention, [*["…"] * bool(at), *_WORD.findall(before.lower())], _WORD.findall(after.lower())


def _voice(before: Sequence[str], after: Sequence[str], category: str) -> Voice | None:
    words, nouns = list(before), singular(category).split()
    label = words.pop() if words and words[-1] in nouns else ""
    article = words.pop().replace("an", "a") if words and words[-1] in ("a", "an", "the") else ""
    following, then = (*after, ".", ".")[:2]
    is_counted = entry(following).lemmas[0] in nouns
    noun = following if is_counted or (article and _is_noun(following) and not _is_noun(then)) else ""
    if noun and article == "a" and not is_counted:
        return None
    if (not noun and _is_noun(following)) or following in ("-", "'s", "’s", "'", "’"):
        return None
    if words and words[-1] in ("either", "neither"):
        words.pop()
    if article == "the" and not (label or noun) and (not words or words[-1] in ("is", "was")):
        return TITLE
    preposition = words.pop() if words and words[-1] in _PREPOSITIONS else ""
    verb = _verb(words, preposition)
    return verb and Voice(verb, preposition, " ".join(filter(None, (article, label, "{}", noun))))


def _verb(words: Sequence[str], preposition: str) -> Verb | None:
    """The verb that ends the words, in a form that can follow a singular subject."""
    third, second, word = ("", "", "", *words)[-3:]
    if word in ("is", "was"):
        return Verb(word, f"{word} not") if preposition else None
    found = entry(word)
    lemma = next((lemma for lemma in found.lemmas if lemma in _VERBS), None)
    if lemma is None or second in NEGATORS or second.endswith(("n't", "n’t")):
        return None
    if second in _AUXILIARIES and found.can_be("V" if second == "will" else "PG"):
        return Verb(f"{second} {word}", f"{second} not {word}")
    is_passive = preposition == "by" or (third == "the" and _is_noun(second) and preposition)
    if is_passive and found.can_be("P") and lemma not in _POSTURES:
        return Verb(f"was {word}", f"was not {word}")  # "the film directed by"
    if preposition == "of" or (word == "left" and preposition != "for"):  # "left of" is no verb
        return None
    if second in FUNCTION_WORDS and second not in ("who", "that", "which", "he", "she", "either", "one"):
        return None
    if found.can_be("D") and (word != lemma or not found.can_be("N")):
        return Verb(word, f"did not {lemma}")
    return Verb(word, f"does not {lemma}") if found.can_be("Z") else None


@lru_cache(maxsize=1_000)
def _is_noun(word: str) -> bool:
    found = entry(word)
    return word not in FUNCTION_WORDS and found.can_be("N") and not {"v", "a", "r"} & set(found.tags)
