"""Options that are values, or lists of them: "the third", "Ada, Cleo, Bo", "1: Ada; 2: Cleo"."""

from collections.abc import Sequence
from itertools import combinations

from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.senses import IRREGULAR_DEGREES, SENSES, Sense
from cluework.nlp.grammar.choices import Refused
from cluework.nlp.grammar.logic_words import find_logic
from cluework.nlp.grammar.measures import same
from cluework.nlp.grammar.questions.phrase import Phrase, Phrasings
from cluework.nlp.grammar.questions.reader import QuestionReader
from cluework.nlp.grammar.scale_choice import POSITION
from cluework.nlp.text.quantities import Form
from cluework.nlp.text.tokens import FILLER, Word
from cluework.solver.grid import Value
from cluework.solver.relations import Relation, all_of

_SEPARATORS = vocabulary(", ; . and then > →")
_PAIRING = vocabulary(": - — – =")
_ONWARDS = vocabulary("to through thru though until -")
_STARTING = Phrasings("from", "starting|beginning with|from|at")
_OF_SEQUENCES = vocabulary(
    "order ordering sequence schedule arrangement assignment matching match ranking list listing lineup complete"
    " accurate accurately acceptable possible correct correctly valid partial represent describe consecutive"
    " respectively respective chronological following each all and could may true satisfy condition rule consistent"
    " consecutively successive pair statement option"
)
_FIRST_WAYS = {"first": "early", "last": "late", "start": "early", "beginning": "early", "end": "late"}
_FIRST_WAYS |= {"winner": "good", "loser": "bad"}


def value_of(reader: QuestionReader, piece: Phrase) -> Value | None:
    """The one value that the words name: "Ada", "the wool dress", "the third day", "second highest", "4"."""
    quantities = piece.sentence.quantities
    logic = [one for one in find_logic(piece.words, piece.named) if one.term != FILLER]
    if piece.found and not logic:
        is_alone = len({one[:2] for one in piece.found}) == 1 and all(one.start in piece.named for one in quantities)
        is_plain = all(reader.words.is_known(word) for word in piece.without(piece.named).words)
        return min(piece.found, key=lambda one: one.cost).value if is_alone and is_plain else None
    if len(piece) > 6 or not (quantities or logic):
        return None
    is_bare_number = len(piece) == 1 and quantities and quantities[0].form is Form.NUMBER
    return reader.place(piece.saying("position") + piece if is_bare_number else piece)


def rows_in(reader: QuestionReader, option: Phrase) -> list[list[Value]] | None:
    """For each item of a list, its value, or the values that it pairs. None where the option is no list of values."""
    items = option.split({";"} if ";" in option.keys and ":" in option.keys else _SEPARATORS)
    rows = []
    for item in items:
        whole = value_of(reader, item)
        values = [whole] if whole else [value_of(reader, piece) for piece in item.split(_PAIRING)]
        if None in values:
            return None
        rows.append([value for value in values if value])
    return rows or None


def _sense_of(word: Word) -> Sense | None:
    key = word.key.removesuffix("most") or word.key
    names = (_FIRST_WAYS.get(key), IRREGULAR_DEGREES.get(key), key, *word.entry.lemmas)
    return next((SENSES[name] for name in names if name in SENSES), None)


def _from_a_way(reader: QuestionReader, words: Sequence[Word], around: Sequence[Word]) -> Sequence[Value] | None:
    """The places in the order that "left", "the bottom" or "least expensive" starts."""
    words = [word for word in words if word.key != "the"]
    sense = _sense_of(words[0]) if words else None
    if sense and words[0].key in ("most", "least") and len(words) > 1 and (own := _sense_of(words[1])):
        sense = own if words[0].key == "most" else own.opposite()
    return reader.from_the_end(sense, around) if sense else None


def stated_run(reader: QuestionReader, stem: Phrase) -> tuple[Sequence[Value], range] | None:
    """The places of "from left to right" or "Monday through Friday", in that order, and where those words stand."""
    start = next((places for places in _STARTING.scan(stem)), None)
    joint = next(
        (at for at, key in enumerate(stem.sentence.keys) if key in _ONWARDS and _is_joint(stem, at, start)), None
    )
    if joint is not None:
        first = start.stop if start and start.stop <= joint else _piece_start(stem, joint)
        last = _piece_end(stem, joint + 1)
        low, high = value_of(reader, stem[first:joint]), value_of(reader, stem[joint + 1 : last])
        words = range(start.start if start and start.stop == first else first, last)
        is_numbered = any(
            one.start >= first and one.end <= last and one.number != 1 for one in stem.sentence.quantities
        )
        if low and high and low.category == high.category and (is_numbered or stem[first:last].found):
            scale = reader.clues.scales.values(reader.fit(POSITION, (), low.category).scale)
            if low in scale:
                begin, end = scale.index(low), scale.index(high)
                return (scale[begin : end + 1] if begin < end else scale[end : begin + 1][::-1]), words
        places = _from_a_way(reader, stem.words[first:joint], stem.words)
        return (places, words) if places else None
    if start:
        last = _piece_end(stem, start.stop)
        places = _from_a_way(reader, stem.words[start.stop : last], stem.words)
        return (places, range(start.start, last)) if places else None
    return None


