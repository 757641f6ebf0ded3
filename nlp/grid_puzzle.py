"""Put a grid puzzle together: decide what each sentence is, and account for every one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from nlp.clues import ClueReader, Mentions, with_doubt
from nlp.document import Request
from nlp.grammar.choices import Refused
from nlp.grammar.logic_words import find_logic
from nlp.layout import Sentence
from nlp.lexicon import vocabulary
from nlp.questions import NOT_UNDERSTOOD, QuestionReader
from nlp.roles import Role, sets_the_scene
from nlp.setting import Setting
from solver.puzzle import Clue, Passage, Puzzle, Question, Unread
from solver.relations import TRUE

NO_PUZZLE = "No categories were found, in lists or in the clues. List them, as in `Pets: cat, dog, fish`."
_UNTRUTH = vocabulary("false untrue lie lies lied lying liar liars wrong incorrect true")
_SAYINGS = vocabulary("statement statements clue clues claim claims says said guess guesses prediction predictions")
_DEFINING = vocabulary("means refers defined")
_CIRCLES = vocabulary("circle circular clockwise anticlockwise counterclockwise")
_CONSTRAINING = frozenset(
    {"not", "Direction", "Comparative", "Extreme", "next", "nobody", "neither", "between", "Region"}
)


def _changes_the_rules(sentence: Sentence) -> str | None:
    """Why the other clues cannot be taken at face value while this sentence is not understood."""
    keys = sentence.keys
    pairs = set(zip(keys, keys[1:], strict=False))
    all_true = ("are", "true") in pairs and not {"exactly", "only", "some", "least", "most", "not"} & set(keys)
    if _UNTRUTH.intersection(keys) and _SAYINGS.intersection(keys) and not all_true and not sentence.asks:
        return "It says that some statements may be false, so none can be trusted."
    if (
        _CIRCLES.intersection(keys)
        and {"sit", "sat", "seated", "sitting", "stand", "standing", "table", "around", "arranged"} & set(keys)
        or ("round", "table") in pairs
        or ("around", "a") in pairs
        and "table" in keys
    ):
        return "Places round a circle are not understood, so neither are the clues about them."
    if {"facing", "face", "faces"} & set(keys) and {"south", "opposite", "inward", "outward"} & set(keys):
        return "Left and right depend on the way that they face, which is not understood."
    return None


class _Assembly:
    def __init__(self, setting: Setting, roles: dict[Sentence, Role], mentions: Mentions, request: Request) -> None:
        self.setting, self.roles, self.mentions, self.text = setting, roles, mentions, request.text
        in_zone = [sentence for sentence, role in roles.items() if role is Role.CLUE]
        request.limits.check(
            "clues",
            len(in_zone)
            if len(in_zone) > request.limits.clues and sum(bool(mentions[s]) for s in in_zone) > request.limits.clues
            else 0,
        )
        self.reader = ClueReader(setting, mentions, in_zone, request.limits, request.deadline)
        self.clues: list[Clue] = []
        self.unread: list[Unread] = list(setting.unread)
        self.ignored: list[Passage] = []
        self.questions: list[Question] = []
        self.doubts = list(setting.doubts)

    def _may_be_clue(self, sentence: Sentence) -> bool:
        """Whether a sentence of the story says something of particular values."""
        if self.roles[sentence] is Role.COMMENTARY:
            return False
        found = self.mentions[sentence]
        named = {at for one in found for at in range(one.start, one.end)}
        spans = {one[:2] for one in found if one.cost < 0.3}
        if len({one.value.category for one in found}) > 1 and len(spans) > 1:
            return True
        return bool(spans) and any(one.term.symbol in _CONSTRAINING for one in find_logic(sentence.words, named))

    def statement(self, sentence: Sentence) -> None:
        in_zone = self.roles[sentence] is Role.CLUE
        defines = not self.mentions[sentence] and _DEFINING.intersection(sentence.keys)
        if defines or (not in_zone and not self._may_be_clue(sentence)):
            self.ignored.append(sentence.passage(self.text))
            return
        read = self.reader.read(sentence, self.text)
        if isinstance(read, Clue):
            self.clues.append(
                read if in_zone else with_doubt(read, "It stands outside the clues, and may be only story.")
            )
        elif (
            in_zone
            and not self.mentions[sentence]
            and not sentence.in_list
            and not find_logic(
                sentence.words,
                {at for at, word in enumerate(sentence.words) if not word.wordlike or word.key in ("and", "but")},
            )
        ):
            self.ignored.append(read.passage)
        elif in_zone or not (self.roles[sentence] is Role.TASK or sets_the_scene(sentence)):
            self.unread.append(read)
        else:
            self.ignored.append(read.passage)

    def question(self, sentence: Sentence, options: Sequence[Sentence]) -> None:
        passage = sentence.passage(self.text)
        try:
            asked = QuestionReader(self.reader, self.text).read(sentence, options)
        except Refused as refused:
            if self.roles[sentence] is Role.TASK and not options:
                self.ignored.append(passage)
            else:
                self.unread += [
                    Unread(s.passage(self.text), f"{NOT_UNDERSTOOD} {refused.reason}", refused.word)
                    for s in (sentence, *options)
                ]
            return
        self.questions += asked
        if not asked and sentence not in self.setting.lists:
            self.ignored.append(passage)


def _with_options(roles: dict[Sentence, Role]) -> Iterator[tuple[Sentence, list[Sentence]]]:
    sentences = list(roles)
    for at, sentence in enumerate(sentences):
        if roles[sentence] is not Role.OPTION:
            follows = at + 1 < len(sentences) and roles[sentences[at + 1]] is Role.OPTION
            yield sentence, list(takewhile(lambda s: roles[s] is Role.OPTION, sentences[at + 1 :])) if follows else []


def no_puzzle(sentences: Sequence[Sentence], text: str, reason: str = NO_PUZZLE) -> Puzzle:
    passages = [sentence.passage(text) for sentence in sentences] or [Passage(text, (0, len(text)))]
    reason = reason if sentences else "The text is empty."
    return Puzzle(unread=(Unread(passages[0], reason),), ignored=tuple(passages[1:]))


def assemble(setting: Setting, roles: dict[Sentence, Role], mentions: Mentions, request: Request) -> Puzzle:
    text = request.text
    if not setting.listings or setting.size < 2:
        return no_puzzle(list(roles), text)
    assembly = _Assembly(setting, roles, mentions, request)
    asking: list[tuple[Sentence, list[Sentence], bool]] = []
    previous = None
    for sentence, options in _with_options(roles):
        role = roles[sentence]
        if options and role is Role.CLUE:
            assembly.statement(sentence)
            asking.append((replace(options[0], words=options[0].words[:0] or options[0].words), options, True))
        elif (
            options
            and role is not Role.QUESTION
            and previous
            and roles[previous] is Role.QUESTION
            and len(sentence.words) < 4
        ):
            asking[-1] = (previous, options, False)
            assembly.ignored.append(sentence.passage(text))
        elif (
            options
            or role is Role.QUESTION
            or (
                role is Role.TASK
                and mentions[sentence]
                and sentence not in setting.lists
                and not assembly._may_be_clue(sentence)
            )
        ):
            asking.append((sentence, options, False))
        elif sentence not in setting.lists and not any(
            one.passage.span[0] == sentence.words[0].start for one in setting.unread
        ):
            assembly.statement(sentence)
        previous = sentence
    for sentence, options, unasked in asking:
        assembly.question(options[0] if unasked else sentence, options)
    grid = assembly.reader.grid()
    read = {clue.passage.span for clue in assembly.clues}
    for sentence in roles:
        if sentence.passage(text).span not in read and (reason := _changes_the_rules(sentence)):
            return replace(
                no_puzzle([sentence], text, reason), ignored=tuple(s.passage(text) for s in roles if s is not sentence)
            )
    if (
        grid is None
        or len(grid.categories) < 2
        or (
            all(clue.readings[0].relation == TRUE for clue in assembly.clues)
            and not assembly.unread
            and request.categories is None
            and all(x.inferred for x in setting.listings)
        )
    ):
        return no_puzzle(list(roles), text)
    doubts = assembly.doubts + assembly.reader.passed_over
    return Puzzle(
        grid=grid,
        clues=tuple(assembly.clues),
        questions=tuple(assembly.questions),
        lists=tuple(sentence.passage(text) for sentence in roles if sentence in setting.lists),
        unread=tuple(sorted(assembly.unread + assembly.reader.left_out, key=lambda one: one.passage.span)),
        ignored=tuple(sorted(assembly.ignored, key=lambda passage: passage.span)),
        assumptions=tuple(setting.assumptions),
        doubts=tuple(doubts),
    )
