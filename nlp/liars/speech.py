"""Part the text into what each speaker says and what the narrator says."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from nlp.lexicon import vocabulary
from nlp.liars import terms
from nlp.liars.cast import DASHES, Cast, Member, member_of, verb_after
from nlp.liars.roles import Roles
from nlp.liars.stretches import CLOSE, OPEN, Stretch, quoted
from nlp.liars.terms import is_a, key_at, says
from nlp.lines import STOPS
from nlp.words import Word

_CUTS = vocabulary(", ; and but while whereas then")
_NOT_PLAIN_SPEECH = terms.NEGATIONS | terms.TRUTH_WORDS | vocabulary("if unless could might either or")
_FIRST_PERSON = vocabulary("i me my we us our")
_PRONOUNS = vocabulary("he she it his her its")
_ALL = vocabulary("each both all everyone everybody they")
_ASKING = vocabulary("who what which where how can is are does")
_TOWARDS = vocabulary("to at about of towards toward beside")


@dataclass(eq=False)
class Turn:
    """What one speaker says at one go."""

    speaker: Member
    words: list[Word]  # all of it, with the words that say who speaks
    statements: list[list[Word]]
    stretch: Stretch
    reported: bool = False  # "he" may be the speaker
    prompt: list[Word] | None = None  # the question that it answers
    fault: Word | None = None  # a word that makes it something other than plain speech
    labelled: bool = False  # "Ann: ...", which nothing but the next label ends
    hearer: Member | None = None  # whom the speaker turns to or points at


@dataclass(eq=False)
class Narration:
    words: list[Word]
    stretch: Stretch


@dataclass
class Script:
    turns: list[Turn] = field(default_factory=list)
    narration: list[Narration] = field(default_factory=list)
    prompts: list[list[Word]] = field(default_factory=list)


def _statements(words: Sequence[Word]) -> list[list[Word]]:
    """Sentence by sentence."""
    found: list[list[Word]] = [[]]
    for word in words:
        if word.key in STOPS:
            found.append([])
        elif word.key not in (OPEN, CLOSE):
            found[-1].append(word)
    while found[-1] and found[-1][-1].key in _CUTS:
        found[-1].pop()
    return [statement for statement in found if any(word.wordlike for word in statement)]


def _starts_frame(words: Sequence[Word], at: int) -> bool:
    """Whether "Ann says", "Ann:" or "the sign on Box 1 reads" begins here."""
    name = at
    while name < min(len(words), at + 4) and (words[name].key in ("the", "on", "of") or is_a(words[name], terms.SIGNS)):
        name += 1
    if name == len(words) or not (member_of(words[name]) or words[name].key in ("he", "she")):
        return False
    return says(words, verb_after(words, name + 1)) or key_at(words, name + 1) == ":" or (
        key_at(words, at - 2) == CLOSE and OPEN in (key_at(words, name + 1), key_at(words, name + 2))
    )  # fmt: skip


def _runs(words: Sequence[Word]) -> Iterator[list[Word]]:
    """Cut before each new speaker."""
    start, inside, opened = 0, quoted(words), False
    for at, word in enumerate(words):
        before = key_at(words, at - 1)
        set_off = before in _CUTS or before == ":" or word.breaks or (before == CLOSE and words[start].key != OPEN)
        trailing = (words[start].key == OPEN and not opened) or (before == "," and key_at(words, at + 2) in (".", ""))
        if opened and at > start and not inside[at] and set_off and not trailing and _starts_frame(words, at):
            spoken = any(says(words, n) or words[n].key in (":", OPEN) for n in range(start, at))
            joint = not spoken and key_at(words, at + 1) != ":" and before == "and" and member_of(words[at - 2])
            nested = (before == ":" and member_of(words[at - 2])) or (before == "," and says(words, at - 2))
            if (
                not joint
                and not nested
                and not (word.breaks and (before in ("that", "on", "of", "the") or says(words, at - 1)))
            ):
                yield list(words[start:at])
                start, opened = at, False
        opened = opened or (
            not inside[at]
            and word.wordlike
            and (words[start].key != OPEN or says(words, at))
            and not (words[start].key == OPEN and key_at(words, at + 1) not in (",", ";", "and", "."))
        )
    yield list(words[start:])


class _Parter:
    def __init__(self, cast: Cast, roles: Roles) -> None:
        self.script = Script()
        self._cast, self._roles = cast, roles
        self._subject: Member | None = None  # whom "he" stands for
        self._prompt: list[Word] | None = None
        self._awaited: Turn | None = None  # "Ann says:", with the words to come
        self._unowned: Narration | None = None  # a quotation whose speaker may follow

    def _speakers(self, frame: Sequence[Word]) -> list[Member]:
        found: list[tuple[int, Member]] = []
        for at, word in enumerate(frame):
            before = key_at(frame, at - 1)
            addressed = before in _TOWARDS and not any(
                w.key == "according" or is_a(w, terms.SAYINGS | terms.CONTAINERS | {"word", "lid"}) for w in frame[:at]
            )
            told = at > 0 and is_a(frame[at - 1], terms.ASK | {"tell", "inform", "assure"}) and bool(found)
            if (member := member_of(word)) and not addressed and not told:
                found.append((at, member))
        if len(found) > 1:
            together = all(word.key in (",", "and") or member_of(word) for word in frame[found[0][0] : found[-1][0]])
            return (
                [member for _, member in found]
                if together
                else []
                if says(frame, found[0][0] + 1)
                else [found[-1][1]]
                if says(frame, verb_after(frame, found[-1][0] + 1))
                else []
            )
        if found:
            return [found[0][1]]
        keys = {word.key for word in frame}
        if not any(says(frame, at) for at in range(len(frame))):
            return []
        if keys & _PRONOUNS and self._subject and not any(is_a(word, terms.AUTHORITIES - {"you"}) for word in frame):
            return [self._subject]
        things = any(is_a(word, terms.SIGNS | terms.CONTAINERS) for word in frame)
        return (
            self._cast.of_sort(things)
            if keys & _ALL and len(frame) < 8 and not keys & {"what", "following", "follows"}
            else []
        )

    def _split(self, words: list[Word]) -> tuple[list[Word], list[Word], bool] | None:
        """The frame, what is said, and whether it is said in the speaker's own words."""
        inside = quoted(words)
        opening = inside.index(True) if True in inside else len(words)
        verb = next((at for at in range(opening) if says(words, at) and at and words[at - 1].key != "a"), None)
        colon = next(
            (at for at, w in enumerate(words[: min(opening, 14)]) if w.key == ":" or (w.key in DASHES and at == 1)),
            None,
        )
        if (
            colon is not None
            and (verb is None or colon < verb or self._content(words, verb) >= colon)
            and colon + 1 != opening
        ):
            return (
                (words[: colon + 1], words[colon + 1 :], True)
                if (verb is not None and verb < colon) or _is_label(words[:colon])
                else None
            )
        if key_at(words, 0) == "according" and member_of(words[min(2, len(words) - 1)]) and opening > 4:
            return words[:3], words[3:], False
        if key_at(words, 1) == "'s" and key_at(words, 3) in ("is", "was") and key_at(words, 4) == "that":
            return (words[:5], words[5:], False) if is_a(words[2], terms.SAYINGS) else None
        if verb is not None and is_a(words[verb], terms.SPEECH_ACTS) and opening == len(words):
            return words[:verb], words[verb:], False
        content = self._content(words, verb) if verb is not None else opening
        nested = any(member_of(word) or word.key in ("that", "he", "she") for word in words[content:opening]) and any(
            says(words, at) for at in range(content, opening)
        )
        if opening < len(words) and not nested:
            frame = [word for word, within in zip(words, inside, strict=True) if not within]
            return frame, [word for word, within in zip(words, inside, strict=True) if within], True
        for at in range(max(1, len(words) - 5), len(words) - 2):
            tail = [word for word in words[at + 1 :] if word.wordlike]
            if (
                words[at].key == ","
                and sum(bool(member_of(word)) for word in tail) == 1
                and (verb is None or verb > at)
            ):
                if tail[0].key == "according" or (len(tail) == 2 and any(is_a(word, terms.SAY) for word in tail)):
                    return words[at:], words[:at], True
        if verb is None or key_at(words, verb - 1) == "would":
            return None
        return words[:content], words[content:], key_at(words, content - 1) in (",", ":")

    def _content(self, words: Sequence[Word], verb: int) -> int:
        """Where the speech begins, past the hearer and the manner."""
        at = verb + 1 + (key_at(words, verb + 1) in ("back", "out", "up") or words[verb].entry.lemmas[0] == "chime")
        hears = is_a(words[verb], frozenset({"tell", "inform", "assure", "warn"}))
        if hears or (key_at(words, at) == "to" and key_at(words, at + 1) not in ("be", "have")):
            at += not hears
            at += (
                1 + (key_at(words, at) in ("the", "his", "her")) if key_at(words, at) not in ("that", OPEN, ":") else 0
            )
        while at < len(words) and words[at].key.endswith("ly") and key_at(words, at + 1) in ("that", ",", ":"):
            at += 1
        if key_at(words, at) == "the" and key_at(words, at + 1) == "following":
            at += 2
        while key_at(words, at) in (",", ":", "that"):
            at += 1
            if words[at - 1].key == "that":
                return at - (key_at(words, at) in ("is", "'s", "was"))
        return min(at, len(words))

    def _asks(self, words: list[Word], stretch: Stretch) -> list[Word] | None:
        """Takes a question that is put to a speaker, and returns the words after it."""
        inside = quoted(words)
        verb = next((at for at, word in enumerate(words) if is_a(word, terms.ASK) and not inside[at]), None)
        if verb is None or any(says(words, at) or words[at].key in (":", "if") for at in range(verb)):
            return None
        start = next(
            (at for at in range(verb, len(words)) if inside[at] or words[at].key in ("if", "whether", "how", "what")),
            None,
        )
        if start is None:
            return None
        ends = (CLOSE,) if inside[start] else (",", ";", ".", ":")
        end = next((at for at in range(start, len(words)) if words[at].key in ends), len(words))
        names = [member for word in words[:start] if (member := member_of(word))]
        self._subject = names[-1] if names else self._subject
        self._prompt = [word for word in words[start:end] if word.key not in (OPEN, "?")]
        lead = next(
            (at for at in range(verb, 0, -1) if words[at].key in _CUTS - {"then"} and not member_of(words[at - 1])), 0
        )
        if lead:
            self.script.narration.append(Narration(words[:lead], stretch))
        self.script.prompts.append(words[lead : end + 1])
        return words[end + 1 :]

    def take(self, words: list[Word], stretch: Stretch) -> None:
        if (rest := self._asks(words, stretch)) is not None:
            if not any(word.wordlike for word in rest):
                return
            words = rest
        if tail := _tail(words):
            self.take(words[: -len(tail)], stretch)
            self.script.narration.append(Narration(tail, stretch))
            return
        unowned, awaited, self._unowned = self._unowned, self._awaited, None
        split = self._split(words)
        if split is None and unowned and len(words) < 6 and member_of(words[words[0].key in DASHES and len(words) > 1]):
            split = (words, [], True) if sum(word.wordlike for word in words) == 1 else None
        elif split is None and unowned and says(words, 0):
            split = words, [], True
        frame, content, direct = split or ([], [], False)
        mute = key_at(content, 0) in ("nothing", "something", "little") or [word.key for word in content[:2]] in (
            ["not", "a"],
            ["no", "more"],
        )
        speakers = [] if mute and not direct else self._speakers(frame)
        statements = _statements(content)
        if speakers and not statements and unowned and key_at(words, len(words) - 1) != ":":
            self.script.narration.remove(unowned)
            statements, words = _statements(unowned.words), unowned.words + words
        if speakers and (statements or words[-1].key == ":"):
            self._add(speakers, words, frame, statements, stretch, direct)
        elif (
            awaited
            and not stretch.asks
            and (not awaited.statements or stretch.sentence.in_list or words[0].key == OPEN)
        ):
            awaited.statements += _statements(words)
            awaited.words += words
        else:
            self._awaited = None
            self.script.narration.append(narration := Narration(words, stretch))
            self._unowned = narration if words[0].key == OPEN else None
            self._subject = next((member for word in words if (member := member_of(word))), self._subject)

    def _add(
        self,
        speakers: list[Member],
        words: list[Word],
        frame: list[Word],
        statements: list[list[Word]],
        stretch: Stretch,
        direct: bool,
    ) -> None:
        if not statements and (len(speakers) > 1 or len(frame) > 8):
            self.script.narration.append(Narration(words, stretch))
            return
        places = [at for at, word in enumerate(frame) if member_of(word) in speakers]
        first = (places[-1] if len(speakers) == 1 else places[0]) if places else 0
        lead = next((at + 1 for at in range(first - 1, 2, -1) if frame[at].key in _CUTS | {":"}), 0)
        supposed = next((at + 1 for at in reversed(range(first)) if frame[at].key == "if"), 0)
        if supposed and (stretch.asks or any(word.key in _ASKING for word in stretch.words[:12])):
            if supposed > 1:
                self.script.narration.append(Narration(frame[: supposed - 1], stretch))
            frame, words = frame[supposed:], words[supposed:] if supposed > 1 else words
        elif lead and words[0] is frame[0]:
            self.script.narration.append(Narration(frame[:lead], stretch))
            words, frame = words[lead:], frame[lead:]
        fault = next(
            (w for w in frame if w.key in _NOT_PLAIN_SPEECH or self._roles.named_by(w) or is_a(w, frozenset({"deny"}))),
            None,
        )
        labelled = direct and not any(word.key == OPEN for word in words) and frame[-1].key in DASHES | {":"}
        for speaker in speakers:
            turn = Turn(speaker, list(words), list(statements), stretch, not direct, self._prompt, fault, labelled)
            self.script.turns.append(turn)
            turn.hearer = next(
                (member for word in frame if (member := member_of(word)) and member not in speakers), None
            )
        self._awaited = None if statements else turn
        self._subject = speakers[0]


