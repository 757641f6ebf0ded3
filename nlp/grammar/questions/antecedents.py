"""What a question leaves to the text before it: "What does he drink?", "Who is it?", "Who did it?"."""

from collections.abc import Sequence
from itertools import pairwise

from cluework.nlp.english import saying
from cluework.nlp.english.closed_class import AUXILIARIES, QUESTION_WORDS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.linking import LINKING_VERBS
from cluework.nlp.grammar.choices import Refused
from cluework.nlp.grammar.clues import ClueReader
from cluework.nlp.grammar.logic_words import find_logic
from cluework.nlp.grammar.questions.phrase import Phrase, Phrasings
from cluework.nlp.setting.mentions.index import Found
from cluework.nlp.setting.model import cues_of
from cluework.nlp.text.sentences import Sentence
from cluework.solver.grid import Value

_PERSONAL = vocabulary("he she him his her")
_POINTING = _PERSONAL | vocabulary("it its")
_OF_EITHER_SEX = vocabulary("they their")
_OF_SEVERAL = vocabulary("are were all each both others")
_CULPRITS = saying.OF_ANY_CRIME | {"guilty"}
_KILLING = vocabulary("killed murdered poisoned shot")
_CRIMES = {  # its verbs, and whoever commits it
    _KILLING: saying.KILLERS,
    vocabulary("stole took robbed burgled"): saying.THIEVES,
}
_OF_CRIME = _CULPRITS.union(*_CRIMES.values(), vocabulary("crime murder theft robbery kill steal"))
_PRIZES = vocabulary("treasure prize freedom exit jackpot")
_YOU_PICK = Phrasings("should|do|would|will|must you|i|he|she|we pick|choose|open|take|select")
_WHO_IS_IT = Phrasings("who|which one? is|was it", "which one")
_SOMEONE = Phrasings("someone|somebody", "one of them")
_WHODUNIT = Phrasings(
    "who did|done|dunnit|dunit it?", "who is|was guilty|responsible", "who committed the crime|murder|theft|robbery"
)


def sentence_before(reader: ClueReader, sentence: Sentence) -> Phrase | None:
    before = next((first for first, second in pairwise(reader.setting.roles) if second is sentence), None)
    return Phrase(before, reader.weighed(before)) if before and before in reader.mentions else None


def about_the_unnamed(question: Phrase, before: Phrase | None) -> Phrase:
    """After "One of them is the tallest" or "Someone keeps a fish", "Who is it?" asks who that is."""
    if before is None or _WHO_IS_IT.find(question.trimmed()) != range(len(question.trimmed())):
        return question
    logic = find_logic(before.words, before.named)
    if len(extremes := [one for one in logic if one.term.symbol in ("Extreme", "Won")]) == 1:
        return question.saying("who is") + before[extremes[0].start : extremes[0].end] + question.saying("?")
    someone = _SOMEONE.find(before)
    if someone and not someone.start:
        return question.saying("who") + before[someone.stop :].trimmed({"but"}) + question.saying("?")
    return question


def about_the_same(question: Phrase, earlier: Phrase) -> Phrase:
    """After "Who keeps the cat?", "What does he drink?" asks about the one who keeps the cat."""
    pronouns = _PERSONAL if question.found or question.key(0) not in QUESTION_WORDS else _POINTING
    is_of_one = earlier.key(0) == "who" and _OF_SEVERAL.isdisjoint((*earlier.keys, *question.keys))
    at = question.index(pronouns | _OF_EITHER_SEX if is_of_one else pronouns)
    is_about_someone = (
        earlier.found or find_logic(earlier.words) or earlier.sentence.quantities or "won" in earlier.keys
    )
    if at is None or any(one.start < at for one in question.found) or not is_about_someone or earlier.index(_POINTING):
        return question
    no_logic = earlier.named | {at for at in range(len(earlier)) if earlier.key(at + 1) == "name"}  # "last name"
    if len(earlier.found) == 1 and not find_logic(earlier.words, no_logic) and earlier.key(0) in QUESTION_WORDS:
        meant = question.saying("the") + earlier[earlier.found[0].start : earlier.found[0].end]
    elif earlier.keys[:2] == ["who", "won"] and not earlier.found:
        meant = question.saying("the winner")
    elif earlier.key(0) == "who" and question.keys[at] in _PERSONAL | _OF_EITHER_SEX:
        meant = question.saying("the one") + earlier.trimmed()
    else:
        return question
    return question.replaced(range(at, at + 1), meant)


