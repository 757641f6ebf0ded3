"""A sentence as a lattice for the grammar.

In a sentence about traits alone every word must be consumed. One that also speaks of the grid is tagged as any clue
is, and the terminals of speech are laid over that.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cluework.nlp.english import saying
from cluework.nlp.english.closed_class import BE, FIRST_PERSON, FUNCTION_WORDS, PREPOSITIONS, QUESTION_WORDS, SLOT_NOUNS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.linking import LINKING_VERBS
from cluework.nlp.english.units import UNITS
from cluework.nlp.grammar.constructions.traits import Party
from cluework.nlp.grammar.lattice import build_lattice
from cluework.nlp.grammar.logic_words import find_logic
from cluework.nlp.parsing.chart import NEVER, Lattice
from cluework.nlp.parsing.lattice import LatticeBuilder
from cluework.nlp.setting.mentions.index import Found
from cluework.nlp.speech.cast.model import NAMED
from cluework.nlp.speech.dialogue.quotations import CLOSE, OPEN
from cluework.nlp.speech.speaking import DASHES
from cluework.nlp.speech.stage import Stage, sentence_of
from cluework.nlp.speech.terminals.references import references, statements
from cluework.nlp.speech.terminals.reports import reports
from cluework.nlp.speech.terminals.small_words import nouns, small_words
from cluework.nlp.speech.terminals.traits import ellipses, trait_terminals, traits_in
from cluework.nlp.speech.terminals.wording import IDLE, Terminal, Wording, longest
from cluework.nlp.text.quantities import Form, find_quantities
from cluework.nlp.text.tokens import Word, spell
from cluework.nlp.text.words import has_key, number_of
from cluework.solver.grid import Value

_CONNECTIVES = vocabulary("and but or nor either neither andor Rider if onlyif iff unless then not comma semi close")
_OF_ORDER = vocabulary("Direction Comparative AsMuch Extreme Side Won Region Penultimate RunnerUp next between")
_PUNCTUATION = DASHES | vocabulary(f". , ; : ! ? ... ( ) \" ' {OPEN} {CLOSE}")
_OF_TRAITS = vocabulary("Sort Predicate Property Participle Rows Others Operator Judges Statement Comparison")
# Beside a trait these stand in place of the grid's own terminals, and the rest beside them.
_OVERRIDING = (_OF_TRAITS - {"Comparison"}) | vocabulary("Named Else Only TheOnly Wh")
_PLAIN = LINKING_VERBS | saying.PEOPLE | SLOT_NOUNS | frozenset(UNITS)
_PLAIN |= vocabulary("finish place placing come rank race contest competition runner old belong only just")
_WINNING = vocabulary("won win wins")
_PAUSE, _LOOSE_AND = 0.1, 0.05


def find_terminals(wording: Wording) -> list[Terminal]:
    found = trait_terminals(wording)
    named = traits_in(found)
    found += references(wording, named)
    if not wording.words or wording.words[0].key not in QUESTION_WORDS:
        found += ellipses(wording, named)
    found += [*statements.find(wording), *reports.find(wording), *small_words.find(wording), *nouns(wording)]
    counting_off = {one.start for one in found if one.symbol == "Counting off"}
    found = [
        one._replace(symbol="Quantifier") if one.symbol == "Counting off" else one
        for one in found
        if one.symbol != "Named" or one.start not in counting_off
    ]
    return [one for one in longest([*found, *_connectives(wording)]) if one.start or not _opens_with_a_reply(wording)]


def _connectives(wording: Wording) -> Iterator[Terminal]:
    for start, end, term in find_logic(wording.words):
        if term.symbol == "Rider" and wording.key(end)[:1].isalnum():  # "are not both knaves"
            if wording.key(start) in ("and", "but", "or"):
                yield Terminal(start, start + 1, wording.key(start))
            if wording.key(end - 2) == "not":
                yield Terminal(end - 2, end - 1, "not")
            continue
        if term.symbol not in _CONNECTIVES or (term.symbol == "either" and not wording.key(end)):
            continue
        binds = term.symbol in ("and", "but") and wording.key(start - 1) not in (",", ";")
        yield Terminal(start, end, term.symbol, term.meaning, _LOOSE_AND * binds)
        if binds:
            yield Terminal(start, end, "tightand")
    for at, word in enumerate(wording.words):
        if word.key == "but" and wording.key(at - 1) in ("nobody", "none"):
            yield Terminal(at, at + 1, "but")
        if word.key == "that" and wording.key(at - 1) in (":", ",", "and", "or"):
            yield Terminal(at, at + 1, IDLE)
        if word.key == NAMED and wording.key(at + 1) == "," and wording.key(at + 2) in ("you", "that"):
            yield Terminal(at, at + 2, IDLE)  # whoever is spoken to
        if word.key in saying.AUTHORITIES - {"you"} and wording.key(at - 1) == "," and not wording.key(at + 1):
            yield Terminal(at - 1, at + 1, IDLE)


def _opens_with_a_reply(wording: Wording) -> bool:
    """Whether a yes or no stands apart at the start: "No, Bo did it", "No Bo, that is a lie"."""
    key = wording.key
    is_set_off = key(1) in DASHES | {",", ";", "i", "it", "he", "she", "that"} or (key(1), key(2)) == (NAMED, ",")
    return key(0) in ("yes", "no") and is_set_off


def _skip(wording: Wording, at: int) -> float:
    key = wording.key(at)
    opens = not at and (_opens_with_a_reply(wording) or key in ("and", "but", "so"))
    return _PAUSE if key in _PUNCTUATION or opens else NEVER


def unknown_words(wording: Wording, terminals: Sequence[Terminal]) -> list[Word]:
    """Those that no terminal covers."""
    covered = {at for one in terminals for at in range(one.start, one.end)}
    return [word for at, word in enumerate(wording.words) if at not in covered and _skip(wording, at) == NEVER]


def trait_lattice(wording: Wording, terminals: Sequence[Terminal]) -> Lattice:
    builder = LatticeBuilder(lambda start, end: spell(wording.words[start:end]))
    idle = {one.start for one in terminals if one.symbol == IDLE}
    for start, end, symbol, meaning, cost in terminals:
        # Where an idle word can also be consumed, that is the likelier.
        skip = _skip(wording, start) if start not in idle else 0.0 if wording.key(start) == "the" else 0.03
        builder.add(start, end, symbol, meaning, cost, skip if symbol or start in idle else NEVER)
    return builder.lattice()


def speaks_of_the_grid(stage: Stage, words: Sequence[Word]) -> bool:
    """Whether one of the words is a value, or is about an order."""
    if not stage.has_grid:
        return False
    has_ordinal = any(one.form is Form.ORDINAL for one in find_quantities(words))
    has_order = has_ordinal or any(term.symbol in _OF_ORDER for _, _, term in find_logic(words))
    return has_order or has_key(words, _WINNING) or bool(stage.values_in(sentence_of(words)))


def grid_lattice(wording: Wording, terminals: Sequence[Terminal]) -> tuple[Lattice, list[Word]]:
    """The words as a clue of the grid, and those that it passes over and that may mean something."""
    stage, words = wording.scene.stage, wording.words
    of_traits = any(one.symbol in _OF_TRAITS - {"Comparison"} for one in terminals)
    terminals = [*(one for one in terminals if of_traits or one.symbol in ("Named", "Wh")), *_of_the_grid(wording)]
    is_count = {one.start for one in terminals if one.symbol == "Quantifier" and number_of(words[one.start]) is None}
    terminals = [one for one in terminals if one.symbol != "eachother"]
    ours = {one[:2] for one in terminals if one.symbol in _OVERRIDING or one.start in is_count}
    inside = {at for start, end in ours for at in range(start, end)}
    rows = {one[:2]: one.meaning.anchor for one in terminals if isinstance(one.meaning, Party)}
    sentence = sentence_of([_for_the_grid(wording, at) for at in range(len(words))])
    found = [one for one in stage.values_in(sentence) if inside.isdisjoint(range(one.start, one.end))]
    # The grid's tagger must see a value wherever one of our phrases stands.
    on_stage = {span: row for span, row in rows.items() if isinstance(row, Value) and row in stage.anchor.values}
    found += [Found(*span, on_stage.get(span, stage.anchor.values[0])) for span in ours]
    _, draft = build_lattice(sentence, sorted(found), stage.reader.cast)
    theirs = draft.lattice().edges
    standing_in = {at for start, end in ours - on_stage.keys() for at in range(start, end)}
    dropped = {(draft.steps[edge.start], edge.symbol) for edge in theirs if draft.steps[edge.start] in standing_in}
    for start, end, symbol, meaning, cost in terminals:
        if symbol and symbol not in _CONNECTIVES | {"Verb", "who", "than"} and (start, end) not in on_stage:
            is_needed = start in inside or symbol == "TheSeveral"
            draft.add(start, end, f"{symbol} ", meaning, cost, NEVER if is_needed else 0.0)
    for at, word in enumerate(words):
        if (at in inside and word.key in FIRST_PERSON) or (at not in inside and word.key in FIRST_PERSON | {"you"}):
            draft.add(at, at + 1, "")
    lattice = draft.lattice()
    edges = (edge for edge in lattice.edges if (draft.steps[edge.start], edge.symbol) not in dropped)
    edges = (edge for edge in edges if edge.symbol != "narrator")  # An "I" that stands for nobody is not understood.
    loose = (
        word
        for at, word in enumerate(sentence.words)
        if draft.is_free(at) and (at not in draft.skips or draft.is_verb(at))
    )
    unknown = [word for word in loose if not _is_plain(word, stage)]
    pointing = (at for at, word in enumerate(words) if word.key == "it" and wording.key(at + 1) in BE | {"'s"})
    unknown += (words[at] for at in pointing if at not in inside and not has_key(words[at:], ("who", "that")))
    return Lattice([edge._replace(symbol=edge.symbol.strip()) for edge in edges], lattice.skips), unknown


def _for_the_grid(wording: Wording, at: int) -> Word:
    """Where the rows are paired with nothing, whatever of the story is won is the contest."""
    word, setting = wording.words[at], wording.scene.stage.setting
    is_won = any(wording.key(at - n) == "the" and wording.key(at - n - 1) in _WINNING for n in (1, 2))
    if is_won and not setting.listings[1:] and word.key in setting.story_cues:
        return replace(word, key="contest")
    return replace(word, capital=True) if word.key == NAMED else word


def _is_plain(word: Word, stage: Stage) -> bool:
    """A small word, a verb that only links or that several statements use, or a noun of the story."""
    cast, lemmas = stage.reader.cast, set(word.entry.lemmas)
    if not word.key.isalpha() or word.key in FUNCTION_WORDS or lemmas & (_PLAIN | cast.cues | cast.row_nouns):
        return True
    is_verb = word.entry.can_be("ZDPG") and not word.entry.can_be("NS")
    return not lemmas.isdisjoint(cast.repeated if is_verb else cast.setting.story_cues) and not word.entry.can_be("R")


def _of_the_grid(wording: Wording) -> Iterator[Terminal]:
    for at, word in enumerate(wording.words[:-1]):
        after = wording.words[at + 1]
        if word.key == "my" and at in wording.referents and "person" not in after.entry.classes:
            yield Terminal(at, at + 1, "Named", Party(wording.scene.rows[wording.referents[at]]))
        is_end = word.key == "the" and after.key in ("first", "last", "top", "bottom")
        size = next(map(number_of, wording.words[at + 2 : at + 3]), None) or 0
        if is_end and size > 1 and wording.key(at - 1) not in PREPOSITIONS:
            yield Terminal(at, at + 1, "TheSeveral", wording.whole)
