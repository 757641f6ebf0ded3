"""Clues that no parse gives: a rule about spelling, the gender of a job, and who speaks to whom."""

from collections.abc import Sequence

from cluework.nlp.english.gender import gender_of_calling
from cluework.nlp.grammar.attribution import speakers_of
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.lowering import distinct
from cluework.nlp.grammar.measures import same
from cluework.nlp.grammar.namesakes import OF_SPELLING, spelling_rule
from cluework.nlp.setting.mentions.index import Found
from cluework.nlp.text.sentences import Sentence
from cluework.solver.grid import Value
from cluework.solver.puzzle import Choice, Clue, Reading
from cluework.solver.relations import TRUE, all_of, any_of

_BY_SPELLING = Choice("spelling rule", 0, "this is taken as a rule about values that are spelt alike")
_BY_TURNS = Choice("turns", 0, "whoever is spoken to, or replies, is taken to be someone other than the speaker")
_ANY_GENDER = Choice("calling", 0, "a job is taken to say nothing of gender", routine=True)
_BY_CALLING = Choice("calling", 1, 'a job such as "waitress" is taken to give a gender')
_PLACING = ("Direction", "Extreme", "Region", "Side", "next", "between")
_DOUBT = "It was not read word for word."
_LONGEST_PAUSE = 2  # sentences between a remark and its reply


def _likeliest(found: Sequence[Found]) -> list[Found]:
    """Without the costlier of two mentions in one place, such as the flower for "Violet"."""
    return [one for one in found if all(one.cost <= other.cost for other in found if other[:2] == one[:2])]


class Implications:
    """To be given every sentence of the text, in order."""

    def __init__(self, cast: Cast) -> None:
        self._cast = cast
        self._speaker: Value | None = None
        self._pause = 0

    def of_callings(self, sentence: Sentence, text: str) -> Clue | None:
        """That the waitress in this list is a woman, which is taken to hold only if the puzzle needs it."""
        cast = self._cast
        listed = (one for one in cast.setting.listings if sentence in one.sentences[:1] and cast.genders)
        callings = (one for one in listed if one.name in cast.callings and one not in cast.people)
        items = (pair for one in callings for pair in zip(one.values, one.items, strict=True))
        facts = [
            any_of(same(value, person) for person, gender in cast.genders.items() if gender in (letter, "x"))
            for value, item in items
            if (letter := gender_of_calling(item.words[-1].key))
        ]
        readings = (Reading(TRUE, (_ANY_GENDER,)), Reading(all_of(facts), (_BY_CALLING,)))
        return Clue(sentence.passage(text), readings) if facts else None

    def clue(self, sentence: Sentence, found: Sequence[Found], text: str) -> Clue | None:
        """None unless the sentence names no value beyond those that the clue is about."""
        may_imply = '"' in sentence.keys or not OF_SPELLING.isdisjoint(sentence.keys)
        found = [one for one in _likeliest(found) if sentence.keys[one.start] != "one"] if may_imply else []
        speaking = [one.value for one in speakers_of(sentence, found)] if found else []
        before, speaker = self._speaker, next(iter(speaking), None)
        self._pause = 0 if speaker else self._pause + 1
        self._speaker = speaker or (before if self._pause <= _LONGEST_PAUSE else None)
        rule = spelling_rule(sentence, [one for one in found if one.value not in speaking], self._cast)
        if not (rule or speaking):
            return None
        if any(one.value not in speaking and not (rule and one.start in rule[1]) for one in found):
            return None
        replying = [before, speaker] if before and speaker and before != speaker else []
        apart = all_of([distinct(speaking), distinct(replying)])
        is_small_talk = not any(word.term and word.term.symbol in _PLACING for word in sentence.words)
        if not rule and (apart == TRUE or not is_small_talk):
            return None
        choices = (_BY_SPELLING,) * bool(rule) + (_BY_TURNS,) * (apart != TRUE)
        reading = Reading(all_of([rule[0] if rule else TRUE, apart]), choices)
        return Clue(sentence.passage(text), (reading,), doubt=_DOUBT)
