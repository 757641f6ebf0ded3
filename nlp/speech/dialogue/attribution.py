"""Part the text into what each speaker says and what the narrator says."""

from collections.abc import Sequence

from cluework.nlp.english import saying
from cluework.nlp.english.closed_class import BE, NEGATORS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.open_class import ATTITUDE_VERBS, KIN_NOUNS, WISHING_VERBS
from cluework.nlp.speech.cast.model import NAMED, Cast, Member, member_of, members_in
from cluework.nlp.speech.dialogue.frames import ASKING, Speech, by_speaker, named_speakers, narrator_after, split_frame
from cluework.nlp.speech.dialogue.quotations import CLOSE, OPEN, Stretch, quoted
from cluework.nlp.speech.dialogue.script import CUTS, Narration, Script, Turn, statements_in
from cluework.nlp.speech.roles.search import Roles
from cluework.nlp.speech.speaking import DASHES, says
from cluework.nlp.text.tokens import Word
from cluework.nlp.text.words import has_a, has_key, is_a
from cluework.solver.limits import Deadline

_DENYING = vocabulary("deny denies denied")
_NOT_PLAIN_SPEECH = (
    NEGATORS | saying.TRUTH_WORDS | _DENYING | vocabulary("if unless can could may might should either or almost")
)
_UNSAID = (ATTITUDE_VERBS | WISHING_VERBS | vocabulary("hear overhear imagine joke jest")) - saying.SAY - saying.GUESS
_PRONOUNS = vocabulary("he she it his her its")
_ALL = vocabulary("each both all everyone everybody they")
_EMBEDDED_QUESTION = vocabulary("if whether how what")
_MANNERS = vocabulary(
    "abruptly angrily anxiously bluntly boldly briefly brightly calmly casually cheerfully coldly confidently coolly"
    " crossly curtly defensively defiantly eagerly emphatically eventually excitedly finally firmly flatly gently"
    " gravely gruffly happily hastily hesitantly hotly immediately indignantly instantly lastly loudly meekly merely"
    " nervously plainly politely promptly proudly quickly quietly reluctantly rudely sadly separately sharply shyly"
    " simply slowly smugly softly solemnly sternly subsequently suddenly sweetly timidly warmly wearily actually"
    " additionally clearly similarly simultaneously respectively only"
)
_LONGEST_BARE_FRAME = 8


