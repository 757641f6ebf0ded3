"""Read sentences as clues, one after another."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from cluework.nlp.grammar.attribution import after_lead_in, attribution, self_mentions
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.choices import Refused
from cluework.nlp.grammar.constructions.story import has_placing, stretches
from cluework.nlp.grammar.discourse import Discourse, Spoken
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.grammar.guesses import Wording
from cluework.nlp.grammar.implied import Implications
from cluework.nlp.grammar.lattice import build_lattice
from cluework.nlp.grammar.lowering import distinct
from cluework.nlp.grammar.meanings import Someone
from cluework.nlp.grammar.narrowing import hands_on, may_undo, only_narrows
from cluework.nlp.grammar.people import (
    Person,
    apart,
    merges,
    of_one_list,
    people_in,
    roll_call,
    said_of_each,
    told_apart,
)
from cluework.nlp.grammar.readings import Interpreter, Understood, parse_topic, ranked
from cluework.nlp.grammar.scale_choice import Scales
from cluework.nlp.grammar.sentence_parser import SentenceParser
from cluework.nlp.grammar.splitting import clauses, joined
from cluework.nlp.grammar.traces import Declined, Parsed
from cluework.nlp.parsing.chart import NEVER, Edge
from cluework.nlp.setting.implied_order import shows_order
from cluework.nlp.setting.mentions.frames import has_rivals, weigh_rivals
from cluework.nlp.setting.mentions.generic_uses import without_accidents
from cluework.nlp.setting.mentions.index import Found, ValueIndex, excerpt, places_of
from cluework.nlp.setting.model import Setting, cues_of
from cluework.nlp.setting.roles import Role
from cluework.nlp.text.sentences import Sentence, passage_of
from cluework.nlp.text.tokens import UNKNOWN
from cluework.nlp.text.verbs import Use, find_verbs
from cluework.solver.grid import Grid
from cluework.solver.limits import Deadline, Limits
from cluework.solver.puzzle import Clue, Mention, Passage, Reading, Unread
from cluework.solver.relations import TRUE, Relation

_LEFT_OUT = "This part of the clue was not understood; the rest was."
_PRONOUN_GENDERS = {"he": "m", "his": "m", "him": "m", "she": "f", "her": "f", "hers": "f"}
_IN_PART = "Only a part of it was understood."
_MAY_SAY_TOO_MUCH = "It was read as several facts, and may not mean them all."
_ONLY_APART = "It was taken to say only that those whom it names are different people."
_SECOND_ORDER = "It was taken to speak of another order than the other clues do, and may mean the same one."
_JOINING = ("and", "but")
_PLAIN = 0.25
_FAR_FETCHED = 2.0
_STRAINED = 0.55  # a parse that costs more is no proof that the clues clash

Mentions = Mapping[Sentence, Sequence[Found]]


def find_mentions(sentences: Sequence[Sentence], setting: Setting, deadline: Deadline) -> dict[Sentence, list[Found]]:
    index = ValueIndex(setting.listings, setting.story_common)
    mentions = {}
    for sentence in sentences:
        deadline.check()
        mentions[sentence] = [] if sentence in setting.lists and not sentence.asks else index.find(sentence)
    marks = {one.name for one in setting.listings if one.inferred and len(one.items) == 1}
    for sentence in sentences if marks else ():
        if setting.roles.get(sentence) is Role.STORY:  # It tells only that there is a culprit.
            mentions[sentence] = [one for one in mentions[sentence] if one.value.category not in marks]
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
        self._discourse, self._line, self._follows_a_clue = Discourse(), -1, False
        self._implications = Implications(self.cast)

    def implied(self, sentence: Sentence, text: str) -> Clue | None:
        """To be called for every sentence in turn, whatever its role."""
        return self._implications.clue(sentence, self.weighed(sentence), text)

    def weighed(self, sentence: Sentence) -> list[Found]:
        found = self.mentions[sentence]
        return weigh_rivals(found, sentence.words, self.setting, self.cast.frames) if has_rivals(found) else list(found)

    def understand(
        self, sentence: Sentence, found: Sequence[Found], discourse: Discourse, story: bool = False
    ) -> tuple[list[Understood], Draft]:
        """With `story`, parts may be passed over where the whole cannot be read plainly. Raises Refused."""
        if len(sentence.words) > self._limits.sentence_words:
            self._limits.check("sentence_words", len(sentence.words) * bool(found))
            raise Refused("It names no value.")
        parser = SentenceParser(sentence, found, self.interpreter, discourse)
        return parser.leniently() if story else parser.strictly(), parser.draft

    def relation(self, sentence: Sentence, found: Sequence[Found]) -> Relation:
        """The first reading of a statement that stands by itself, such as an option. Raises Refused."""
        best = self.understand(sentence, found, Discourse())[0][0]
        self.used_scales.update(best.scales)
        return best.readings[0].relation

    def doubts(self) -> list[Unread]:
        """What stands against a result that is not unique. One stray "worst" is no proof that the rows are ranked."""
        reason = "Only this clue speaks of an order, and the story gives none."
        lonely = [name for name in self.scales.implied if self.used_scales[name] == 1 and not self.scales.shows_order]
        doubts = [Unread(self._first_users[name], reason) for name in lonely if name in self._first_users]
        implied = [name for name in self.scales.implied if name in self._first_users]
        listed = [one for one in self.setting.listings if one.scale and one.name in self.used_scales]
        if len(implied) > 1 or (implied and listed and not self.scales.shows_order):
            doubts.append(Unread(self._first_users[implied[-1]], _SECOND_ORDER))
        return self._passed_over + doubts

    def read(self, sentence: Sentence, text: str) -> Clue | Unread:
        if sentence.line != self._line:
            self._discourse, self._line = Discourse(), sentence.line
        passage = sentence.passage(text)
        sentence, found = self._as_said(sentence, self.weighed(sentence))
        before = self._discourse.copy()
        if isinstance(read := self._read_whole(passage, sentence, found, text), Clue):
            return read
        if len(parts := clauses(sentence, found)) < 2:
            return self._only_names_people(read, sentence, found)
        self._discourse = before
        reads = [self._read_whole(None, *excerpt(sentence, found, part), text) for part in parts]
        if not (understood := [one for one in reads if isinstance(one, Clue)]):
            return self._only_names_people(read, sentence, found)
        self.left_out += [one for one in reads if isinstance(one, Unread)]
        return joined(passage, understood, _IN_PART if len(understood) < len(reads) else None)

    def _read_whole(
        self, passage: Passage | None, sentence: Sentence, found: Sequence[Found], text: str
    ) -> Clue | Unread:
        passage = passage or sentence.passage(text)
        genders = {_PRONOUN_GENDERS[key] for key in _PRONOUN_GENDERS.keys() & sentence.keys}
        is_telling = self.cast.genders and len(genders) == 1 and not self.setting.story_narrators
        self._discourse.pronoun_gender = genders.pop() if is_telling else None
        try:
            return self._clue(passage, sentence, found, text)
        except Refused as refused:
            if found:
                self._lose_track(sentence, found)
            narrows = only_narrows(sentence, found, self.cast.repeated, self._follows_a_clue)
            is_chatter = narrows and self._is_chatter(sentence, found)
            tree = Declined(sentence, found, self.cast, self.interpreter.deadline)
            return _as_written(Unread(passage, refused.reason, refused.word, narrows, tree, is_chatter), sentence)

    def _only_names_people(self, unread: Unread, sentence: Sentence, found: Sequence[Found]) -> Clue | Unread:
        """Whatever a sentence says, the people that it names are different people."""
        if len(found) < 2 or len(sentence.words) > self._limits.sentence_words or may_undo(sentence.words):
            return unread
        draft = build_lattice(sentence, found, self.cast)[1]
        if listed := roll_call(draft):
            return Clue(unread.passage, (Reading(distinct(listed)),), doubt=_IN_PART)
        people = people_in(draft, self.cast)
        people = people if len(people) > 2 else of_one_list(people, draft, self.cast)
        if apart(people) == TRUE:
            return unread
        has_logic = has_placing(draft, range(len(draft.words))) or any(
            one.term == UNKNOWN or one.term.symbol == "than" for one in draft.terms
        )
        if has_logic and len(people) < 3:
            return unread
        says_more = has_logic or len({one.value for one in found}) > len(people)
        if says_more or hands_on(sentence, self.cast):
            self.left_out.append(unread)
        else:
            self._passed_over.append(replace(unread, reason=_ONLY_APART))
        nothing = [Reading(TRUE)]
        return Clue(unread.passage, told_apart(nothing, nothing, people), doubt=_ONLY_APART)

    def _people(self, best: Understood, wording: Wording) -> list[Person]:
        """None where the clue is plain, and has only the words that this puzzle links its values with."""
        is_plain = best.edge.cost < _PLAIN and not (best.weakened or wording.novel or wording.unknown)
        return [] if is_plain else of_one_list(people_in(wording.draft, self.cast), wording.draft, self.cast)

    def _is_chatter(self, sentence: Sentence, found: Sequence[Found]) -> bool:
        """Where a value is still unnamed, any word may be it."""
        are_all_named = all(len(one.items) in (1, self.setting.size) for one in self.setting.listings)
        terms = (word.term for word in sentence.words if word.term and word.term.symbol not in _JOINING)
        has_logic = sentence.quantities or any(term.skip == NEVER for term in terms)
        return are_all_named and len({one.value for one in found}) < 2 and not has_logic

    def _as_said(self, sentence: Sentence, found: list[Found]) -> tuple[Sentence, list[Found]]:
        """Only what is said, with mentions of the speaker for "I" and "this door"."""
        if found and (speech := attribution(sentence, found)) and self.cast.all_tell_the_truth:
            if speech.speaker:
                self._discourse = Discourse([Spoken(speech.speaker, True, "subject")], speaker=speech.speaker)
            sentence, found = excerpt(sentence, found, speech.said)
        elif said := after_lead_in(sentence, found):
            sentence, found = excerpt(sentence, found, said)
        if speaker := self._discourse.speaker:
            found = sorted([*found, *self_mentions(sentence, speaker, self.cast)], key=lambda one: one.start)
        return sentence, found

    def _lose_track(self, sentence: Sentence, found: Sequence[Found]) -> None:
        """A later pronoun may point into a sentence that was not read, unless its subject is all that it names."""
        self._discourse.lose_track()
        uses = find_verbs(sentence.words, places_of(found))
        is_subject = not any(use is Use.FINITE for use in uses[: found[0].start]) or "who" in sentence.keys[:3]
        if len({one.value for one in found}) == 1 and is_subject:
            self._discourse.earlier, self._discourse.lost = [Spoken(found[0].value, True, "subject")], False

    def _clue(self, passage: Passage, sentence: Sentence, found: Sequence[Found], text: str) -> Clue:
        rivals, draft = self.understand(sentence, found, self._discourse, story=True)
        best = rivals[0]
        rivals = [rival for rival in rivals if rival.scales & self.scales.implied.keys() <= best.scales]
        self._discourse, self._follows_a_clue = best.discourse, True
        self.used_scales.update(best.scales)
        self._first_users = dict.fromkeys(best.scales, passage) | self._first_users
        edges = best.edge.walk()
        used = _mentions_used(edges, draft, found)
        words = sentence.words
        mentions = tuple(Mention(one.value, (words[one.start].start, words[one.end - 1].end)) for one in used)
        doubt = next((one.doubt for one in used if one.doubt), None)
        if not any(word.capital for word in words) and self._may_be_one_name(used):
            doubt = doubt or "Without capitals, two of its values may be one name."
        if story := stretches(edges, draft):
            doubt = doubt or _IN_PART
        for places in story:
            self._pass_over(sentence, draft, places, text)
        readings = ranked(rivals, parse_topic(passage), lambda rival: _how_it_differs(rival, best, draft, found))
        first_choice = readings[0].choices[0] if readings[0].choices else None
        wording = Wording(best.edge, draft, used, self.cast)
        people, weakened = self._people(best, wording), best.weakened
        if len(people) > 1 and merges(readings[0].relation, people):
            readings = told_apart([Reading(said_of_each(readings[0].relation, people, draft))], readings, people)
            weakened = _ONLY_APART
        elif apart(people) != TRUE and (weakened or any(not draft.named.isdisjoint(places) for places in story)):
            readings = told_apart(readings, readings, people)
        if weakened:
            doubt = doubt or weakened
            self._passed_over.append(Unread(passage, weakened))
        elif readings[0].relation == TRUE and len(wording.novel) > 1:
            self._passed_over.append(Unread(passage, "It was taken to say nothing."))
        elif first_choice and not first_choice.routine and first_choice.topic == parse_topic(passage):
            self._passed_over.append(Unread(passage, "It can be read in more than one way; reword it."))
        if doubt is None and (unknown := wording.unknown):
            doubt = f'The word "{words[unknown[0]].text}" was passed over, and may matter.'
        elif doubt is None and best.edge.cost > _STRAINED:
            is_far_fetched = best.edge.cost > _FAR_FETCHED + 0.05 * len(draft.steps)
            doubt = "Its wording is unusual, and it may be misread." if is_far_fetched else _MAY_SAY_TOO_MUCH
        guessed = tuple(sorted(wording.guesses(readings[0].relation), key=lambda one: -one.risk))
        return Clue(passage, readings, mentions, Parsed(wording), doubt, guessed, doubt == _MAY_SAY_TOO_MUCH)

    def _pass_over(self, sentence: Sentence, draft: Draft, places: range, text: str) -> None:
        """What is left out is never lost: it is unread, or it stands against a result that is not unique."""
        words = [word for word in sentence.words[places.start : places.stop] if word.wordlike]
        if not words:
            return
        undoes = may_undo(words)
        if undoes or has_placing(draft, places) or not draft.named.isdisjoint(places):
            self.left_out.append(Unread(passage_of(words, text), _LEFT_OUT, narrows=not undoes))
        else:
            self._passed_over.append(Unread(passage_of(words, text), "It names no value, and was passed over."))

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
