"""What a question leaves to the text before it: "What does he drink?", "Who is it?", "Who did it?"."""

from collections.abc import Sequence
from itertools import pairwise

from cluework.nlp.english.closed_class import AUXILIARIES, BE, QUESTION_WORDS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.linking import LINKING_VERBS
from cluework.nlp.grammar.choices import Refused
from cluework.nlp.grammar.clues import ClueReader
from cluework.nlp.grammar.logic_words import find_logic
from cluework.nlp.grammar.questions.phrase import Phrase, Phrasings
from cluework.nlp.setting.mentions.index import Found
from cluework.nlp.text.sentences import Sentence
from cluework.solver.grid import Value

_PERSONAL = vocabulary("he she him his her")
_POINTING = _PERSONAL | vocabulary("it its")
_OF_EITHER_SEX = vocabulary("they their")
_OF_SEVERAL = vocabulary("are were all each both others")
_CULPRITS = vocabulary("culprit criminal perpetrator guilty")
_DEEDS = vocabulary("crime murder theft robbery")
_CRIMES = {  # its verbs, and whoever commits it
    vocabulary("killed murdered poisoned"): vocabulary("murderer killer assassin poisoner"),
    vocabulary("stole took robbed burgled"): vocabulary("thief robber burglar"),
}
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
    return (
        question.saying("who") + before[someone.stop :].trimmed({"but"}) + question.saying("?")
        if someone and not someone.start
        else question
    )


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
    if len(earlier.found) == 1 and not find_logic(earlier.words, earlier.named) and earlier.key(0) in QUESTION_WORDS:
        meant = question.saying("the") + earlier[earlier.found[0].start : earlier.found[0].end]
    elif earlier.keys[:2] == ["who", "won"] and not earlier.found:
        meant = question.saying("the winner")
    elif earlier.key(0) == "who" and question.keys[at] in _PERSONAL | _OF_EITHER_SEX:
        meant = question.saying("the one") + earlier.trimmed()
    else:
        return question
    return question.replaced(range(at, at + 1), meant)


def about_the_supposed(question: Phrase, supposed: Sequence[Phrase]) -> Phrase:
    """ "If Ada is first, who is next to her?" asks who is next to Ada."""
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


def _asks_of_a_crime(question: Phrase, verbs: frozenset[str]) -> bool:
    """ "Who stole the ring?", unless the ring is one of the values. Who was killed may be one."""
    is_plain = not find_logic(question.words, question.named) and (not question.found or "stole" not in verbs)
    return question.key(0) == "who" and question.key(1) in verbs and is_plain and len(question.found) < 2


def _asks_of_a_deed(question: Phrase) -> bool:
    """ "Who broke the vase?" """
    is_plain = not question.found and not find_logic(question.words) and len(question) > 2
    return (
        is_plain
        and question.key(0) == "who"
        and question.words[1].entry.can_be("D")
        and question.key(1) not in AUXILIARIES
    )


def _marks_of_the_culprit(reader: ClueReader, words: frozenset[str]) -> set[Value]:
    """The knife of "The killer used the knife": the one value of a plain sentence about the crime."""
    marks = set()
    for sentence, found in reader.mentions.items():
        said = Phrase(sentence, found)
        at = said.index(words)
        if at is None or len(found) != 1 or sentence.asks or find_logic(said.words, said.named):
            continue
        links = all(
            not (LINKING_VERBS | AUXILIARIES | words).isdisjoint((said.keys[x], *said.words[x].entry.lemmas))
            for x in said.verbs
        )
        is_of_the_crime = at < found[0].start or not BE.isdisjoint(said.keys[at - 2 : at])
        marks |= {found[0].value} if links and is_of_the_crime and "'s" not in said.keys else set()
    return marks


def about_the_culprit(reader: ClueReader, question: Phrase) -> Phrase:
    """ "Who did it?" asks who has the value that is "the thief" or the like, or that the story gives to the thief."""
    asking, named = _WHODUNIT.find(question), question.trimmed().keys
    crimes = [(verbs, doers) for verbs, doers in _CRIMES.items() if _asks_of_a_crime(question, verbs)]
    is_whodunit = asking and len(asking) == len(named)
    if is_whodunit or (named[0:1] == ["who"] and len(named) == 4 and named[3] in _CULPRITS.union(*_CRIMES.values())):
        crimes = list(_CRIMES.items())
    if crimes:
        nouns = _CULPRITS.union(*(doers for _, doers in crimes))
    elif _asks_of_a_deed(question):
        nouns = frozenset({"culprit", "perpetrator"})
    else:
        return question
    culprits = {
        value
        for listing in reader.setting.listings
        for value, item in zip(listing.values, listing.items, strict=True)
        if len(item.words) == 1 and item.words[0].key in nouns
    }
    if crimes and not culprits and not question.found:
        culprits = _marks_of_the_culprit(reader, nouns.union(_DEEDS, *(verbs - {"took"} for verbs, _ in crimes)))
    if len(culprits) != 1:
        return question
    return Phrase(question.saying("who is the culprit ?").sentence, [Found(3, 4, culprits.pop(), 0.0)])
