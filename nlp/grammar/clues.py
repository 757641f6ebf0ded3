"""Read sentences as clues, one after another."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.choices import Refused
from cluework.nlp.grammar.constructions.links import DEALINGS
from cluework.nlp.grammar.discourse import Discourse
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.grammar.lattice import build_lattice
from cluework.nlp.grammar.meanings import Someone
from cluework.nlp.grammar.narrowing import only_narrows
from cluework.nlp.grammar.partial import omissions
from cluework.nlp.grammar.readings import Interpreter, Understood, ranked
from cluework.nlp.grammar.scale_choice import Scales
from cluework.nlp.parsing.chart import Edge
from cluework.nlp.setting.implied_order import shows_order
from cluework.nlp.setting.mentions.frames import has_rivals, weigh_rivals
from cluework.nlp.setting.mentions.generic_uses import without_accidents
from cluework.nlp.setting.mentions.index import Found, ValueIndex, excerpt
from cluework.nlp.setting.model import Setting, cues_of
from cluework.nlp.text.sentences import Sentence, passage_of
from cluework.solver.grid import Grid
from cluework.solver.limits import Deadline, Limits
from cluework.solver.puzzle import Clue, Mention, Passage, Unread
from cluework.solver.relations import Relation

_LEFT_OUT = "This part of the clue was not understood; the rest was."
_PRONOUN_GENDERS = {"he": "m", "his": "m", "him": "m", "she": "f", "her": "f", "hers": "f"}
_FAR_FETCHED = 2.0

Mentions = Mapping[Sentence, Sequence[Found]]


def find_mentions(sentences: Sequence[Sentence], setting: Setting, deadline: Deadline) -> dict[Sentence, list[Found]]:
    index = ValueIndex(setting.listings, setting.story_common)
    mentions = {}
    for sentence in sentences:
        deadline.check()
        mentions[sentence] = [] if sentence in setting.lists and not sentence.asks else index.find(sentence)
    return without_accidents(mentions, setting)


class ClueReader:
    def __init__(
        self, setting: Setting, mentions: Mentions, clues: Sequence[Sentence], limits: Limits, deadline: Deadline
    ) -> None:
        self.setting, self.mentions, self._limits = setting, mentions, limits
        self.cast = Cast(setting, {sentence: mentions[sentence] for sentence in clues})
        clue_cues = cues_of(list({word.key: word for sentence in clues for word in sentence.words}.values()))
        self.scales = Scales(self.cast, shows_order(clues, mentions, setting), clue_cues)
        self.interpreter = Interpreter(self.scales, deadline)
        self.used_scales: Counter[str] = Counter()  # by how many clues and questions
        self.left_out: list[Unread] = []  # parts of clues that may matter
        self._passed_over: list[Unread] = []  # and those that matter only if there is not exactly one solution
        self._first_users: dict[str, Passage] = {}
        self._discourse, self._line = Discourse(), -1

    def weighed(self, sentence: Sentence) -> list[Found]:
        found = self.mentions[sentence]
        return weigh_rivals(found, sentence.words, self.setting, self.cast.frames) if has_rivals(found) else list(found)

    def understand(
        self, sentence: Sentence, found: Sequence[Found], discourse: Discourse
    ) -> tuple[list[Understood], Draft]:
        """Raises Refused."""
        if len(sentence.words) > self._limits.sentence_words:
            self._limits.check("sentence_words", len(sentence.words) * bool(found))
            raise Refused("It names no value.")
        lattice, draft = build_lattice(sentence, found, self.cast)
        interpreter = self.interpreter
        return interpreter.parses(lattice, "Whole", lambda edge: interpreter.understand(edge, discourse), draft), draft

    def relation(self, sentence: Sentence, found: Sequence[Found]) -> Relation:
        """The first reading of a statement that stands by itself, such as an option. Raises Refused."""
        best = self.understand(sentence, found, Discourse())[0][0]
        self.used_scales.update(best.scales)
        return best.readings[0].relation

    def doubts(self) -> list[Unread]:
        """What stands against a result that is not unique. One stray "worst" is no proof that the rows are ranked."""
        reason = "Only this clue speaks of an order, and the story gives none."
        lonely = [name for name in self.scales.implied if self.used_scales[name] == 1 and not self.scales.shows_order]
        return self._passed_over + [
            Unread(self._first_users[name], reason) for name in lonely if name in self._first_users
        ]

    def read(self, sentence: Sentence, text: str) -> Clue | Unread:
        if sentence.line != self._line:
            self._discourse, self._line = Discourse(), sentence.line
        found = self.weighed(sentence)
        genders = {_PRONOUN_GENDERS[key] for key in _PRONOUN_GENDERS.keys() & sentence.keys}
        is_telling = self.cast.genders and len(genders) == 1 and not self.setting.story_narrators
        self._discourse.pronoun_gender = genders.pop() if is_telling else None
        try:
            return self._clue(sentence.passage(text), sentence, found)
        except Refused as refused:
            if clue := self._salvaged(sentence, found, text, refused):
                return clue
            self._discourse = Discourse(lost=True) if found else self._discourse
            narrows = self._narrows(sentence, found)
            return _as_written(Unread(sentence.passage(text), refused.reason, refused.word, narrows), sentence)

    def _narrows(self, sentence: Sentence, found: Sequence[Found]) -> bool:
        return only_narrows(sentence, found, self.cast.repeated)

    def _salvaged(self, sentence: Sentence, found: Sequence[Found], text: str, refused: Refused) -> Clue | None:
        """What is left out is never lost: it is unread, or it stands against a result that is not unique."""
        if not found:
            return None
        for omitted in omissions(sentence, found):
            kept = [at for at in range(len(sentence.words)) if not any(at in part.places for part in omitted)]
            try:
                clue = self._clue(sentence.passage(text), *excerpt(sentence, found, kept))
            except Refused:
                continue
            for part in omitted:
                if words := [sentence.words[at] for at in part.places if sentence.words[at].wordlike]:
                    matters = part.has_value or part.has_logic
                    reason = refused.reason if refused.word in [word.key for word in words] else _LEFT_OUT
                    (self.left_out if matters else self._passed_over).append(
                        Unread(passage_of(words, text), reason, refused.word, self._narrows(sentence, found))
                    )
            return with_doubt(clue, "Only a part of it was understood.")
        return None

    def _clue(self, passage: Passage, sentence: Sentence, found: Sequence[Found]) -> Clue:
        rivals, draft = self.understand(sentence, found, self._discourse)
        best = rivals[0]
        rivals = [rival for rival in rivals if rival.scales & self.scales.implied.keys() <= best.scales]
        self._discourse = best.discourse
        self.used_scales.update(best.scales)
        self._first_users = dict.fromkeys(best.scales, passage) | self._first_users
        edges = best.edge.walk()
        used = _mentions_used(edges, draft, found)
        words = sentence.words
        mentions = tuple(Mention(one.value, (words[one.start].start, words[one.end - 1].end)) for one in used)
        doubt = next((one.doubt for one in used if one.doubt), None)
        if not any(word.capital for word in words) and self._may_be_one_name(used):
            doubt = doubt or "Without capitals, two of its values may be one name."
        if best.edge.cost > _FAR_FETCHED + 0.05 * len(draft.steps):
            doubt = doubt or "Its wording is unusual, and it may be misread."
        readings = ranked(rivals, f"clue at {passage.span}", lambda rival: _how_it_differs(rival, best, draft, found))
        clue = Clue(passage, readings, mentions, best.edge, doubt)
        if any(choice.topic == DEALINGS for choice in readings[0].choices):
            self._passed_over.append(Unread(passage, "It was taken to say only that the two are different people."))
        elif best.edge.cost and any(edge.name.startswith("idle") and edge.children for edge in edges):
            self._passed_over.append(Unread(passage, "A part of it names no value, and was passed over."))
        elif (
            readings[0].choices
            and not readings[0].choices[0].routine
            and readings[0].choices[0].topic.startswith("clue at")
        ):
            self._passed_over.append(Unread(passage, "It can be read in more than one way; reword it."))
        return clue

    def _may_be_one_name(self, used: Sequence[Found]) -> bool:
        inferred = [one for one in used if self.setting.by_name[one.value.category].inferred]
        return any(first.end == second.start for first, second in pairwise(sorted(inferred, key=lambda one: one.start)))

    def grid(self) -> Grid | None:
        """The listed and induced categories, and the implied orders that the clues used; a line of places first."""
        size, scales = self.setting.size, self.scales
        categories = [listing.category(size) for listing in self.setting.listings]
        implied = [scales.category(scale) for name, scale in scales.implied.items() if name in self.used_scales]
        categories = implied + sorted(categories, key=lambda category: category.name != scales.line.category)
        return Grid(tuple(categories), size) if any(len(category.names) == size for category in categories) else None


def _as_written(unread: Unread, sentence: Sentence) -> Unread:
    """Blame "taller", where the grammar knows only "tall"."""
    if unread.word is None or unread.word in sentence.keys:
        return unread
    written = next((word.key for word in sentence.words if unread.word in word.entry.lemmas), unread.word)
    return replace(unread, reason=unread.reason.replace(f'"{unread.word}"', f'"{written}"'), word=written)


def _mentions_used(edges: Sequence[Edge], draft: Draft, found: Sequence[Found]) -> list[Found]:
    leaves = [one for one in edges if not one.children and isinstance(one.meaning, Someone)]
    used = {(draft.steps[leaf.start], leaf.meaning.anchor) for leaf in leaves}
    return [one for one in found if (one.start, one.value) in used]


def _how_it_differs(rival: Understood, best: Understood, draft: Draft, found: Sequence[Found]) -> str:
    theirs, ours = (_mentions_used(one.edge.walk(), draft, found) for one in (rival, best))
    other = [one for one in theirs if one not in ours]
    if other:
        return f'"{other[0].value.name}" is taken to be of {other[0].value.category}'
    return "the phrases of this clue are grouped in " + ("the likeliest way" if rival is best else "a less usual way")


def with_doubt(clue: Clue, doubt: str) -> Clue:
    return replace(clue, doubt=clue.doubt or doubt)