def _tail(words: Sequence[Word]) -> list[Word]:
    """The narrator's words after speech in the same sentence: '..." but only one is lying', '..., who did it?'"""
    inside = quoted(words)
    verb = next((at for at in range(len(words)) if says(words, at) and not inside[at]), None)
    if verb is None:
        return []
    for at in range(verb + 1, len(words) - 2):
        after_speech = any(inside[:at]) and not any(inside[at:]) and words[at].key in ("and", "but", ";", "yet", "so")
        asks = (
            words[-1].key == "?"
            and key_at(words, at - 1) in (",", CLOSE)
            and words[at].key in _ASKING
            and not inside[at]
        )
        if after_speech or asks:
            return list(words[at:])
    return []


def _is_label(words: Sequence[Word]) -> bool:
    """ "Ann", "Ann (crossly)", "The sign on Box 1", "In Ann's words"."""
    names = [at for at, word in enumerate(words) if member_of(word)]
    if len(names) != 1:
        return False
    rest = words[names[0] + 1 :]
    framing = terms.SAYINGS | {"word", "put", "write", "inscribe", "engrave", "mark"}
    return (
        len(words) == 1
        or key_at(rest, 0) == "("
        or words[0].key in ("on", "from", "according")
        or any(is_a(w, framing) for w in words)
    )