def about_the_supposed(question: Phrase, supposed: Sequence[Phrase]) -> Phrase:
    """The question with its pronoun replaced from the supposition: "If Ada is first, who is next to her?"."""
    found = [one for clause in supposed for one in clause.found]
    at = question.index(_POINTING - {"it"})
    if at is None or len(supposed) != 1 or not found or any(one.start < at for one in question.found):
        return question
    subject = found[0]
    if any(one.value.category == subject.value.category for one in found[1:]):
        return question
    meant = supposed[0][subject.start : subject.end]
    owns = question.keys[at] in ("his", "its") or (question.keys[at] == "her" and question.key(at + 1).isalpha())
    return question.replaced(range(at, at + 1), meant + question.saying("one's")[1:] if owns else meant)


def check_pronouns(question: Phrase) -> None:
    """Raises Refused where "he" or "she" has nobody to stand for."""
    at = question.index(("he", "she", "him"))
    if at is not None and not any(one.start < at for one in question.found):
        raise Refused(f'It is not clear who "{question.keys[at]}" is.', question.keys[at])


def _values_called(reader: ClueReader, nouns: frozenset[str]) -> set[Value]:
    pairs = (pair for one in reader.setting.listings for pair in zip(one.values, one.items, strict=True))
    return {value for value, item in pairs if len(item.words) == 1 and item.words[0].key in nouns}


def _marks(reader: ClueReader, wanted: Sequence[frozenset[str]]) -> set[Value]:
    """The one value that a plain sentence, with a word of each `wanted` set, gives to whoever it tells of.

    That is the knife of "The killer used the knife" and "Whoever has the knife washes up".
    """
    marks, words = set(), frozenset().union(*wanted)
    for sentence, found in reader.mentions.items():
        said = Phrase(sentence, found)
        is_of_one_value = len(found) == 1 and not sentence.asks and "'s" not in said.keys
        if not (is_of_one_value and all(cues_of(said.words) & one for one in wanted)):
            continue
        before, value = said[: found[0].start], found[0].value
        verbs = {at: cues_of([said.words[at]]) for at in said.verbs if said.keys[at] not in AUXILIARIES}
        if (whoever := before.index({"whoever", "who"})) is not None:
            fits = all(lemmas & words for at, lemmas in verbs.items() if not whoever < at < len(before))
        else:
            is_a_name = reader.setting.by_name[value.category].names_people
            fits = bool(cues_of(before.words) & words & _OF_CRIME) and not is_a_name
        is_plain = all(one.term.symbol in ("who", "whoever") for one in find_logic(said.words, said.named))
        if fits and is_plain and all(one & (LINKING_VERBS | words) for one in verbs.values() if one):
            marks.add(value)
    return marks


def about_the_culprit(reader: ClueReader, question: Phrase) -> Phrase:
    """The question with "Who did it?" reworded to ask who has the culprit's value, such as "the thief".

    "Which door do you pick?" asks which has the value that is "the prize".
    """
    bare = question.trimmed()
    picks = _YOU_PICK.find(bare)
    if picks and picks.stop == len(bare) and len(prizes := _values_called(reader, _PRIZES)) == 1:
        return bare[: picks.start] + _naming(question, "has", prizes.pop())
    doers = next((doers for verbs, doers in _CRIMES.items() if bare.key(1) in verbs), None)
    if bare.key(0) != "who" or len(bare.found) > (bare.key(1) in _KILLING) or find_logic(bare.words, bare.named):
        return question
    if _WHODUNIT.find(bare) == range(len(bare)) or (len(bare) < 5 and bare.keys[-1] in _OF_CRIME):
        doers = frozenset().union(*_CRIMES.values())
    is_a_deed = len(bare) > 2 and bare.key(1) not in AUXILIARIES and bare.words[1].entry.can_be("D")
    culprits = _values_called(reader, _CULPRITS | doers if doers else _CULPRITS if is_a_deed else frozenset())
    if not (culprits or bare.found):
        said = [lemmas for word in bare.words if (lemmas := cues_of([word]))]
        culprits = (said and _marks(reader, said)) or (doers and _marks(reader, [_OF_CRIME])) or set()
    return _naming(question, "who is", culprits.pop()) if len(culprits) == 1 else question


def _naming(question: Phrase, opening: str, value: Value) -> Phrase:
    phrase = question.saying(f"{opening} the thing ?")
    return Phrase(phrase.sentence, [Found(len(phrase) - 2, len(phrase) - 1, value, 0.0)])
