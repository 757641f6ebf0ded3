"""Clues that no parse gives: a rule about spelling, and that whoever replies is not whoever spoke."""

from collections.abc import Sequence

from cluework.nlp.grammar.attribution import speaker_of
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.lowering import distinct
from cluework.nlp.grammar.namesakes import spelling_rule
from cluework.nlp.setting.mentions.index import Found
from cluework.nlp.text.sentences import Sentence
from cluework.solver.grid import Value
from cluework.solver.puzzle import Choice, Clue, Reading
from cluework.solver.relations import TRUE, all_of

_BY_SPELLING = Choice("spelling rule", 0, "this is taken as a rule about values that are spelt alike")
_BY_TURNS = Choice("turns", 0, "whoever replies is taken to be someone other than the speaker before")
_PLACING = ("Direction", "Extreme", "Region", "Side", "next", "between")
_DOUBT = "It was not read word for word."
_LONGEST_PAUSE = 2  # sentences between a remark and its reply


class Implications:
    """To be given every sentence of the text, in order."""

    def __init__(self, cast: Cast) -> None:
        self._cast = cast
        self._speaker: Value | None = None
        self._pause = 0

    def clue(self, sentence: Sentence, found: Sequence[Found], text: str) -> Clue | None:
        """None unless the sentence names no value beyond those that the clue is about."""
        found = [one for one in found if sentence.keys[one.start] != "one"]
        before, speaker = self._speaker, speaker_of(sentence, found) if found else None
        self._pause = 0 if speaker else self._pause + 1
        self._speaker = speaker or (before if self._pause <= _LONGEST_PAUSE else None)
        rule = spelling_rule(sentence, found, self._cast)
        if not (rule or speaker) or any(x.value != speaker and not (rule and x.start in rule[1]) for x in found):
            return None
        apart = distinct([before, speaker]) if before and speaker and before != speaker else TRUE
        is_small_talk = not any(word.term and word.term.symbol in _PLACING for word in sentence.words)
        if not rule and (apart == TRUE or not is_small_talk):
            return None
        choices = (_BY_SPELLING,) * bool(rule) + (_BY_TURNS,) * (apart != TRUE)
        reading = Reading(all_of([rule[0] if rule else TRUE, apart]), choices)
        return Clue(sentence.passage(text), (reading,), doubt=_DOUBT)
