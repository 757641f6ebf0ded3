"""Words that say nothing of the grid, and words of logic that no rule reads, which must never pass for them."""

from collections.abc import Iterator, Sequence

from cluework.nlp.english.closed_class import CLAUSE_ENDS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.parsing.matcher import PhraseMatcher
from cluework.nlp.setting.mentions.index import Found, places_of
from cluework.nlp.text.logic import Located
from cluework.nlp.text.tokens import FILLER, UNKNOWN, Word, key_at

rules = Construction()
_PERIOD = "night|week|weekend|year|month|season|summer|winter|spring|fall|autumn|time|evening|term|semester"
rules.add_words(
    {
        "first|last|middle name|names": FILLER,
        f"last|this|each|every {_PERIOD}|day|morning": FILLER,
        f"next {_PERIOD}": FILLER,
        "oh ,?": FILLER,
        "then there 's|is|was": FILLER,
        "all day|night|week|over|along|alone": FILLER,
        "at all": FILLER,
        "for the first time": FILLER,
        "of them? all": FILLER,
        "after all": FILLER,
        "no doubt": FILLER,
        "not only": FILLER,
        "right now|away": FILLER,
        f"end of the {_PERIOD}|day|meal|game": FILLER,
        "it is|was true|known that": FILLER,
        "we|i|you also? know|learn|remember|recall|noticed|notice that?": FILLER,
        "he or she": FILLER,
        "his or her": FILLER,
        "him or her": FILLER,
        "someone|somebody 's": FILLER,
        "true to": FILLER,
        "thought|believed to be|have": FILLER,
        "estimated|expected|reported to": FILLER,
        "because of": FILLER,
        "so far": FILLER,
        "as it happens|happened": FILLER,
        "as it turns|turned out": FILLER,
        "as you might|may|could|would|will|can? guess|expect|imagine|suppose|know|see": FILLER,
        "believe it or not": FILLER,
        "needless to say": FILLER,
        "back and forth": FILLER,
        "up and down": FILLER,
        "not resist": FILLER,
        "get|gets|got|getting past": FILLER,
        "the following :|conditions|rules|constraints|restrictions": FILLER,
        "follow|follows|followed it|that|this up? with": FILLER,
        "set|sets|setting foot|eyes": FILLER,
        "that is ,": FILLER,
        "the former|latter": FILLER,
    }
)


rules.add_words(
    {
        "opposite|across|facing|faces|diagonal|diagonally|clockwise|anticlockwise|counterclockwise|corner": UNKNOWN,
        "until|till|whether": UNKNOWN,
        "maybe|perhaps|possibly|probably|might|sometimes|almost|nearly|approximately": UNKNOWN,
        "several|many|few|average|mean|median": UNKNOWN,
        "equal|equals|equally|match|matches|matching|tied|tie": UNKNOWN,
        "instead|vice|versa|likewise|similarly|multiple|divisible|prime|previous|next|beyond|past|upper": UNKNOWN,
        "alphabetically|alphabetical|initial|initials|vowel|consonant|rhymes|true|false|untrue|lying": UNKNOWN,
        "overtook|overtakes|overtaken|swapped|swap|exchanged|replaced|replaces|ahead|former|latter|hardly": UNKNOWN,
        "of|same|first|last letter|letters": UNKNOWN,
        "letters in|long": UNKNOWN,
        "in which? case": UNKNOWN,
        "rarely|seldom|unlikely|likely|myth|rumour|rumor|necessarily|may|could": UNKNOWN,
        "it is|was possible": UNKNOWN,
        "need not": UNKNOWN,
        "non": UNKNOWN,
        "far from": UNKNOWN,
        "change from|out": UNKNOWN,
        "<|>|=|≠|≤|≥|\ufffd": UNKNOWN,
    }
)


_HEDGES: PhraseMatcher[Word, bool] = PhraseMatcher()
for _doubt in "not necessarily", "maybe|perhaps|possibly not", "need|might not", "may|might or may|might not":
    _HEDGES.add(f"though|but|although|and? they|he|she|it? is|are|was|were? {_doubt}", True)
_HEDGES.add("though|but|although|and? they|he|she|it? do|does not have|need to", True)
_THEMSELVES = vocabulary("her him them")
_CLOSENESS = vocabulary("immediately directly right just adjacent adjacently consecutive consecutively next beside")


@rules.add_phrases(frozenset({"behind"}))
def _left_behind(words: Sequence[Word], _found: Sequence[Found], _cast: Cast) -> Iterator[Located]:
    """Whom Ann "keeps behind" is not whom she is behind."""
    for at, word in enumerate(words):
        if (
            word.key == "behind"
            and key_at(words, at - 1) in ("keep", "leave")
            and key_at(words, at + 1) not in _THEMSELVES
        ):
            yield Located(at, at + 1, UNKNOWN)


@rules.add_phrases(vocabulary("necessarily maybe perhaps possibly need may might have"))
def _maybe_not_adjacent(words: Sequence[Word], found: Sequence[Found], _cast: Cast) -> Iterator[Located]:
    """ "..., though not necessarily right beside him" only says again that any distance will do."""
    for start, end, _ in _HEDGES.scan(words, named := places_of(found)):
        end += key_at(words, end) == "be"
        if key_at(words, end) in _CLOSENESS:
            while key_at(words, end) not in CLAUSE_ENDS | {"and", "but"}:
                end += 1
            if named.isdisjoint(range(start, end)):
                is_closed = (key_at(words, start - 1), key_at(words, end)) in (("(", ")"), (",", ","))
                yield Located(start - is_closed, end + is_closed, FILLER)
