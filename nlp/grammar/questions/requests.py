"""Find what a sentence asks, however it is put, as plain questions: "Can you name the thief and her drink?"."""

from itertools import pairwise

from cluework.nlp.english.closed_class import (
    AUXILIARIES,
    BE,
    DETERMINERS,
    FUNCTION_WORDS,
    NEGATORS,
    PREPOSITIONS,
    QUESTION_WORDS,
)
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.grammar.logic_words import find_logic
from cluework.nlp.grammar.questions.phrase import Phrase, Phrasings
from cluework.nlp.grammar.questions.wholes import asks_of_each, is_one_thing
from cluework.nlp.grammar.terminals.nouns import is_person
from cluework.nlp.text.tokens import Word

_FINDING = "identify|find|determine|deduce|unmask|discover|locate|guess|know|state|print|output|report"
_NAMES = Phrasings(f"{_FINDING}|name|catch|choose|give", "tell|give me|us", "work|figure|find out")
TELLING = vocabulary("out tell say decide wonder idea").union(_FINDING.split("|"))
_BEFORE_A_QUESTION = TELLING | vocabulary('question : , ; and but so - – — ... then now clues ? "')
_PLAINLY = {
    Phrasings(
        ", then|therefore ,",
        "do you think|suppose|believe|reckon",
        ",? i wonder",
        ",? and why",
        ",? and how do|did you know",
        "on earth",
        ", if any|anyone|anybody ,",
        "the heck|hell|dickens",
        "what i|we want|need to know is",
    ): "",
    Phrasings("tell|say|know|determine|decide|out me|us? if|whether"): "tell : is it true that",
    Phrasings("whodunit|whodunnit"): "who did it",
    Phrasings("which one? of the|these three|four|five|six|seven|eight"): "which of them",
    Phrasings(",? counting|starting|going from"): "from",
}
_IS_IT = Phrasings("is it true")
_PLAINLY_AT_THE_END = {
    Phrasings(",? then", ",? or not"): "",
    Phrasings("won|wins the game|match|league|championship|title|election"): "won",
    Phrasings("who lost"): "who came last",
}


def without_brackets(sentence: Phrase) -> Phrase:
    """The sentence without a bracket that only says how to answer: "(Count from the left)"."""
    keys = sentence.sentence.keys
    aside = range(keys.index("("), keys.index(")") + 1) if "(" in keys and ")" in keys else range(0)
    if any(keys[at] in QUESTION_WORDS for at in aside[:3]) or any(keys[at] == "right" for at in aside):
        return sentence.without((aside[0], aside[-1]))  # "(and what does she drink)"
    numbered = any(keys[at].isdigit() and keys[at + 1] in ("-", "–", "to", "is", "=") for at in aside[:-1])
    names_values = not numbered and sentence.named.intersection(aside) and not asks_of_each(sentence)
    return sentence.without(aside) if 0 < len(aside) < len(keys) and not names_values else sentence


def _what_is(wanted: Phrase) -> Phrase:
    is_someone = wanted.key(0) == "the" and (1 in wanted.named or is_person(wanted.words[1]))
    return wanted.saying("who is" if is_someone else "what is") + wanted


def as_question(sentence: Phrase) -> Phrase:
    """The sentence as a plain question: "Who is the thief?" for "Name the thief.", and with no "on earth"."""
    for phrasings, plain in _PLAINLY.items():
        if places := phrasings.find(sentence):
            sentence = sentence.replaced(places, plain)
    lacks_a_mark = sentence and sentence.words[-1].wordlike
    if lacks_a_mark and (sentence.index(QUESTION_WORDS) is not None or _IS_IT.find(sentence)):
        sentence += sentence.saying("?")
    for phrasings, plain in _PLAINLY_AT_THE_END.items():
        if places := next((one for one in phrasings.scan(sentence) if sentence.key(one.stop) == "?"), None):
            sentence = sentence.replaced(places, plain)
    bare = sentence.trimmed({"and", "so", "a", "an", "_"})
    if bare.key(len(bare) - 1) in BE and sentence.sentence.asks and is_one_thing(bare[:-1]):
        return _what_is(bare[:-1]) + sentence.saying("?")
    for verb in _NAMES.scan(sentence):
        lead, wanted = sentence[: verb.start], sentence[verb.stop :].trimmed()
        parts = wanted.split({"and", ";"})
        if lead.found or lead.index(QUESTION_WORDS) is not None or not parts:
            continue
        if is_one_thing(parts[0]) and all(is_one_thing(one) or one.key(0) in QUESTION_WORDS for one in parts):
            asks = (sentence.saying(";") + (_what_is(one) if is_one_thing(one) else one) for one in parts)
            return sum(asks, lead) + sentence.saying("?")
        if len({one[:2] for one in wanted.found}) == 1 and all(map(is_one_thing, _one_by_one(wanted))):
            return lead + sentence.saying("; what is") + wanted + sentence.saying("?")  # "Ada's pet and drink"
    return sentence


