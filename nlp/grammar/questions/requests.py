"""Tell a question with a short answer from a request for the whole table: "Who has which pet, and where?"."""

from cluework.nlp.english.closed_class import AUXILIARIES, FUNCTION_WORDS, PREPOSITIONS, QUESTION_WORDS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.grammar.constructions.places import Place
from cluework.nlp.grammar.lattice import build_lattice
from cluework.nlp.grammar.logic_words import find_logic
from cluework.nlp.grammar.questions.phrase import Phrase, Wording
from cluework.nlp.grammar.questions.reader import QuestionReader
from cluework.nlp.grammar.terminals.nouns import is_person
from cluework.nlp.parsing.chart import Edge

_EACH = vocabulary("each everyone everybody")
_OF_EVERYONE = _EACH | vocabulary("every all order their they whom respective rest")
_PLACES = vocabulary("Ordinal Extreme Region Won Side TheEnd Site Faces Spot Penultimate")
_THE_WHOLE = vocabulary(
    "answer solution result outcome arrangement ranking standing lineup schedule sequence layout plan table grid"
    " truth story full complete correct final and ,"
)
_WHAT_ORDER = Wording(
    "what|which order|sequence", "what is|was the correct|right? order|sequence", "from the top|bottom down|up"
)
_IDLE = Wording(
    ", then|therefore ,",
    "do you think|suppose|believe|reckon",
    ",? i wonder",
    ",? and why",
    ",? and how do|did you know",
)
_NAME_THE = Wording(
    "name|identify|find|determine|deduce|unmask|discover the", "tell|give me|us the", "work|figure out the"
)


def asks_of_each(phrase: Phrase) -> bool:
    """Not so "next to each other", or "the days each of which"."""
    return any(
        key in _EACH and phrase.key(at + 1) not in ("other", "else") and phrase.key(at + 2) not in ("which", "whom")
        for at, key in enumerate(phrase.keys)
    )


def _asks_twice(question: Phrase) -> bool:
    """ "Who bought what?", unlike "Who has the pet which barks?" """
    keys = question.keys
    return any(
        key in QUESTION_WORDS and (key == "what" or at - 1 in question.verbs or not question.found)
        for at, key in enumerate(keys)
        if at and keys[0] in QUESTION_WORDS and not (key == "which" and keys[at - 1] in PREPOSITIONS)
    )


def _is_place(edge: Edge) -> bool:
    return edge.symbol in _PLACES or any(isinstance(one, Place) for one in getattr(edge.meaning, "properties", ()))


def has_short_answer(reader: QuestionReader, question: Phrase, is_alone: bool) -> bool:
    """ "Who is the funniest?" has one, though it cannot be found. `is_alone` if its sentence asks nothing else."""
    keys = question.keys
    if asks_of_each(question) or _asks_twice(question) or _WHAT_ORDER.find(question):
        return False
    if question.found or keys[0] in AUXILIARIES:
        return bool(question.found)
    if keys[:2] == ["how", "many"]:
        return is_alone and "?" in keys and {"and", "their"}.isdisjoint(keys)
    if _OF_EVERYONE.intersection(keys) or sum(key in QUESTION_WORDS for key in keys) > 1:
        return False
    edges = build_lattice(question.sentence, [], reader.clues.cast, range(1))[0].edges
    if any(map(_is_place, edges)):
        return not any(edge.symbol == "Direction" for edge in edges)
    if keys[0] == "who":
        return is_alone and "and" not in keys
    if keys[0] == "which" and keys[3:4] == ["the"] and len(question.trimmed()) == 5:  # "which box holds the prize"
        return is_alone and _THE_WHOLE.isdisjoint(keys) and "of" not in keys
    if keys[0] in ("which", "whose") and not all(reader.is_known(word) for word in question.words):
        return is_alone and "?" in keys and "and" not in keys
    # "Where is the treasure?" and "Which box do you open?" ask for one thing.
    is_of_one = not any(
        word.entry.can_be("S") and at not in question.verbs
        for at, word in enumerate(question.words)
        if word.key not in FUNCTION_WORDS
    )
    is_definite = ("the" in keys and keys[1] in ("is", "was")) or (keys[0] == "which" and "you" in keys)
    return is_alone and "?" in keys and is_of_one and is_definite and _THE_WHOLE.isdisjoint(keys)


def as_question(sentence: Phrase) -> Phrase:
    """ "Can you name the thief?" as "Who is the thief?", and with no idle words such as "do you think"."""
    sentence = _IDLE.removed(sentence)
    request = _NAME_THE.find(sentence)
    if not request or sentence[: request.start].found or sentence.index(QUESTION_WORDS) in range(request.stop):
        return sentence
    wanted = sentence[request.stop - 1 :].split({"and"})
    if not all(map(_is_one_thing, wanted)):
        return sentence
    asked = sentence[:0]
    for part in wanted:
        is_someone = 1 in part.named or is_person(part.words[1])
        asked += sentence.saying(f"{'and' * bool(asked)} {'who' if is_someone else 'what'} is") + part
    return asked + sentence.saying("?")


def _is_one_thing(wanted: Phrase) -> bool:
    """ "the owner of the cat" or "the winner", unlike "the name of each"."""
    is_placed = any(term.symbol in ("Extreme", "Spot") for _, _, term in find_logic(wanted.words))
    is_placed = is_placed and _THE_WHOLE.isdisjoint(wanted.keys) and len(wanted) < 4
    return wanted.key(0) == "the" and bool(wanted.found or is_placed) and (_OF_EVERYONE | {","}).isdisjoint(wanted.keys)
