"""Tell a request for the whole table ("Who has which pet, and where?") from a question with a short answer."""

from collections import Counter
from collections.abc import Sequence

from cluework.nlp.english.closed_class import AUXILIARIES, BE, DETERMINERS, DO, EACH, FUNCTION_WORDS, QUESTION_WORDS
from cluework.nlp.english.gender import gender_of_word
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.grammar.choices import Refused
from cluework.nlp.grammar.constructions.places import Place
from cluework.nlp.grammar.lattice import build_lattice
from cluework.nlp.grammar.logic_words import find_logic
from cluework.nlp.grammar.measures import same
from cluework.nlp.grammar.questions.accounting import not_understood
from cluework.nlp.grammar.questions.phrase import Phrase, Phrasings
from cluework.nlp.grammar.questions.reader import QuestionReader
from cluework.nlp.grammar.questions.sequences import stated_run
from cluework.nlp.grammar.terminals.nouns import is_person
from cluework.nlp.parsing.chart import Edge
from cluework.nlp.text.quantities import Form
from cluework.solver.grid import Value
from cluework.solver.questions import Candidate, Question

_OF_EVERYONE = EACH | vocabulary("all order their they whom respective rest")
_PLACES = vocabulary("Ordinal Extreme Region Won Side TheEnd Site Faces Spot Penultimate")
_THE_WHOLE = vocabulary(
    "answer solution result outcome arrangement ranking standing standings lineup schedule sequence layout plan table"
    " grid truth story full complete correct final and ,"
)
_TAKEN_TOGETHER = vocabulary("total combined sum average")
_COMPARING = vocabulary("than twice double half times triple")  # "double what Ann gave" asks nothing
_WHAT_ORDER = Phrasings(
    "what|which order|sequence",
    "what is|was the correct|right|final|finishing? order|sequence",
    "from the top|bottom down|up",
)
_ORDER_OF_DOING = Phrasings("what|which order|sequence", "order|sequence in which")
_REVERSED = Phrasings("reverse|reversed|opposite order", "in reverse")


def asks_of_each(phrase: Phrase) -> bool:
    """Whether it asks something of every row. "Next to each other" and "the days each of which" do not."""
    return any(
        key in EACH - {"every"}
        and phrase.key(at + 1) not in ("other", "else")
        and phrase.key(at + 2) not in ("which", "whom")
        for at, key in enumerate(phrase.keys)
    )


def _asks_twice(question: Phrase) -> bool:
    """ "Who bought what?", unlike "Who has the pet which barks?" and "Who was there when it broke?"."""

    def is_relative(at: int) -> bool:
        opens_clause = question.key(at + 1) in DETERMINERS | {"it", "he", "she"}
        opens_clause = opens_clause or (question.key(at) == "when" and at + 1 in question.named)
        return opens_clause or (at - 1 not in question.verbs and (bool(question.found) or at + 1 in question.verbs))

    keys = question.keys
    later = (at for at, key in enumerate(keys) if at and key in QUESTION_WORDS and keys[at - 1] not in _COMPARING)
    return keys[0] in QUESTION_WORDS and any(keys[at] == "what" or not is_relative(at) for at in later)


def _run(reader: QuestionReader, phrase: Phrase) -> tuple[Sequence[Value], range]:
    """The places of "from right to left", if the words are there. It brings no order into the grid."""
    used = reader.clues.used_scales.copy()
    try:
        return stated_run(reader, phrase) or ((), range(0))
    except Refused:
        return (), range(0)
    finally:
        reader.clues.used_scales = used


def is_of_every_row(reader: QuestionReader, question: Phrase) -> bool:
    """Whether its words say so: by "each", by asking twice, or by naming every place or every value of a category."""
    if asks_of_each(question) or _asks_twice(question) or _WHAT_ORDER.find(question):
        return True
    places, words = _run(reader, question)
    named = Counter(value.category for value in {one.value for one in question.found})
    ordinals = sum(one.form is Form.ORDINAL for one in question.sentence.quantities) + ("last" in question.keys)
    is_span = question[words.start : words.stop].index({"to", "through", "thru"}) is not None
    is_choice = question.index({"or", "of", "among"}) is not None
    return max(len(places) * is_span, ordinals, *(named.values() if not is_choice else ())) >= reader.clues.setting.size


def _is_place(edge: Edge) -> bool:
    return edge.symbol in _PLACES or any(isinstance(one, Place) for one in getattr(edge.meaning, "properties", ()))


def _has_plural(phrase: Phrase) -> bool:
    words = ((at, word) for at, word in enumerate(phrase.words) if phrase.keys[at] and word.key not in FUNCTION_WORDS)
    return any(word.entry.can_be("S") and at not in phrase.verbs for at, word in words)


def _has_both_genders(reader: QuestionReader) -> bool:
    return {"m", "f"} <= set(reader.clues.cast.genders.values())


