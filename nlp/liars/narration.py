"""Read the narrator's sentences: the facts and rules in them, set apart from the story that they are wrapped in."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from nlp.chart import Edge
from nlp.closed_class import AUXILIARIES
from nlp.document import Request
from nlp.lexicon import vocabulary
from nlp.liars import terms
from nlp.liars.asides import is_topical, is_truth_word, obstacle, only_says_one_did_it
from nlp.liars.cast import DASHES, member_of
from nlp.liars.meanings import Property
from nlp.liars.parsing import Failure, parse, stopped_by
from nlp.liars.qualities import properties, qualities
from nlp.liars.references import Setting
from nlp.liars.scene import Scene
from nlp.liars.statements import topic_of
from nlp.liars.stretches import CLOSE, OPEN
from nlp.liars.terms import is_a, key_at
from nlp.words import Word
from solver.relations import Relation, any_of

_PARTING = DASHES | vocabulary(f", ; : . ! ( ) {OPEN} {CLOSE} that but and so while whereas yet because since")
# Verbs that vouch for what follows them.
_FACTIVE = vocabulary("know meet encounter see find tell learn assume suppose given remember note approach across by")
_VOUCHING = _FACTIVE | vocabulary(
    "say state explain inform warn add announce confirm prove reveal show turn sure certain clear fact establish reckon"
    " authority information evidence proof emerge transpire become confirm insist stress determine conclude discover deduce realize realise aware such so assure promise guarantee rule catch twist"
)
_DOUBTING = (
    terms.NEGATIONS
    | terms.CONDITIONS
    | vocabulary("or false doubt doubts deny denies denied pretend pretends rumour rumor suspects thinks hopes")
)
_LONGEST_CLAUSE = 24  # pieces


@dataclass
class Told:
    """What was made of one sentence."""

    relations: list[Relation] = field(default_factory=list)
    trees: list[str] = field(default_factory=list)
    read: list[Word] = field(default_factory=list)
    failure: Failure | None = None
    guessed: bool = False  # part of it was passed over as saying that there is one culprit
    governs: bool = False  # what was not understood may change what the statements mean


def _cuts(words: Sequence[Word]) -> list[int]:
    cuts = {0, len(words)}
    for at, word in enumerate(words):
        if word.key in _PARTING:
            cuts |= {at, at + 1}
        elif (is_a(word, _FACTIVE) and key_at(words, at + 1) not in ("the", "a", "lies")) or word.key in (
            "meet",
            "meets",
            "met",
            "encounter",
            "know",
            "knows",
            "knew",
            "assume",
            "suppose",
        ):
            cuts.add(at + 1)
    return sorted(cuts)


class Narrator:
    def __init__(self, scene: Scene, request: Request) -> None:
        self._scene, self._request = scene, request
        self.setting = Setting()
        self._sorts: list[tuple[str, Property]] = []  # the latest, all of one trait

    def tell(self, words: Sequence[Word], defines: bool) -> Told:
        """The longest clauses that the grammar reads, provided that all the rest is only story."""
        scene, told, cuts = self._scene, Told(), _cuts(words)
        self._request.limits.check("sentence_words", sum(word.wordlike for word in words))
        story: list[list[Word]] = [[]]  # what stands before, between and after the clauses
        index = 0
        while index < len(cuts) - 1:
            start = cuts[index]
            if found := self._longest_clause(words, cuts, index):
                index, edge = found
                told.relations.append(edge.meaning)
                told.trees.append(edge.tree())
                told.read += words[start : cuts[index]]
                self._note_subject(words[start : cuts[index]])
                story.append([])
            else:
                index += 1
                story[-1] += words[start : cuts[index]]
        for place, part in enumerate(story):
            word = _changes_clause(part, place > 0, place < len(story) - 1)
            for clause in _clauses(part):
                found_in_clause = obstacle(scene, clause, defines)
                if found_in_clause and only_says_one_did_it(scene, clause):
                    told.guessed = True
                else:
                    word = word or found_in_clause
            if word:
                return Told(failure=self._explain(words, word), governs=defines or self._governs(words))
        if topic := topic_of(scene, words):
            self.setting = replace(self.setting, topic=topic, sort=None if told.relations else self.setting.sort)
        return told

    def _longest_clause(self, words: Sequence[Word], cuts: Sequence[int], index: int) -> tuple[int, Edge] | None:
        start = cuts[index]
        if not words[start].wordlike or words[start].key in ("and", "but", "so"):
            return None
        ends = [*range(index + 1, min(len(cuts), index + _LONGEST_CLAUSE)), len(cuts) - 1]
        for end in sorted(set(ends), reverse=True):
            clause = words[start : cuts[end]]
            if not any(is_topical(self._scene, clause, at) for at in range(len(clause))):
                return None
            if clause[-1].key not in _PARTING - {".", ")"} or end == len(cuts) - 1:
                edge = parse(self._scene, clause, "S", self.setting, self._request)
                if isinstance(edge, Edge):
                    return end, edge
                if not edge.word and "way" in edge.reason:
                    return None
        return None

    def _note_subject(self, words: Sequence[Word]) -> None:
        """Remember who was spoken of, for "the others"."""
        scene = self._scene
        for at, quality in properties(qualities(scene, words, Setting()))[:1]:
            value = scene.value_named(words[at])
            category = value.category if value else ""
            self._sorts = [*(sort for sort in self._sorts if category and sort[0] == category), (category, quality)][
                -4:
            ]
            named = [each for _, each in self._sorts]
            self.setting = replace(self.setting, sort=lambda party, named=named: any_of(each(party) for each in named))

    def _explain(self, words: Sequence[Word], word: Word) -> Failure:
        return (
            Failure(f'It may be a rule of the puzzle, and the part with "{word.text}" was not understood.', word.text)
            if word.wordlike
            else stopped_by(word)
        )

    def _governs(self, words: Sequence[Word]) -> bool:
        """A fact about named people can only narrow the solutions. Anything else may be a rule of the game."""
        of_truth = any(is_truth_word(words, at) or word.key in terms.TWISTS for at, word in enumerate(words))
        counts_culprits = self._scene.secret is not None and any(map(self._scene.secret.concerns, words))
        general = any(self._scene.roles.named_by(word) and terms.is_plural(word) for word in words) and not any(
            map(member_of, words)
        )
        return (
            of_truth
            or counts_culprits
            or general
            or any(word.key in ("means", "believes", "believe", "spy", "spies") for word in words)
        )


def _clauses(words: Sequence[Word]) -> list[list[Word]]:
    """Story parted where a new clause surely begins."""
    clauses: list[list[Word]] = [[]]
    for at, word in enumerate(words):
        if word.key in (";", ".", "but") or (
            word.key in ("and", "so") and key_at(words, at + 1) in ("you", "he", "she", "they", "the", "each", "it")
        ):
            clauses.append([])
        clauses[-1].append(word)
    return clauses


def _vouches(words: Sequence[Word]) -> bool:
    """ "The police know that ..." does. "You suspect that ..." and "Ann's view is that ..." do not."""
    near = [word for word in words if word.wordlike][-6:]
    return len(near) < 2 or (
        any(is_a(word, _VOUCHING) for word in near)
        and not member_of(near[-2])
        and not any(word.key == "'s" and member_of(before) for before, word in pairwise(near))
    )


def _changes_clause(story: Sequence[Word], follows: bool, precedes: bool) -> Word | None:
    """A word beside a clause that keeps it from being plainly asserted."""
    if not (follows or precedes):
        return None
    spoken = [word for word in story if word.wordlike]
    if condition := next((word for word in spoken if word.key in terms.CONDITIONS | {"except"}), None):
        return condition
    if follows and spoken and spoken[0].key in ("or", "nor", "on", "during", "at"):
        return spoken[0]
    if precedes and spoken:
        last = _clauses(story)[-1]
        if story[-1].key not in ("but", ";", ".", "yet", "and") and key_at(story, len(story) - 2) != "but":
            if doubt := next((word for word in last[-6:] if word.key in _DOUBTING - {"suspects"}), None):
                return doubt
        joined = story[-1].key == "that" or (story[-1].wordlike and story[-1].key not in _PARTING)
        if joined and story[-1].key not in ("by", "across") and not _vouches(last):
            return spoken[-1] if spoken[-1].key != "that" or len(spoken) < 2 else spoken[-2]
    has_verb = any(word.key in AUXILIARIES or word.entry.can_be("VZD") for word in spoken)
    stray = next((word for word in spoken if member_of(word) or word.key in ("sometimes", "usually", "often")), None)
    return (
        stray
        if stray and (not has_verb or not member_of(stray)) and story[-1].key not in DASHES | {":", ";", ")"}
        else None
    )