def _opens(sentence: Phrase, at: int, is_first: bool) -> bool:
    """Whether the question word here begins a question, and no relative clause, condition or heading."""
    keys, key, after = sentence.keys, sentence.key(at), sentence.key(at + 1)
    start = at - (sentence.key(at - 1) in PREPOSITIONS - {"out"})
    if not start:  # "When Ada leaves, ...", "From what I heard, ..."
        return after not in ("we", "i", "you") and (key != "when" or after in AUXILIARIES)
    before = keys[start - 1]
    in_series = any(pair[0] == "and" and pair[1] in QUESTION_WORDS for pair in pairwise(keys[at + 1 :]))
    if before == "is" or (before == "," and key not in ("what", "how") and not in_series):
        is_asked = sentence.sentence.asks or "question" in keys[:at]
        return is_first and is_asked and not (at - 2 in sentence.named and "then" in keys[at:])
    return before in _BEFORE_A_QUESTION or (is_first and "tell" in keys[max(0, at - 3) : at])


def _openings(sentence: Phrase) -> list[int]:
    """Where each question in the sentence begins."""
    starts: list[int] = []
    for at, key in enumerate(sentence.keys):
        before = sentence.key(at - 1)
        is_first = not starts and (not at or before == ":" or (before == "," and "then" not in sentence.keys[at:]))
        is_yes_or_no = key in AUXILIARIES and sentence.sentence.asks and sentence.key(at + 1) not in ("you", "we")
        if (is_first and is_yes_or_no) or (key in QUESTION_WORDS and _opens(sentence, at, not starts)):
            starts.append(at)
    return starts


def addresses_the_solver(lead: Phrase, question: Phrase) -> bool:
    """Whether words with no question mark ask the reader. "I don't know who ..." and "The vet, who ..." do not."""
    if '"' in lead.keys:
        return False  # Somebody in the story says it.
    if len(lead) < 2:  # Not so "What Ada ordered was hot."
        verb, words = min(question.verbs, default=len(question)), question.trimmed().keys or [""]
        is_inverted = verb < 3 and not question[:verb].found and question.index(AUXILIARIES, verb + 1) is None
        is_clause = not lead and words[0] in QUESTION_WORDS and not is_inverted
        return not (lead.found or is_clause) and bool(QUESTION_WORDS & {words[0], words[-1]})
    is_appeal = lead.index({"you", "your", "me", "want", "idea", "question"}) is not None
    is_set_off = len(lead.trimmed()) < len(lead)
    is_last_part = is_set_off and question.sentence.asks and "," not in question.keys and lead.key(0) not in DETERMINERS
    is_plain = not lead.found and lead.index(NEGATORS | {"who"}) is None
    return (is_appeal and is_plain) or (is_last_part and (lead.key(0) == "if" or not lead.found))


def _one_by_one(question: Phrase) -> list[Phrase]:
    """ "What are Ada's pet and drink?" asks two things."""

    def is_plain(at: int) -> bool:
        return question.key(at).isalpha() and question.key(at) not in FUNCTION_WORDS

    joint = next((at for at, key in enumerate(question.keys) if key == "and" and is_plain(at - 1)), None)
    if joint is None or len({one[:2] for one in question.found}) > 1 or question.key(0) == "who":
        return [question]
    last = joint - (question.key(joint - 1) == ",")
    start, first = last - 1, joint + 1 + (question.key(joint + 1) == "the")
    end = first
    while question.key(start - 1) == "," and is_plain(start - 2):
        start -= 2
    while is_plain(end) and (end == first or end not in question.verbs):
        end += 1
    if end == first or any(one.term.symbol not in ("and", "comma") for one in find_logic(question.words[start:end])):
        return [question]
    singular = (
        question.replaced(range(1, 2), "is") if question.keys[:2] in (["what", "are"], ["what", "were"]) else question
    )
    return [
        singular.replaced(range(start, end), part.trimmed({"the"})) for part in question[start:end].split({",", "and"})
    ]


def _whole_ask(sentence: Phrase, start: int, end: int) -> Phrase:
    """In the order of "Which hut is Ann in?". After another question, "and where" is "where is it"."""
    while start < end - 1 < len(sentence) - 1 and sentence.keys[end - 1] in PREPOSITIONS | {"and", ",", ";"}:
        end -= 1
    asked = sentence[start:end]
    if start and len(asked.trimmed()) < 3 and not (asked.verbs or asked.found):
        return asked.trimmed() + asked.saying("is it ?")
    if sentence.key(start - 1) in ("in", "at") and sentence.key(end - 1) == "?" and sentence.key(start) == "which":
        return asked[:-1] + sentence[start - 1 : start] + asked[-1:]
    return asked


def asks_in(sentence: Phrase) -> tuple[Phrase, list[tuple[Phrase, list[Word]]]]:
    """What comes before the first question; and each question, with its words in the text if there are several."""
    starts = _openings(sentence)
    if not starts and sentence.sentence.asks and sentence.index({"you", "we"}) is None:
        starts = [0]  # "Ada lives in which house?"
    asks = []
    for start, end in pairwise([*starts, len(sentence)]):
        stretch = sentence[start:end] if end == len(sentence) else sentence[start:end].trimmed({"and"})
        words = [word for word in stretch.words if word.end and len(starts) > 1]
        asks += [(one, words) for one in _one_by_one(_whole_ask(sentence, start, end))]
    return sentence[: starts[0]] if starts else sentence, asks