def has_short_answer(reader: QuestionReader, question: Phrase, is_alone: bool) -> bool:
    """Whether it asks for less than the whole table, even if the answer cannot be found.

    `is_alone` says that no question beside it is about every row.
    """
    keys = question.keys
    is_a_sum = keys[:2] == ["how", "much"] and question.index({"total", "altogether", "together"})
    if (is_a_sum or (keys[0] == "what" and question.key(3) in _TAKEN_TOGETHER)) and "each" not in keys:
        return True
    if keys[0] in BE | DO and question.found and question.index({"you", "we"}) is None:
        return True  # "Did Ada beat everyone?"
    if is_of_every_row(reader, question) or keys[:2] == ["what", "a"]:
        return False
    if question.found or keys[0] in AUXILIARIES:
        return bool(question.found)
    if keys[:2] == ["how", "many"]:
        return is_alone and "?" in keys and {"and", "their", "you"}.isdisjoint(keys)
    is_of_one = keys[0] in ("who", "whom") and {"are", "were"}.isdisjoint(keys)
    of_everyone = _OF_EVERYONE - {"their", "whom"} if is_of_one else _OF_EVERYONE
    if keys[0] in QUESTION_WORDS and not of_everyone.isdisjoint(keys[1:]):
        return False
    edges = build_lattice(question.sentence, [], reader.clues.cast, range(keys[0] in QUESTION_WORDS))[0].edges
    if any(map(_is_place, edges)) and question.index(QUESTION_WORDS) is not None:
        has_direction = any(edge.symbol == "Direction" for edge in edges)
        return keys[0] == "who" or bool(question.sentence.quantities) or not has_direction
    if keys[0] in ("who", "whom"):
        return is_alone and ("and" not in keys or "between" in keys)
    if is_alone and len({gender_of_word(key) for key in keys} - {None}) == 1 and _has_both_genders(reader):
        return True  # "What are the boys' pets?" is about some rows.
    is_counted = any(one.start == 1 for one in question.sentence.quantities)  # "Which two ...?"
    is_whole = not (_THE_WHOLE.isdisjoint(keys) or "'s" in keys[2:]) or (_has_plural(question) and not is_counted)
    return is_alone and keys[0] in QUESTION_WORDS - {"how"} and len(question.trimmed()) > 2 and not is_whole


def is_one_thing(wanted: Phrase) -> bool:
    """Whether it names one value, as "Ada's pet" and "the winner" do, and "the name of each" does not."""
    is_owned = any(one.start < 2 and wanted.key(one.end) == "'s" for one in wanted.found)
    is_clause = wanted.verbs and wanted[: wanted.verbs[0]].index({"who", "that", "which", "whose"}) is None
    if len(wanted) < 2 or is_clause or not (is_owned or wanted.key(0) == "the"):
        return False
    if not (_OF_EVERYONE | {","}).isdisjoint(wanted.keys) or _has_plural(wanted[:2]):
        return False
    is_placed = any(term.symbol in ("Extreme", "Spot") for _, _, term in find_logic(wanted.words))
    is_placed = is_placed or any(one.form is Form.ORDINAL for one in wanted.sentence.quantities)
    is_someone = is_placed or (len(wanted) == 2 and is_person(wanted.words[1]))
    return bool(wanted.found) or (is_someone and _THE_WHOLE.isdisjoint(wanted.keys) and not _has_plural(wanted))


def counts_backwards(reader: QuestionReader, phrase: Phrase) -> Sequence[Value]:
    """The places from the last to the first, if that is how the words run: "starting from the right"."""
    scales = reader.clues.scales
    backwards = list(scales.values(scales.line))[::-1]
    is_used = scales.line.category in reader.clues.used_scales
    return backwards if is_used and (_REVERSED.find(phrase) or list(_run(reader, phrase)[0]) == backwards) else ()


def _check_order_is_known(reader: QuestionReader, request: Phrase) -> None:
    """Of "In what order do they get their mail?", where the clues only tell where they live."""
    asking = _ORDER_OF_DOING.find(request)
    if asking and (clauses := request[asking.stop :].split({",", ";", "and"})) and not stated_run(reader, request):
        clause = clauses[0]
        verbs = [clause.words[at] for at in clause.verbs if clause.key(at) not in AUXILIARIES]
        verbs = verbs or [word for word in clause.words[1:] if clause.key(0) in DO and word.entry.can_be("V")]
        if verbs and reader.words.is_line_in_space and not any(map(reader.words.follows_the_line, verbs)):
            raise not_understood(verbs[0])


def _run_off_the_line(reader: QuestionReader, request: Phrase) -> Sequence[Value]:
    """All the places of a stated run, unless the table's rows already run that way. Raises Refused."""
    scales = reader.clues.scales
    has_line = scales.line.category in {*scales.listed, *reader.clues.used_scales}
    run = list((stated_run(reader, request) or [()])[0]) if "to" in request.keys else []
    scale = (scales.listed | scales.implied).get(run[0].category) if len(run) == scales.size else None
    is_as_the_rows = scale and run == list(scales.values(scale)) and (scale is scales.line or not has_line)
    return run if scale and not is_as_the_rows else ()


def other_order(reader: QuestionReader, request: Phrase) -> Question | None:
    """The question for an order that is not that of the table's rows; else None. Raises Refused."""
    things = [one for one in reader.clues.setting.listings if not one.scale]
    names = [one for one in things if any(one.name.lower() in (word.key, *word.entry.lemmas) for word in request.words)]
    names += [one for one in things if one.names_people or len(things) == 1]
    if not names or asks_of_each(request):
        return None
    _check_order_is_known(reader, request)
    places = counts_backwards(reader, request) or _run_off_the_line(reader, request)
    candidates = tuple(Candidate(one.name, same(one, place)) for place in places for one in names[0].values)
    return Question(reader.passage, candidates, several=True) if candidates else None