class _Parter:
    def __init__(self, cast: Cast, roles: Roles) -> None:
        self.script = Script()
        self._cast, self._roles = cast, roles
        self._subject: Member | None = None  # whom "he" stands for
        self._prompt: list[Word] | None = None
        self._awaited: Turn | None = None  # "Ann says:", with the words to come
        self._unowned: Narration | None = None  # a quotation whose speaker may follow

    def narrate(self, words: list[Word], stretch: Stretch) -> Narration:
        self.script.narration.append(narration := Narration(words, stretch))
        return narration

    def take(self, words: list[Word], stretch: Stretch) -> None:
        """The words hold one speaker at most."""
        words = self._after_prompt(words, stretch)
        tail = narrator_after(words)
        words = words[: len(words) - len(tail)]
        if any(word.wordlike for word in words):
            self._take_speech(words, stretch)
        if tail:
            self.narrate(tail, stretch)

    def _after_prompt(self, words: list[Word], stretch: Stretch) -> list[Word]:
        """Takes a question that is put to a speaker, if there is one, and returns the words after it."""
        inside = quoted(words)
        verb = next((at for at, word in enumerate(words) if is_a(word, saying.ASK) and not inside[at]), None)
        if verb is None or any(says(words, at) or words[at].key in (":", "if") for at in range(verb)):
            return words
        start = next((at for at in range(verb, len(words)) if inside[at] or words[at].key in _EMBEDDED_QUESTION), None)
        if start is None:
            return words
        ends = (CLOSE,) if inside[start] else (",", ";", ".", ":")
        end = next((at for at in range(start, len(words)) if words[at].key in ends), len(words))
        self._subject = next(reversed(members_in(words[:start])), self._subject)
        self._prompt = [word for word in words[start:end] if word.key not in (OPEN, "?")]
        cuts = (at for at in range(verb, 0, -1) if words[at].key in CUTS - {"then"} and words[at - 1].key != NAMED)
        if lead := next(cuts, 0):
            self.narrate(words[:lead], stretch)
        self.script.prompts.append(words[lead : end + 1])
        return words[end + 1 :]

    def _take_speech(self, words: list[Word], stretch: Stretch) -> None:
        unowned, awaited, self._unowned = self._unowned, self._awaited, None
        speech = split_frame(words)
        if speech is None and unowned and (says(words, 0) or [w.key for w in words if w.wordlike] == [NAMED]):
            speech = Speech(words, [], direct=True)
        speakers = self._speakers(speech.frame) if speech and not self._is_under_a_label(speech, stretch) else []
        if speech and speakers and unowned and not statements_in(speech.content) and words[-1].key != ":":
            self.script.narration.pop()
            speech, words = Speech(speech.frame, unowned.words, direct=True), unowned.words + words
        announces = speech and words[-1].key == ":" and len(speakers) == 1 and len(speech.frame) <= _LONGEST_BARE_FRAME
        if speech and speakers and (announces or statements_in(speech.content)):
            self._add(speakers, words, speech, stretch)
        elif awaited and not stretch.asks and (not awaited.statements or stretch.sentence.in_list or quoted(words)[0]):
            awaited.go_on(words)
        else:
            narration = self.narrate(words, stretch)
            self._awaited, self._unowned = None, narration if words[0].key == OPEN else None
            self._subject = next(iter(members_in(words)), self._subject)

    def _is_under_a_label(self, speech: Speech, stretch: Stretch) -> bool:
        """On a line that begins "Ann:", a later "Bo says that ..." is still Ann's."""
        last = self.script.turns[-1] if self.script.turns else None
        if last is None or not last.labelled or speech.direct or not (last.words[0].breaks or not last.words[0].start):
            return False
        return stretch.sentence.line == last.stretch.sentence.line and stretch is not last.stretch

    def _speakers(self, frame: Sequence[Word]) -> list[Member]:
        if (speakers := named_speakers(frame)) is not None:
            return speakers
        if not any(says(frame, at) for at in range(len(frame))):
            return []
        is_no_thing = self._subject and self._subject.thing and has_key(frame, ("he", "she"))
        is_narrators = is_no_thing or has_a(frame, saying.AUTHORITIES - {"you"})
        if self._subject and has_key(frame, _PRONOUNS) and not is_narrators:
            return [self._subject]
        announces = has_key(frame, ("what", "following", "follows"))
        together = has_key(frame[:3], _ALL) and not (says(frame, 0) or announces)
        things = has_a(frame, saying.SIGNS | saying.CONTAINERS)
        return self._cast.of_sort(things) if together and len(frame) < _LONGEST_BARE_FRAME else []

    def _add(self, speakers: list[Member], words: list[Word], speech: Speech, stretch: Stretch) -> None:
        frame = speech.frame
        places = [at for at, word in enumerate(frame) if member_of(word) in speakers] or [0]
        first = places[-1] if len(speakers) == 1 else places[0]
        lead = next((at + 1 for at in range(first - 1, 2, -1) if frame[at].key in CUTS or frame[at].key == ":"), 0)
        if lead and words[0] is frame[0] and not any(quoted(words)[:lead]):  # The narrator's story comes first.
            self.narrate(words[:lead], stretch)
            words, frame = words[lead:], frame[lead:]
        fault = next((word for word in frame if _is_not_plain(word) or self._roles.named_by(word)), None)
        fault = fault or _disowning(speech.frame[first + 1 :])
        labelled = speech.direct and not has_key(words, (OPEN,)) and (frame[-1].key == ":" or frame[-1].key in DASHES)
        hearer = next((member for member in members_in(frame) if member not in speakers), None)
        for speaker in speakers:
            said = statements_in(speech.content)
            turn = Turn(speaker, list(words), said, stretch, not speech.direct, self._prompt, fault, labelled, hearer)
            self.script.turns.append(turn)
            self._awaited = None if said else turn
        self._subject = speakers[0]


def _is_not_plain(word: Word) -> bool:
    """An adverb may judge what is said, as "wrongly" does, unless it is known to tell only how it sounds."""
    is_adverb = word.key.endswith("ly") and word.entry.can_be("R") and not word.entry.can_be("NV")
    return word.key in _NOT_PLAIN_SPEECH or (is_adverb and word.key not in _MANNERS)


def _disowning(after: Sequence[Word]) -> Word | None:
    """Of the words after a name, one by which its bearer is not the speaker: "hears", "is told", "'s mother says"."""
    keys = [word.key for word in after[:2]]
    if len(keys) == 2 and ((keys[0] == "'s" and keys[1] in KIN_NOUNS) or (keys[0] in BE and keys[1] == "told")):
        return after[1]
    speaks = any(says(after, at) for at in range(len(after)))
    return after[0] if after and is_a(after[0], _UNSAID) and not speaks else None


def _is_the_narrators_question(stretch: Stretch) -> bool:
    words = stretch.words
    cites = any(word.key == NAMED and says(words, at + 1) for at, word in enumerate(words))
    return stretch.asks and not has_key(words, (OPEN, ":")) and (words[0].key in ASKING or not cites)


def find_script(stretches: Sequence[Stretch], cast: Cast, roles: Roles, deadline: Deadline) -> Script:
    parter = _Parter(cast, roles)
    for stretch in stretches:
        deadline.check()
        if _is_the_narrators_question(stretch):
            parter.narrate(stretch.words, stretch)
        else:
            for run in by_speaker(stretch.words):
                parter.take(run, stretch)
    parter.script.join_continuations()
    return parter.script
