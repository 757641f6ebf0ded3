"""Read each sentence of a grid puzzle as what it is: a clue, a question, a list or story."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from cluework.nlp.english.gender import gender_of_word
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.grammar.appositions import apposed_facts
from cluework.nlp.grammar.clues import ClueReader, Mentions, with_doubt
from cluework.nlp.grammar.logic_words import logic_of
from cluework.nlp.grammar.narrowing import may_change_the_clues, may_undo
from cluework.nlp.grammar.questions.finding import is_request, is_supposition, questions_in
from cluework.nlp.grammar.stated_order import in_stated_order
from cluework.nlp.grammar.story_rules import may_hold_a_rule
from cluework.nlp.setting.mentions.index import DERIVED, Found, places_of
from cluework.nlp.setting.model import Setting, cues_of
from cluework.nlp.setting.narrative import Narrative
from cluework.nlp.setting.premises import vouches_for_the_clues
from cluework.nlp.setting.roles import Role, is_instruction
from cluework.nlp.setting.scene import says_one_each, sets_the_scene
from cluework.nlp.text.damage import IS_DAMAGED, hides_meaning
from cluework.nlp.text.document import Request
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word
from cluework.solver.grid import Value
from cluework.solver.puzzle import Clue, Passage, Unread
from cluework.solver.questions import Question
from cluework.solver.relations import TRUE

_AFTERWORD = "It stands after the list of clues, and not all of it was understood. If it is a clue, put it in the list."
_SHORTEST_LIST = 2
_DEFINING = vocabulary("means refers defined")
_CONSTRAINING = vocabulary("not Direction Comparative Extreme next nobody neither between Region")
_RELATING = _CONSTRAINING | {"apart"}
_SCRAP = 4  # words and marks, as in a title
_ONLY_JOINING = vocabulary("and but comma semi open close")


class Asking(NamedTuple):
    sentence: Sentence  # the first option, where no sentence leads to them
    options: Sequence[Sentence] = ()
    supposed: Sentence | None = None


class Assembly:
    def __init__(self, setting: Setting, roles: dict[Sentence, Role], mentions: Mentions, request: Request) -> None:
        self._setting, self._text = setting, request.text
        self._roles, self._mentions = dict(roles), dict(mentions)
        clues = [sentence for sentence, role in roles.items() if role is Role.CLUE]
        self._first_clue = clues[0].words[0].start if clues else len(request.text)
        request.limits.check("clues", sum(bool(mentions[sentence]) for sentence in clues))
        self.reader = ClueReader(setting, self._mentions, clues, request.limits, request.deadline)
        self._narrative = Narrative(list(roles))
        self.clues: list[Clue] = []
        self.questions: list[Question] = []
        self.unread: list[Unread] = list(setting.unread)
        self.doubts: list[Unread] = list(setting.doubts)
        self.ignored: list[Passage] = []
        self.tale: list[Passage] = []  # what is ignored, and does more than set the scene

    def _logic(self, sentence: Sentence) -> set[str]:
        named = places_of(self._mentions[sentence])
        return {term.symbol for _, _, term in logic_of(sentence, named) if term.symbol or term.skip}

    def _speaks_of_values(self, sentence: Sentence) -> bool:
        """Whether a sentence outside the clues may yet be one."""
        found = self._mentions[sentence]
        spans = {one[:2] for one in found if one.cost < DERIVED}
        if not spans or self._roles[sentence] is Role.COMMENTARY:
            return self._roles[sentence] is Role.STORY and self._speaks_of_genders(sentence)
        is_late = self._roles[sentence] is Role.STORY and sentence.words[0].start > self._first_clue
        relates = len(spans) > 1 and (is_late or len({one.value.category for one in found}) > 1)
        if found[0].start == 0 and ":" in sentence.keys[: found[0].end + 3]:
            return True  # "Red door: ..."
        if not (relates or sentence.in_list or self._logic(sentence) & _CONSTRAINING):
            return False
        counts = {quantity.start for quantity in sentence.quantities if quantity.number == self._setting.size}
        return sum(start not in counts for start, _ in spans) > 1 or not self._leads_up(sentence)

    def _speaks_of_genders(self, sentence: Sentence) -> bool:
        """As "The boys and girls alternate" does, and "No two girls sit together"."""
        opens = any(key.endswith(("s", "men")) and gender_of_word(key) for key in sentence.keys[:3])
        places = self._logic(sentence) & {"next", "together", "Region"} or "alternate" in sentence.keys
        return bool(opens and places and self.reader.cast.genders) and (
            sentence.in_list or not sets_the_scene(sentence)
        )

    def _leads_up(self, sentence: Sentence) -> bool:
        """Whether it is story that comes before the clues, where it cannot undo them."""
        is_early = self._roles[sentence] is Role.STORY and sentence.words[0].start < self._first_clue
        return is_early and self._narrative.is_story(sentence)

    def _read_beside_its_list(self, sentence: Sentence) -> None:
        """ "Al, Bo and Cy sit in a row, with Al on the left" names a value outside its list."""
        own = [one for one in self._setting.listings if sentence in one.sentences and not one.is_set_out]
        if hides_meaning(sentence, range(len(sentence.words))):
            self.unread.append(Unread(sentence.passage(self._text), IS_DAMAGED))
        elif own and not sentence.asks and (implied := self.reader.implied_by_list(sentence, self._text)):
            self.clues.append(implied)
        elif not sentence.asks and (apposed := apposed_facts(sentence, self._setting, self._text)):
            self.clues.append(apposed)
        elif own:
            listed = {word.start for one in self._setting.listings for item in one.items for word in item.words}
            items = (item for one in self._setting.listings if not one.scale for item in one.items)
            names = {item.words[0].key for item in items if len(item.words) == 1}
            names_one = any(word.capital and word.key in names for word in sentence.words if word.start not in listed)
            if names_one or may_hold_a_rule(sentence, listed):
                self.doubts.append(Unread(sentence.passage(self._text), "Besides its list, it may hold a clue."))

    def _is_heading(self, sentence: Sentence) -> bool:
        return len(sentence.words) < 4 and self._roles[sentence] is Role.TASK

    def _is_asking(self, sentence: Sentence) -> bool:
        role = self._roles[sentence]
        is_task = role is Role.TASK and is_instruction(sentence.words) and not self._speaks_of_values(sentence)
        return role is Role.QUESTION or is_task or is_request(self.reader, sentence)

    def read_statements(self) -> Iterator[Asking]:
        """Yields the questions, which wait until the clues have shown which orders there are."""
        sentences, roles = list(self._roles), self._roles
        refused = {one.passage.span for one in self.unread}
        accounted = self._setting.lists | {s for s in sentences if (s.words[0].start, s.words[-1].end) in refused}
        supposed = None
        for at, sentence in enumerate(sentences):
            if sentence in self._setting.lists:
                self._read_beside_its_list(sentence)
            if roles[sentence] is Role.OPTION or (sentence in accounted and not sentence.asks):
                continue
            if roles[sentence] is not Role.COMMENTARY and (implied := self.reader.implied(sentence, self._text)):
                self.clues.append(implied)
                continue
            following = sentences[at + 1 : at + 14]
            headed = roles[sentence] is Role.QUESTION and len(following) > 1 and self._is_heading(following[0])
            options = list(takewhile(lambda later: roles[later] is Role.OPTION, following[headed:]))
            if is_supposition(sentence) and following and following[0].asks:
                supposed = sentence
            elif self._is_asking(sentence) or (options and roles[sentence] is not Role.CLUE):
                accounted |= set(following[: bool(headed and options)])
                yield Asking(sentence, options, supposed)
                supposed = None
            else:
                self._read_statement(sentence)
                yield from [Asking(options[0], options)] if options else []

    def _read_statement(self, sentence: Sentence) -> None:
        found, role = self._mentions[sentence], self._roles[sentence]
        is_clue = role is Role.CLUE
        if not found and (says_one_each(sentence) or vouches_for_the_clues(sentence)):
            self.ignored.append(sentence.passage(self._text))
            return
        if (not found and _DEFINING.intersection(sentence.keys)) or not (is_clue or self._speaks_of_values(sentence)):
            self._pass_over(sentence)
            return
        if hides_meaning(sentence, places_of(found)):
            self.unread.append(Unread(sentence.passage(self._text), IS_DAMAGED))
            return
        read = self.reader.read(sentence, self._text)
        is_idle = isinstance(read, Clue) and not found and read.readings[0].relation == TRUE
        if isinstance(read, Clue) and (self._may_change(sentence) if is_idle else read.doubt and role is Role.TASK):
            self._pass_over(sentence)
        elif isinstance(read, Clue) and found and read.doubt and self._is_afterword(sentence):
            self.unread.append(Unread(read.passage, _AFTERWORD, narrows=not may_undo(sentence.words)))
        elif isinstance(read, Clue):
            self.clues.append(
                read
                if is_clue or sentence.in_list
                else with_doubt(read, "It stands outside the clues, and may be only story.")
            )
        elif self._is_only_story(sentence, read):
            self._pass_over(sentence)
        else:
            self.unread.append(read)

    def _is_afterword(self, sentence: Sentence) -> bool:
        """Whether it follows a list that holds the other clues. An answer or an example may stand there."""
        others = [one for one, role in self._roles.items() if role is Role.CLUE and one is not sentence]
        listed = [one for one in others if one.in_list]
        follows = bool(listed) and listed[-1].line < sentence.line and not sentence.in_list
        return follows and 2 * len(listed) > len(others) >= _SHORTEST_LIST

    def _may_change(self, sentence: Sentence) -> bool:
        is_late = self._roles[sentence] in (Role.STORY, Role.CLUE) and sentence.words[0].start > self._first_clue
        return is_late and may_change_the_clues(sentence, self._mentions[sentence], self.reader.cast)

    def _pass_over(self, sentence: Sentence) -> None:
        """What may yet be a clue stands against a result of several solutions."""
        passage, role, logic = sentence.passage(self._text), self._roles[sentence], self._logic(sentence)
        found, follows_a_clue = self._mentions[sentence], sentence.words[0].start > self._first_clue
        if self._read_order([sentence], {one.value: sentence.words[one.start : one.end] for one in found}):
            return
        if self._may_change(sentence):
            self.unread.append(Unread(passage, "It may change what the clues before it say."))
            return
        self.ignored.append(passage)
        is_late = follows_a_clue and bool(found)
        may_be_rule = sentence.in_list or sentence.keys[0] in ("no", "nobody", "none")
        may_be_rule = may_be_rule and role is Role.STORY and bool(logic & {"", "Comparative"})
        if may_be_rule or (role in (Role.STORY, Role.CLUE) and may_hold_a_rule(sentence)):
            self.doubts.append(Unread(passage, "It may be a rule for every row, and was not understood."))
        elif role in (Role.STORY, Role.TASK) and _hides_a_clue(found, logic):
            self.doubts.append(Unread(passage, "It may be a clue, and was not understood."))
        elif (
            role in (Role.STORY, Role.CLUE)
            and (is_late or not sets_the_scene(sentence))
            and len(sentence.words) > _SCRAP
        ):
            names_value = any(one.cost < DERIVED for one in self._mentions[sentence])
            if self._setting.is_exam and not (names_value or follows_a_clue):
                return
            if names_value or (role is Role.CLUE and self.reader.cast.cues & cues_of(sentence.words)):
                self.doubts.append(Unread(passage, "It may be a clue, and was not understood."))
            else:
                self.tale.append(passage)

    def _is_only_story(self, sentence: Sentence, unread: Unread) -> bool:
        role = self._roles[sentence]
        if sentence.in_list:
            return False
        if role is Role.CLUE:
            logic = self._logic(sentence)
            leads_up = unread.narrows and not self.clues and logic.isdisjoint(_CONSTRAINING)
            return not self._mentions[sentence] and (leads_up or logic <= _ONLY_JOINING)
        return role is Role.TASK or sets_the_scene(sentence) or self._leads_up(sentence)

    def _read_order(self, sentences: Sequence[Sentence], items: dict[Value, Sequence[Word]]) -> bool:
        """Whether the sentences list values of one category, and say in which order."""
        is_a_list = len(items) > 1 and len({value.category for value in items}) == 1
        read = in_stated_order(sentences, items, self.reader, self._text) if is_a_list else None
        self.clues += [read] if isinstance(read, Clue) else []
        self.unread += [read] if isinstance(read, Unread) else []
        return read is not None

    def read_orders(self) -> None:
        for one in self._setting.listings:
            self._read_order(one.sentences, dict(zip(one.values, (item.words for item in one.items), strict=True)))
        self.clues.sort(key=lambda clue: clue.passage.span[0])

    def read_question(self, asking: Asking, is_only: bool) -> None:
        read = list(questions_in(self.reader, *asking, self._text, is_only))
        self.clues += [one for one in read if isinstance(one, Clue)]
        for question in (one for one in read if isinstance(one, Question)):
            repeated = [one for one in self.questions if replace(one, passage=question.passage) == question]
            self.ignored += [one.passage for one in repeated]  # A title or the story may ask it first.
            self.questions = [one for one in self.questions if one not in repeated] + [question]
        self.unread += [one for one in read if isinstance(one, Unread)]
        sentence = asking.sentence
        if not read and sentence.in_list and sentence.asks and len({one[:2] for one in self._mentions[sentence]}) > 1:
            self.unread.append(Unread(sentence.passage(self._text), "It stands among the clues, and is no statement."))
        elif not read and sentence not in self._setting.lists:
            self.ignored += [one.passage(self._text) for one in (asking.supposed, asking.sentence) if one]
            if not sentence.asks and _hides_a_clue(self._mentions[sentence], self._logic(sentence)):
                self.doubts.append(Unread(sentence.passage(self._text), "Besides its request, it may hold a clue."))


def _hides_a_clue(found: Sequence[Found], logic: set[str]) -> bool:
    """Whether the story places a value or relates two: "Each has a different job (Ivy is the vet)"."""
    values = {one.value for one in found if one.cost < DERIVED or logic & _RELATING}
    if len(values) == 1:
        return not logic.isdisjoint(("Direction", "Extreme", "apart"))  # "..., with Eve at the back"
    return len(values) == 2 and (len({value.category for value in values}) == 2 or not logic.isdisjoint(_RELATING))