def _is_joint(stem: Phrase, at: int, start: range | None) -> bool:
    if start and 0 < at - start.stop <= 4 and stem.keys[at] != "-":
        return True
    starts, ends = {first for first, _ in stem.spans}, {end for _, end in stem.spans}
    return (
        at in ends and bool({at + 1, at + 2} & starts) and stem.key(at + 1) in ("", "the", *stem.keys[at + 1 : at + 2])
    )


def _piece_start(stem: Phrase, end: int) -> int:
    return min(start for start, last in stem.spans if last == end)


def _piece_end(stem: Phrase, start: int) -> int:
    """Where the name of a place ends that starts here: "the right", "position 7", "least expensive", "the top down"."""
    start += stem.key(start) == "the"
    if spans := [span for span in stem.spans if start <= span[0] <= start + 1]:
        return max(end for first, end in spans if first == spans[0][0])
    goes_on = stem.key(start) in ("most", "least") or stem.key(start + 1) in ("up", "down", "upward", "downward")
    return min(len(stem), start + 1 + goes_on)


def _named_places(reader: QuestionReader, stem: Phrase, order: Sequence[Value]) -> tuple[list[Value], set[int]]:
    """The places of "the first, second and fifth" or "the last three", and where those words stand."""
    size = reader.clues.setting.size
    for one in stem.sentence.quantities:
        if one.form is Form.NUMBER and 1 < one.number < size and stem.words[one.start].key.isalpha():
            for at in (one.start - 1, one.end):
                is_extreme = 0 <= at < len(stem) and stem.words[at].key.endswith(("st", "top", "bottom"))
                if is_extreme and (ranked := _from_a_way(reader, stem.words[at : at + 1], stem.words)):
                    return [value for value in order if value in ranked[: int(one.number)]], {at, one.start}
    counts = {
        one.start for one in stem.sentence.quantities if one.form is Form.NUMBER and stem.words[one.start].key.isalpha()
    }
    spans = [span for span in stem.spans if span[0] not in counts]
    spans += [(at, at + 1) for at, key in enumerate(stem.keys) if key == "last" and spans]
    named = {span: value for span in sorted(spans) if (value := value_of(reader, stem[slice(*span)]))}
    return list(dict.fromkeys(named.values())), {at for span in named for at in range(*span)}


def _story_order(reader: QuestionReader, stem: Phrase) -> Sequence[Value]:
    """The places in the order that the story states, as in "from bottom to top"; else from the first."""
    for sentence, role in reader.clues.setting.roles.items():
        story = Phrase(sentence, [])
        for at, key in enumerate(sentence.keys if role.value == "story" else ()):
            ends = [story.words[place] for place in range(at + 1, min(at + 5, len(story))) if story.key(place) != "the"]
            is_stated = key == "from" and len(ends) > 2 and ends[1].key == "to" and _sense_of(ends[2])
            if is_stated and (places := _from_a_way(reader, ends[:1], sentence.words)):
                return places
    return reader.clues.scales.values(reader.fit(POSITION, stem.words).scale)


def as_sequences(reader: QuestionReader, stem: Phrase, options: Sequence[list[list[Value]]]) -> list[Relation]:
    """What each list says, of the places that the stem names or of them all. Raises Refused."""
    if all(len(row) > 1 for rows in options for row in rows):
        run = stated_run(reader, stem)
        reader.words.check_idle(stem.without(run[1]) if run else stem, _OF_SEQUENCES)
        return [all_of(same(*pair) for row in rows for pair in combinations(row, 2)) for rows in options]
    run = stated_run(reader, stem)
    rest = stem.without(run[1]) if run else stem
    order = run[0] if run else _story_order(reader, stem)
    named, read = _named_places(reader, rest, order)
    reader.words.check_idle(rest.without(read), _OF_SEQUENCES)
    places = named or order
    if len(named) > 1 and not run and {"respectively", "order"}.isdisjoint(stem.keys):
        raise Refused("It is not clear whether the options list them in order.")
    if any(
        len(rows) != len(places) or any(len(row) > 1 or row[0].category == places[0].category for row in rows)
        for rows in options
    ):
        raise Refused("It is not clear which places the options list.")
    return [all_of(same(row[0], place) for row, place in zip(rows, places, strict=True)) for rows in options]
