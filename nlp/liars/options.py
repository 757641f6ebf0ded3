"""Lettered options after a question. They are candidates for the answer, and never facts."""

from collections.abc import Sequence

from nlp.chart import Edge
from nlp.document import Request
from nlp.liars.cast import member_of
from nlp.liars.headcount import number_of
from nlp.liars.parsing import parse
from nlp.liars.references import Setting
from nlp.liars.scene import Scene
from nlp.liars.speech import Narration
from nlp.liars.terms import singular
from nlp.lines import Marker
from nlp.words import Word
from solver.puzzle import Candidate, Question
from solver.relations import FALSE, Relation, all_of, negation


def part_options(narration: Sequence[Narration]) -> tuple[list[Narration], list[Narration]]:
    """The story, and the options that follow its last question."""
    asks = [at for at, part in enumerate(narration) if part.stretch.asks or part.words[0].key in ("which", "who")]
    options = (
        [part for part in narration[asks[-1] + 1 :] if part.stretch.sentence.marker is Marker.LETTER] if asks else []
    )
    return ([part for part in narration if part not in options], options) if len(options) > 1 else (list(narration), [])


def _label(scene: Scene, word: Word) -> str:
    if member := member_of(word):
        return scene.parties[member].row.name
    number = 0 if word.key == "none" else number_of(word)
    return str(number) if number is not None else scene.roles.named_by(word) or singular(word)


def _meaning(scene: Scene, words: Sequence[Word], asked: Question | None, request: Request) -> Relation | None:
    if isinstance(edge := parse(scene, words, "S", Setting(), request), Edge):
        relation: Relation = edge.meaning
        return relation
    if any(word.key in ("determined", "information", "above", "impossible") for word in words):
        return FALSE  # it is never proven, so the answer is then Unknown
    chosen = {
        _label(scene, word).lower()
        for word in words
        if word.wordlike and word.key not in ("and", "only", "both", "a", "the")
    }
    by_label = {candidate.label.lower(): candidate.relation for candidate in asked.candidates} if asked else {}
    if not chosen or not chosen <= by_label.keys():
        return None
    return all_of(relation if label in chosen else negation(relation) for label, relation in by_label.items())


def read_options(
    scene: Scene, options: Sequence[Narration], asked: Question | None, request: Request
) -> tuple[Candidate, ...] | None:
    """`asked` is the question as it reads without them. None unless every option is understood."""
    candidates = []
    for option in options:
        if (relation := _meaning(scene, option.words, asked, request)) is None:
            return None
        candidates.append(Candidate(option.stretch.sentence.label, relation))
    return tuple(candidates)
