"""What a text of liars is made of, before any sentence is parsed: its roles, its cast, and who says what."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import pairwise, takewhile

from cluework.nlp.english import saying
from cluework.nlp.english.closed_class import BE, CARDINALS, EXACTNESS, MODALS, NEGATORS, QUESTION_WORDS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.speech.cast.headcount import add_companion, add_given, complete, given_names, name_strangers
from cluework.nlp.speech.cast.model import Cast, Member, member_of
from cluework.nlp.speech.cast.search import find_cast
from cluework.nlp.speech.dialogue.attribution import find_script
from cluework.nlp.speech.dialogue.labels import label_statements
from cluework.nlp.speech.dialogue.quotations import Stretch, as_written, find_stretches
from cluework.nlp.speech.dialogue.script import Script
from cluework.nlp.speech.roles.honesty import Honesty
from cluework.nlp.speech.roles.search import Roles, find_roles
from cluework.nlp.speech.truth import is_truth_word, truth_words
from cluework.nlp.text.document import Document
from cluework.nlp.text.tokens import Word
from cluework.nlp.text.words import has_a, has_key, number_of

_OF_LYING = saying.LIARS | saying.TRUTH_TELLERS | vocabulary("truth truthful truthfully lied lying knave knaves")
_OF_FALSEHOOD = saying.LIARS | saying.LIE_VERBS | saying.FALSE_WORDS | {"knave", "knaves"}
SIGNALS = _OF_LYING | saying.LIE_VERBS | saying.TRUE_WORDS | saying.FALSE_WORDS
_LIMITING = NEGATORS | EXACTNESS | QUESTION_WORDS | frozenset(CARDINALS) | vocabulary("some if whether")
_ALSO_OF_PLACE = vocabulary("lie lies lying")  # "The ring lies in the red box."
_ALSO_OF_THINGS = vocabulary("trusted reliable unreliable")
_POINTING = vocabulary("following these them below above")
_COUNTING = vocabulary("none neither some most")
_VERDICTS = saying.RIGHT_WORDS | saying.WRONG_WORDS | saying.RIGHTLY | saying.WRONGLY
_JUDGING = SIGNALS | _VERDICTS


@dataclass
class Play:
    stretches: list[Stretch]
    roles: Roles
    cast: Cast
    script: Script
    miscount: tuple[Stretch, Word] | None  # a number in the story that the cast does not fit
    longest: int  # words in a sentence, also of those that were too long to look at

    def dismiss(self, members: Collection[Member]) -> None:
        """They are no longer of the cast, and their mentions are plain words again."""
        self.cast.members = [member for member in self.cast.members if member not in members]
        said = (words for turn in self.script.turns for words in (turn.words, turn.prompt or [], *turn.statements))
        for words in (*said, *(part.words for part in self.script.narration)):
            words[:] = [
                part for word in words for part in (as_written([word]) if member_of(word) in members else [word])
            ]

    @property
    def states_its_rules(self) -> bool:
        """Whether the story alone shows the kind. Its statements, read or not, must then never be taken for facts."""
        roles, script = self.roles, self.script
        if roles.defining and roles.having(Honesty.TRUTHFUL) and roles.having(Honesty.LYING):
            return True
        told = [part.words for part in script.narration]
        if script.turns and any(
            has_key(words, saying.TRUTH_TELLERS) and has_key(words, saying.LIARS) for words in told
        ):
            return True
        if roles.defining and script.turns and not roles.honesty:  # "Each always lies or always tells the truth."
            return True
        if roles.customary and any(has_key(stretch.words, ("knights",)) for stretch in self.stretches):
            return True
        # A long article may quote somebody in passing.
        weight = sum(3 * max(len(turn.statements), 1 if turn.labelled else 2) for turn in script.turns)
        if all(turn.speaker.noun in saying.SAYINGS for turn in script.turns):  # as the clues of any grid may be
            told = [words for words in told if has_a(words, saying.SAYINGS) or has_key(words, _POINTING)]
        narrated = bool(roles.twisted) or any(map(_tells_of_lying, told))
        return narrated and len(script.turns) > (not roles.twisted) and weight > len(script.narration)


def may_be_liars(document: Document) -> bool:
    keys = document.keys
    signals = SIGNALS.intersection(keys)
    if signals - _ALSO_OF_PLACE or (signals and any(truth_words(each.words) for each in document.sentences)):
        return True
    judging = (each for each in document.sentences if not _VERDICTS.isdisjoint(each.keys) and not _is_a_side(each.keys))
    return not _VERDICTS.isdisjoint(keys) and any(_tells_of_lying(each.words) for each in judging)


def _is_a_side(keys: list[str]) -> bool:
    """Half of all grids say "right of", and must not wait on a closer look."""
    return ("right", "of") in pairwise(keys)


def find_play(document: Document, listed: bool) -> Play | None:
    """The roles, the cast and their speeches.

    With `listed`, the items of a list are the statements. None if there is no such list, or too many roles.
    """
    request = document.request
    limits, deadline, given = request.limits, request.deadline, given_names(request.categories)
    stretches = find_stretches(document.sentences, document.words, request.text)
    longest = max((stretch.length for stretch in stretches), default=0)
    stretches = [stretch for stretch in stretches if stretch.length <= limits.sentence_words]
    if listed and not label_statements(stretches):
        return None
    roles = find_roles(stretches, deadline)
    if len(roles.honesty) > limits.values:
        return None
    cast = find_cast(stretches, roles, given, deadline)
    name_strangers(cast, stretches)
    add_given(cast, given)
    miscount = complete(cast, stretches, roles, limits.speakers)
    add_companion(cast, stretches)
    return Play(stretches, roles, cast, find_script(stretches, cast, roles, deadline), miscount, longest)


def _tells_of_lying(words: Sequence[Word]) -> bool:
    """Whether it says that somebody lies, or that only some tell the truth. "They all told the truth" does not."""
    of_speech = has_key(words, _OF_LYING)
    counts = any(map(number_of, words)) and not has_key(words[:-1], (":",))  # not "one is true: A, or B"
    if not (of_speech or counts or has_a(words, saying.SAYINGS)):
        return False
    for at, word in enumerate(words):
        if word.key not in _JUDGING or not (word.key in _OF_LYING or is_truth_word(words, at)):
            continue
        lead = list(takewhile(lambda earlier: earlier.key not in (",", ";", "and"), reversed(words[:at])))
        if word.key in _ALSO_OF_THINGS or (word.capital and at and words[at - 1].capital):
            continue  # "a reliable car", "the Crusty Knave"
        if not of_speech and has_key(lead, QUESTION_WORDS | MODALS | {"all", "mark", "marked", "marking"}):
            continue  # "Which one could be true?"
        if word.key in _OF_FALSEHOOD:
            if not has_key(lead, NEGATORS - {"none", "neither"}) and (of_speech or has_key(lead, BE) or counts):
                return True
        elif has_key(lead, _LIMITING if of_speech else _COUNTING) or any(map(number_of, lead)):
            return True
    return False
