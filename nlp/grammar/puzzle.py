"""Put a grid puzzle together: read each sentence as what it is, and account for every one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from cluework.nlp.english.gender import gender_of_word
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.grammar.appositions import apposed_facts
from cluework.nlp.grammar.bearings import winner_among_the_eliminated
from cluework.nlp.grammar.clues import ClueReader, Mentions, with_doubt
from cluework.nlp.grammar.constructions.kinship import second_pairing
from cluework.nlp.grammar.logic_words import logic_of
from cluework.nlp.grammar.narrowing import may_change_the_clues, may_undo
from cluework.nlp.grammar.questions.finding import is_request, is_supposition, questions_in
from cluework.nlp.grammar.sparse_scales import with_sparse_scales
from cluework.nlp.grammar.stated_order import in_stated_order
from cluework.nlp.grammar.story_rules import may_hold_a_rule
from cluework.nlp.setting.contests import other_occasions
from cluework.nlp.setting.mentions.index import DERIVED, Found, places_of
from cluework.nlp.setting.model import Setting, cues_of
from cluework.nlp.setting.narrative import Narrative
from cluework.nlp.setting.omissions import longer_line, omission, short_lists, unlinked_people, unlisted_names
from cluework.nlp.setting.premises import unsettles, vouches_for_the_clues
from cluework.nlp.setting.roles import Role, is_instruction, is_practical
from cluework.nlp.setting.scene import says_one_each, sets_the_scene
from cluework.nlp.text.chatter import is_a_message
from cluework.nlp.text.damage import IS_DAMAGED, hides_meaning
from cluework.nlp.text.document import Request
from cluework.nlp.text.sentences import Sentence, passage_of
from cluework.nlp.text.tokens import Word
from cluework.solver.grid import Grid, Value
from cluework.solver.puzzle import Clue, Passage, Puzzle, Unread
from cluework.solver.questions import Question
from cluework.solver.relations import TRUE, And, Distinct, Relation, Same

_NO_CATEGORIES = "No categories were found, in lists or in the clues. List them, as in `Pets: cat, dog, fish`."
_AFTERWORD = "It stands after the list of clues, and not all of it was understood. If it is a clue, put it in the list."
_SHORTEST_LIST = 2
_DEFINING = vocabulary("means refers defined")
_CONSTRAINING = vocabulary("not Direction Comparative Extreme next nobody neither between Region")
_RELATING = _CONSTRAINING | {"apart"}
_FEW_CELLS = 8  # to fill; three rows with three more categories often have a clue to spare
_SCRAP = 4  # words and marks, as in a title
_ONLY_JOINING = vocabulary("and but comma semi open close")


class _Asking(NamedTuple):
    sentence: Sentence  # the first option, where no sentence leads to them
    options: Sequence[Sentence] = ()
    supposed: Sentence | None = None


class _Assembly:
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

    def read_statements(self) -> Iterator[_Asking]:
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
                yield _Asking(sentence, options, supposed)
                supposed = None
            else:
                self._read_statement(sentence)
                yield from [_Asking(options[0], options)] if options else []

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

    def read_question(self, asking: _Asking, is_only: bool) -> None:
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


def _hides_a_clue(found: Sequence[Found], logic: set[str]) -> bool:
    """Whether the story places a value or relates two: "Each has a different job (Ivy is the vet)"."""
    values = {one.value for one in found if one.cost < DERIVED}
    if len(values) == 1:
        return not logic.isdisjoint(("Direction", "Extreme"))  # "Five are in line, with Eve at the back"
    return len(values) == 2 and (len({value.category for value in values}) == 2 or not logic.isdisjoint(_RELATING))


def _no_puzzle(sentences: Sequence[Sentence], text: str, culprit: int = 0, reason: str = _NO_CATEGORIES) -> Puzzle:
    if not sentences:
        return Puzzle(unread=(Unread(Passage(text, (0, len(text))), "The text is empty."),))
    passages = [sentence.passage(text) for sentence in sentences]
    return Puzzle(unread=(Unread(passages.pop(culprit), reason),), ignored=tuple(passages))


def _is_puzzle(assembly: _Assembly, setting: Setting) -> bool:
    """Any prose can be cut into categories. A puzzle also has something to deduce, or asks about its values."""
    relations = [clue.readings[0].relation for clue in assembly.clues if clue.readings[0].relation != TRUE]
    if not relations or all(listing.is_sketchy(setting.size) for listing in setting.listings):
        return False
    needs_thought = not all(map(_only_pairs, relations)) and (
        setting.is_counted or len(relations) > len(assembly.unread)
    )
    asks = bool(assembly.questions) and (setting.is_counted or not setting.has_guesses)
    return asks or needs_thought or (setting.is_counted and not assembly.unread)


def _was_to_spare(unread: Unread, setting: Setting, mentions: Mentions, grid: Grid) -> bool:
    """Whether one solution without this passage can be trusted, where no lists are set out."""
    span, inferred = range(*unread.passage.span), [one for one in setting.listings if one.inferred]
    if unread.passage.text.endswith("?"):
        return True
    is_uncounted = len(inferred) == len(setting.listings) and not setting.is_counted
    if is_uncounted or setting.has_guesses or any(at in span for at in unlisted_names(setting, mentions)):
        return False  # It may name more rows, or other values.
    if unread.is_chatter:
        return True
    named = sum(sentence.words[one.start].start in span for sentence, found in mentions.items() for one in found)
    names_values = named + any(one.ordered for one in grid.categories) > 1 and named > 0
    # A small puzzle has few clues to spare, so one solution without this one suggests that another was misread.
    has_few_cells = setting.size * (len(grid.categories) - 1) <= _FEW_CELLS
    return not (names_values and has_few_cells) and all(len(one.items) in (1, setting.size) for one in inferred)


def _doubts_of_a_tale(tale: Sequence[Passage]) -> tuple[Unread, ...]:
    """Whoever wraps a puzzle in a story has mostly checked it, so a missing clue is likelier to be in the story."""
    return tuple(Unread(one, "It was taken for story, and may hold a clue.") for one in tale if len(tale) > 1)


def _only_pairs(relation: Relation) -> bool:
    return isinstance(relation, Same) or (isinstance(relation, And) and all(map(_only_pairs, relation.relations)))


def assemble(setting: Setting, mentions: Mentions, request: Request) -> Puzzle:
    text, roles, sentences = request.text, setting.roles, list(setting.roles)
    if not setting.listings or setting.size < 2 or setting.is_baseless or setting.repeats_a_name:
        return _no_puzzle(sentences, text)
    assembly = _Assembly(setting, roles, mentions, request)
    askings = list(assembly.read_statements())
    assembly.read_orders()
    is_only = sum(one.sentence.asks for one in askings) < 2 and not request.has_further_questions
    for asking in askings:
        assembly.read_question(asking, is_only)
    reader, read = assembly.reader, {clue.passage.span[0] for clue in assembly.clues}
    places = setting.size if reader.scales.line.category in reader.used_scales else 0
    for at, sentence in enumerate(sentences):
        is_passed_over = sentence.words[0].start not in read and roles[sentence] is not Role.COMMENTARY
        is_passed_over = is_passed_over and not vouches_for_the_clues(sentence)
        if is_passed_over and not (setting.shape and sentence.asks) and (reason := unsettles(sentence, places)):
            return _no_puzzle(sentences, text, at, reason)
    grid = reader.grid()
    if grid is None or len(grid.categories) < 2:
        return _no_puzzle(sentences, text)
    unread = assembly.unread + reader.findings.left_out
    is_unlisted = all(listing.inferred for listing in setting.listings)
    is_set_out = request.categories is not None or any(listing.is_set_out for listing in setting.listings)
    if (is_unlisted and not _is_puzzle(assembly, setting)) or not (assembly.clues or is_set_out or unread):
        return _no_puzzle(sentences, text)
    said = [clue.readings[0].relation for clue in assembly.clues]
    is_a_notice = is_practical(roles) and all(isinstance(one, Same | Distinct) for one in said)
    mostly_tells = sum(not _only_pairs(one) for one in said) < 2
    if request.categories is None and (is_a_notice or (mostly_tells and is_a_message(sentences))):
        return _no_puzzle(sentences, text, reason="It reads as a message, and asks nothing. Add a question.")
    if unread and not is_set_out:
        unread = [one if _was_to_spare(one, setting, mentions, grid) else replace(one, narrows=False) for one in unread]
    if request.categories is None and (lacking := omission(setting, mentions, len(grid.categories), not unread)):
        unread.append(Unread(passage_of(lacking[0], text), f"{lacking[1]} List the categories."))
    if not (is_set_out or assembly.questions):
        unread += short_lists(setting, text)
    if places and reader.scales.line.category in reader.scales.implied and not (is_set_out or setting.is_shaped):
        longer = {one.passage: one for one in longer_line(setting, text)}
        unread = [*(one for one in unread if one.passage not in longer), *longer.values()]
    if sum(one.ordered for one in grid.categories) == 1:
        unread += other_occasions(setting, text)
    unread += unlinked_people(setting, assembly.clues, text)
    if places and (winner := winner_among_the_eliminated(list(reader.cast.clues))):
        unread.append(
            Unread(winner.passage(text), "The winner is the last to go out, and the two orders are mixed up.")
        )
    unread += second_pairing(reader.cast, text)
    puzzle = Puzzle(
        grid=grid,
        clues=tuple(assembly.clues),
        questions=tuple(assembly.questions),
        lists=tuple(sentence.passage(text) for sentence in sentences if sentence in setting.lists),
        unread=tuple(sorted(unread, key=lambda one: one.passage.span)),
        ignored=tuple(sorted(assembly.ignored, key=lambda passage: passage.span)),
        assumptions=tuple(setting.assumptions),
        doubts=(*assembly.doubts, *reader.doubts()) or _doubts_of_a_tale(assembly.tale),
        is_set_out=is_set_out,
        has_story=bool(assembly.tale),
        unsound=frozenset(listing.name for listing in setting.listings if listing.is_unsound),
    )
    return with_sparse_scales(puzzle, reader.scales, text)
