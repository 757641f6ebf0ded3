"""Read sentences as clues, one after another."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from cluework.nlp.english.closed_class import AUXILIARIES, RELATIVES
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.grammar.attribution import after_lead_in, attribution, named_narrator, self_mentions
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.choices import Refused
from cluework.nlp.grammar.discourse import Discourse, Spoken
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.grammar.findings import IN_PART, Findings
from cluework.nlp.grammar.implied import Implications
from cluework.nlp.grammar.introductions import only_introduces
from cluework.nlp.grammar.lattice import build_lattice
from cluework.nlp.grammar.narrowing import only_narrows
from cluework.nlp.grammar.people import besides_apartness
from cluework.nlp.grammar.readings import Interpreter, Understood
from cluework.nlp.grammar.retractions import retracts
from cluework.nlp.grammar.scale_choice import Scales
from cluework.nlp.grammar.sentence_parser import SentenceParser
from cluework.nlp.grammar.splitting import clauses, joined
from cluework.nlp.grammar.terminals.nouns import is_person
from cluework.nlp.grammar.traces import Declined
from cluework.nlp.parsing.chart import NEVER
from cluework.nlp.setting.implied_order import shows_order
from cluework.nlp.setting.mentions.frames import has_rivals, weigh_rivals
from cluework.nlp.setting.mentions.generic_uses import without_generic_uses
from cluework.nlp.setting.mentions.index import Found, ValueIndex, excerpt, places_of
from cluework.nlp.setting.model import Setting, cues_of
from cluework.nlp.setting.roles import Role
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import key_at
from cluework.nlp.text.verbs import Use, find_verbs
from cluework.solver.grid import Grid
from cluework.solver.limits import Deadline, Limits
from cluework.solver.puzzle import Clue, Passage, Reading, Unread
from cluework.solver.relations import TRUE

_PRONOUN_GENDERS = {"he": "m", "his": "m", "him": "m", "she": "f", "her": "f", "hers": "f"}
_SECOND_ORDER = "It was taken to speak of another order than the other clues do, and may mean the same one."
_ONLY_PRONOUNS = 1.0  # what a parse may cost that has nothing else to go by: "That is how it is"
_JOINING = ("and", "but")
_OTHERS = RELATIVES | vocabulary("one someone somebody than")
_ECHOING = ("neither", "nor", "so")

Mentions = Mapping[Sentence, Sequence[Found]]


def find_mentions(sentences: Sequence[Sentence], setting: Setting, deadline: Deadline) -> dict[Sentence, list[Found]]:
    index = ValueIndex([one for one in setting.listings if not one.occasion], setting.story_common)
    mentions = {}
    for sentence in sentences:
        deadline.check()
        mentions[sentence] = [] if sentence in setting.lists and not sentence.asks else index.find(sentence)
    marks = {one.name for one in setting.listings if one.inferred and len(one.items) == 1}
    for sentence in sentences if marks else ():
        if setting.roles.get(sentence) is Role.STORY:  # It tells only that there is a culprit.
            mentions[sentence] = [one for one in mentions[sentence] if one.value.category not in marks]
    return without_generic_uses(mentions, setting)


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
        self.findings = Findings(self.cast, self.scales.shows_order or bool(self.scales.listed))
        self._weighed: dict[Sentence, Sequence[Found]] = {}
        self._first_users: dict[str, Passage] = {}
        self._discourse, self._line, self._follows_a_clue = Discourse(), -1, False
        self._narrator = named_narrator(self.cast)
        self._implications = Implications(self.cast)

    def implied(self, sentence: Sentence, text: str) -> Clue | None:
        """To be called for every sentence in turn, whatever its role."""
        return self._implications.clue(sentence, self.weighed(sentence), text)

    def implied_by_list(self, sentence: Sentence, text: str) -> Clue | None:
        return self.implied(sentence, text) or self._implications.of_callings(sentence, text)

    def weighed(self, sentence: Sentence) -> list[Found]:
        if sentence not in self._weighed:
            found = self.mentions[sentence]
            weighed = (
                weigh_rivals(found, sentence.words, self.setting, self.cast.frames) if has_rivals(found) else found
            )
            self._weighed[sentence] = weighed
        return list(self._weighed[sentence])

    def understand(
        self, sentence: Sentence, found: Sequence[Found], discourse: Discourse, story: bool = False
    ) -> tuple[list[Understood], Draft]:
        """With `story`, parts may be passed over where the whole cannot be read plainly. Raises Refused."""
        if len(sentence.words) > self._limits.sentence_words:
            self._limits.check("sentence_words", len(sentence.words) * bool(found))
            raise Refused("It names no value.")
        parser = SentenceParser(sentence, found, self.interpreter, discourse)
        return parser.leniently() if story else parser.strictly(), parser.draft

    def doubts(self) -> list[Unread]:
        """What stands against a result that is not unique. One stray "worst" is no proof that the rows are ranked."""
        reason = "Only this clue speaks of an order, and the story gives none."
        lonely = [name for name in self.scales.implied if self.used_scales[name] == 1 and not self.scales.shows_order]
        doubts = [Unread(self._first_users[name], reason) for name in lonely if name in self._first_users]
        implied = [name for name in self.scales.implied if name in self._first_users.keys() - self.scales.sparse.keys()]
        listed = [one for one in self.setting.listings if one.scale and one.name in self.used_scales]
        if len(implied) > 1 or (implied and listed and not self.scales.is_order_shown):
            doubts.append(Unread(self._first_users[implied[-1]], _SECOND_ORDER))
        return self.findings.passed_over + doubts

    def read(self, sentence: Sentence, text: str) -> Clue | Unread:
        if sentence.line != self._line:
            self._line = sentence.line
            if not (sentence.keys[0] in _ECHOING and key_at(sentence.words, 1) in AUXILIARIES):  # "Nor did Bo."
                self._discourse = Discourse(speaker=self._narrator)
        passage = sentence.passage(text)
        sentence, found = self._as_said(sentence, self.weighed(sentence))
        before = self._discourse.copy()
        if isinstance(read := self._read_whole(passage, sentence, found, text), Clue):
            return read
        if only_introduces(sentence, found, self.cast):
            return Clue(passage, (Reading(TRUE),))
        if len(parts := clauses(sentence, found)) > 1:
            self._discourse = before
            if clue := self._read_parts(passage, sentence, found, parts, text):
                return clue
        return self._only_people(read, sentence, found)

    def _read_parts(
        self, passage: Passage, sentence: Sentence, found: Sequence[Found], parts: Sequence[range], text: str
    ) -> Clue | None:
        reads = [self._read_whole(None, *excerpt(sentence, found, part), text) for part in parts]
        understood = [one for one in reads if isinstance(one, Clue)]
        unread = (part for part, one in zip(parts, reads, strict=True) if isinstance(one, Unread))
        claims = any(besides_apartness(one.readings[0].relation) != TRUE for one in understood)
        if not understood or (claims and any(part.start and retracts(sentence.words, part) for part in unread)):
            return None
        clue = joined(passage, understood, IN_PART if len(understood) < len(reads) else None)
        if self.interpreter.is_absurd(clue.readings[0].relation):
            return None
        self.findings.left_out += [one for one in reads if isinstance(one, Unread)]
        return clue

    def _read_whole(
        self, passage: Passage | None, sentence: Sentence, found: Sequence[Found], text: str
    ) -> Clue | Unread:
        passage = passage or sentence.passage(text)
        genders = {_PRONOUN_GENDERS[key] for key in _PRONOUN_GENDERS.keys() & sentence.keys}
        may_be_another = self.setting.story_narrators or self._discourse.speaker
        is_telling = self.cast.genders and len(genders) == 1 and not may_be_another
        self._discourse.pronoun_gender = genders.pop() if is_telling else None
        try:
            return self._clue(passage, sentence, found, text)
        except Refused as refused:
            if found:
                self._lose_track(sentence, found)
            narrows = only_narrows(sentence, found, self.cast, self._follows_a_clue)
            is_chatter = narrows and self._is_chatter(sentence, found)
            tree = Declined(sentence, found, self.cast, self.interpreter.deadline)
            return _as_written(Unread(passage, refused.reason, refused.word, narrows, tree, is_chatter), sentence)

    def _only_people(self, unread: Unread, sentence: Sentence, found: Sequence[Found]) -> Clue | Unread:
        if len(found) < 2 or len(sentence.words) > self._limits.sentence_words:
            return unread
        return self.findings.of_people(unread, sentence, build_lattice(sentence, found, self.cast)[1])

    def _is_chatter(self, sentence: Sentence, found: Sequence[Found]) -> bool:
        """Where a value is still unnamed, any word may be it."""
        are_all_named = all(len(one.items) in (1, self.setting.size) for one in self.setting.listings)
        terms = (word.term for word in sentence.words if word.term and word.term.symbol not in _JOINING)
        has_logic = sentence.quantities or any(term.skip == NEVER for term in terms)
        return are_all_named and len({one.value for one in found}) < 2 and not has_logic

    def _as_said(self, sentence: Sentence, found: list[Found]) -> tuple[Sentence, list[Found]]:
        """Only what is said, with mentions of the speaker for "I" and "this door"."""
        if found and (speech := attribution(sentence, found, self.cast)) and self.cast.all_tell_the_truth:
            if speech.speaker:
                self._discourse = Discourse([Spoken(speech.speaker, True, "subject")], speaker=speech.speaker)
            sentence, found = excerpt(sentence, found, speech.said)
        elif said := after_lead_in(sentence, found):
            sentence, found = excerpt(sentence, found, said)
        if speaker := self._discourse.speaker:
            found = sorted([*found, *self_mentions(sentence, speaker, self.cast)], key=lambda one: one.start)
        return sentence, found

    def _lose_track(self, sentence: Sentence, found: Sequence[Found]) -> None:
        """A later pronoun may point into a sentence that was not read, unless its subject is the only row in it."""
        self._discourse.lose_track()
        uses = find_verbs(sentence.words, places_of(found))
        is_subject = not any(use is Use.FINITE for use in uses[: found[0].start]) or "who" in sentence.keys[:3]
        subject, *rest = dict.fromkeys(one.value for one in found)
        people = {one.name for one in self.cast.people} | self.cast.callings
        has_others = any(
            word.key in _OTHERS or is_person(word) or word.capital for word in sentence.words[found[0].end :]
        )
        if is_subject and (not rest or (subject.category in people and not has_others)):
            things = [Spoken(value, False, "object") for value in rest]
            self._discourse.earlier, self._discourse.lost = [Spoken(subject, True, "subject"), *things], False

    def _clue(self, passage: Passage, sentence: Sentence, found: Sequence[Found], text: str) -> Clue:
        rivals, draft = self.understand(sentence, found, self._discourse, story=True)
        best = rivals[0]
        if not found and best.edge.cost > _ONLY_PRONOUNS and not any(map(draft.symbol_at, draft.steps)):
            raise Refused("It names no value.")
        rivals = [rival for rival in rivals if rival.scales & self.scales.implied.keys() <= best.scales]
        clue = self.findings.of_parse(passage, sentence, rivals, draft, text)
        self._discourse, self._follows_a_clue = best.discourse, True
        for name in best.scales:
            self.used_scales[name] += 1
            self._first_users.setdefault(name, passage)
        return clue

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


def with_doubt(clue: Clue, doubt: str) -> Clue:
    return replace(clue, doubt=clue.doubt or doubt)