def _join_continuations(script: Script) -> None:
    """Give a speaker the sentences that go on after their label or their quotation."""
    parts = sorted([*script.turns, *script.narration], key=lambda part: part.words[0].start)
    labels = [turn for turn in script.turns if turn.labelled]
    last_label = {turn.stretch.sentence.block: turn.words[0].start for turn in labels}
    script.narration, turn = [], None
    for part in parts:
        if isinstance(part, Turn):
            turn = part
        elif turn and _continues(turn, part, last_label, len(labels[0].statements) if labels else 0):
            turn.statements += _statements(part.words)
            turn.words += part.words
        else:
            script.narration.append(part)
            turn = None


def _continues(turn: Turn, part: Narration, last_label: dict[int, int], usual: int) -> bool:
    here, there = part.stretch.sentence, turn.stretch.sentence
    if part.stretch.asks or here.block != there.block or (here.in_list and here.line != there.line):
        return False
    if not turn.labelled:
        return here.line == there.line and part.words[0].key == OPEN
    keys = {word.key for word in part.words}
    if last_label[there.block] > part.words[0].start or (
        keys & _FIRST_PERSON and "know" not in keys and (here.line == there.line or "i" in keys)
    ):
        return True
    own_line = here.line == there.line and bool(turn.stretch.words[0].breaks)
    return len(turn.statements) < usual or (
        own_line and not keys & terms.TRUTH_WORDS and not keys & {"who", "which", "what"}
    )


def find_script(stretches: Sequence[Stretch], cast: Cast, roles: Roles) -> Script:
    parter = _Parter(cast, roles)
    for stretch in stretches:
        asks = stretch.asks and not any(word.key in (OPEN, ":") for word in stretch.words)
        cites = any(member_of(word) and says(stretch.words, at + 1) for at, word in enumerate(stretch.words))
        if asks and not (cites and stretch.words[0].key not in _ASKING):
            parter.script.narration.append(Narration(stretch.words, stretch))
            continue
        for run in _runs(stretch.words):
            parter.take(run, stretch)
    script = parter.script
    _join_continuations(script)
    script.narration += [Narration(turn.words, turn.stretch) for turn in script.turns if not turn.statements]
    script.turns = [turn for turn in script.turns if turn.statements]
    return script
