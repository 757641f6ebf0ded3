"""Read what a puzzle asks: who, what, where, how many, yes or no, and which of some options."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from nlp.asked_category import asked_category
from nlp.chart import Edge
from nlp.closed_class import AUXILIARIES, FUNCTION_WORDS, PREPOSITIONS, QUESTION_WORDS
from nlp.clues import ClueReader, find_mentions
from nlp.grammar.choices import Refused
from nlp.grammar.discourse import Discourse
from nlp.grammar.lattice import build_lattice
from nlp.grammar.meanings import Clause, Counted, Group, Is, Join, Lacks, Properties, Someone, Statement
from nlp.grammar.measures import ADJACENCY, same
from nlp.grammar.readings import Understood
from nlp.layout import Sentence, passage_of
from nlp.lexicon import vocabulary
from nlp.mentions import Found, excerpt
from nlp.quantities import find_quantities
from nlp.verbs import find_verbs
from solver.grid import Value
from solver.puzzle import Candidate, Modality, Passage, Question, Reading, Unread
from solver.relations import FALSE, TRUE, Relation, all_of, negation

NOT_UNDERSTOOD = "The question was not understood."
_OF_EVERYONE = vocabulary("each every everyone everybody all order their whom respective rest")
_ASKING = vocabulary(
    'question is : out determine find tell me us say know discover deduce identify , ; and but so - then clues ? "'
)
_POSSIBLE = vocabulary("could can may might possible possibly acceptable")
# "Who is to the left of Ann?" asks for one person: her neighbour.
_NEAREST = {f"{ADJACENCY} {words}": 1 for words in ("left of", "behind", "above", "east of", "north of")}


def _without_brackets(sentence: Sentence, found: list[Found]) -> tuple[Sentence, list[Found]]:
    """ "(counting from the left)" only says how to answer."""
    keys = sentence.keys
    if "(" not in keys or ")" not in keys:
        return sentence, found
    aside = range(keys.index("("), keys.index(")") + 1)
    kept = [at for at in range(len(keys)) if at not in aside]
    return (
        (sentence, found)
        if not kept or any(one.start in aside for one in found) or "right" in keys
        else excerpt(sentence, found, kept)
    )


def _openings(sentence: Sentence, found: Sequence[Found]) -> Iterator[int]:
    """Where each question in the sentence begins."""
    keys = sentence.keys
    named = {at for one in found for at in range(one.start, one.end)}
    opened = False
    for at, key in enumerate(keys):
        before = at - (at > 0 and keys[at - 1] in PREPOSITIONS and keys[at - 1] != "out")
        leads = not before or (keys[before - 1] in _ASKING and not (opened and keys[before - 1] in ("is", ",")))
        if (
            at not in named
            and leads
            and key in QUESTION_WORDS
            and (key != "which" or not at or keys[at - 1] != "," or not opened)
        ):
            opened = True
            yield at
        elif (
            sentence.asks
            and key in AUXILIARIES
            and not opened
            and (not at or keys[at - 1] in (":", ","))
            and keys[at + 1 : at + 2] not in (["you"], ["we"])
        ):
            opened = True
            yield at


class QuestionReader:
    def __init__(self, reader: ClueReader, text: str) -> None:
        self._reader, self._text = reader, text

    def _relation(self, sentence: Sentence, found: Sequence[Found]) -> Relation:
        best = self._reader.understand(sentence, found, Discourse())[0][0]
        self._reader.used_scales |= best.scales
        return best.readings[0].relation

    def _supposition(self, sentence: Sentence, found: Sequence[Found], end: int) -> Relation:
        keys = sentence.keys
        start = next((at + 1 for at in range(end) if keys[at] in ("if", "suppose", "assuming", "given")), None)
        while end and keys[end - 1] in (",", "then", *PREPOSITIONS):
            end -= 1
        if start is None or not any(one.start < end for one in found):
            return TRUE
        return self._relation(*excerpt(sentence, found, range(start, end)))

    def read(self, sentence: Sentence, options: Sequence[Sentence] = ()) -> list[Question]:
        """None for "Can you match them all?". Raises Refused."""
        sentence, found = _without_brackets(sentence, self._reader.weighed(sentence))
        starts = list(_openings(sentence, found))
        if not starts and options and sentence.keys[0] == "if" and "," in sentence.keys:
            starts = [sentence.keys.index(",") + 1]
        supposition = self._supposition(sentence, found, starts[0]) if starts else TRUE
        if options:
            return [replace(self._choice(sentence, found, starts, options), supposition=supposition)]
        questions = []
        for start, end in zip(starts, [*starts[1:], len(sentence.words)], strict=False):
            while sentence.keys[end - 1] in ("and", ",", *PREPOSITIONS) and end < len(sentence.words):
                end -= 1
            part, inside = excerpt(sentence, found, range(start, end))
            whole = (
                sentence.passage(self._text) if len(starts) == 1 and start < 2 else passage_of(part.words, self._text)
            )
            try:
                question = self._short(part, inside, whole)
            except Refused as refused:
                if len(starts) == 1:
                    raise
                self._reader.left_out.append(Unread(whole, f"{NOT_UNDERSTOOD} {refused.reason}", refused.word))
            else:
                questions += [replace(question, supposition=supposition)] if question else []
        return questions

    def _parse(
        self, sentence: Sentence, found: Sequence[Found], goal: str, asked: range, trial: Value | None
    ) -> Statement:
        interpreter = self._reader.interpreter

        def accept(edge: Edge) -> Understood:
            relation, lowering = interpreter.attempt(edge.meaning, Discourse(), {}, trial)
            return Understood(edge, [Reading(relation)], lowering.discourse)

        lattice, draft = build_lattice(sentence, found, self._reader.cast, asked)
        statement: Statement = interpreter.parses(lattice, goal, accept, draft)[0].edge.meaning
        return statement

    def _lowered(self, statement: Statement, value: Value | None = None, nearest: bool = False) -> Relation:
        relation, lowering = self._reader.interpreter.attempt(
            statement, Discourse(), _NEAREST if nearest else {}, value
        )
        self._reader.used_scales |= lowering.measures.used
        return relation

    def _short(self, sentence: Sentence, found: Sequence[Found], passage: Passage) -> Question | None:
        keys = sentence.keys
        modality = Modality.ALWAYS
        if keys[0] in AUXILIARIES:
            if not found:
                return None
            if keys[1:4] == ["it", "true", "that"]:
                relation = self._relation(*excerpt(sentence, found, range(4, len(keys))))
            else:
                relation = self._lowered(self._parse(sentence, found, "YesOrNo", range(0), None))
            if keys[0] in _POSSIBLE:
                raise Refused(f'"{keys[0]}" asks what is possible; offer it as a lettered option.', keys[0])
            return Question(passage, (Candidate("Yes", relation), Candidate("No", negation(relation))))
        asked = _asking_words(sentence, found)
        lattice, _ = build_lattice(sentence, found, self._reader.cast, asked)
        symbols = {edge.symbol for edge in lattice.edges}
        placed = symbols & {"Ordinal", "Extreme", "Region", "Won", "Side", "TheEnd"} or any(
            isinstance(e.meaning, Someone) and e.meaning.properties for e in lattice.edges
        )
        if (
            not found
            and (not placed or _OF_EVERYONE.intersection(keys) or "Direction" in symbols)
            or {"each", "everyone"} & set(keys)
            and "other" not in keys
        ):
            return None
        relational = bool(symbols & {"Direction", "Comparative", "Next", "Between", "owns"})
        values = asked_category(sentence, found, asked, relational, self._reader)
        if values is None:
            return self._how_many(sentence, found, asked, passage)
        statement = self._parse(sentence, found, "Question", asked, values[0])
        several = (
            keys[asked.stop : asked.stop + 1] in (["are"], ["were"])
            and keys[0] != "how"
            and not (found and "S" in sentence.words[found[0].end - 1].entry.tags)
        )
        if either := _any_in_place_of_all(statement):
            statement, several = either, True
        if _POSSIBLE.intersection(keys):
            modality, several = (Modality.NEVER, several) if "not" in keys else (Modality.SOMETIMES, True)
            statement = _affirmed(statement)
        self._reader.used_scales.add(values[0].category)
        candidates = tuple(Candidate(value.name, self._lowered(statement, value, not several)) for value in values)
        return Question(passage, candidates, modality, several)

    def _how_many(self, sentence: Sentence, found: Sequence[Found], asked: range, passage: Passage) -> Question:
        anyone = self._reader.setting.listings[0].values[0]
        statement = self._parse(sentence, found, "Question", asked, anyone)
        if (
            not isinstance(statement, Clause)
            or not isinstance(statement.subject, Someone)
            or isinstance(statement.subject.anchor, Value)
        ):
            raise Refused("It is not clear what is to be counted.")
        counts = range(self._reader.setting.size + 1)
        clauses = (Clause(Counted("==", count, Someone(definite=False)), statement.predicate) for count in counts)
        return Question(passage, tuple(Candidate(str(n), self._lowered(clause)) for n, clause in enumerate(clauses)))

    def _choice(
        self, sentence: Sentence, found: Sequence[Found], starts: Sequence[int], options: Sequence[Sentence]
    ) -> Question:
        start = starts[0] if starts else 0
        part, inside = excerpt(sentence, found, range(start, len(sentence.words)))
        keys = part.keys
        asks_value = None
        if (
            starts
            and (inside or not {"true", "false", "correct", "order", "ordering"} & set(keys))
            and all(self._is_bare(option) or _is_non_answer(option) for option in options)
        ):
            kept = [
                w
                for at, w in enumerate(part.words)
                if not (
                    0 < at < 5
                    and w.key in ("one", "of", "the", "following", "these")
                    and "following" in keys[:5] + ["following"] * ("these" in keys[:4])
                    and at <= keys.index("following" if "following" in keys else "these")
                )
            ]
            asks_value = replace(part, words=kept, quantities=find_quantities(kept))
        candidates = []
        for option in options:
            relation = self._option(option, asks_value)
            candidates.append(Candidate(option.label, relation))
        end = options[-1].words[-1].end
        span = sentence.words[0].start, end
        modality, falsity = _modality(keys)
        if falsity:
            candidates = [Candidate(one.label, negation(one.relation)) for one in candidates]
        return Question(Passage(self._text[span[0] : end], span), tuple(candidates), modality)

    def _is_bare(self, option: Sentence) -> bool:
        return (
            len(option.words) < 5
            and not any(use.value for use in find_verbs(option.words))
            and len({one[:2] for one in self._reader.mentions[option]}) < 2
        )

    def _option(self, option: Sentence, question: Sentence | None) -> Relation:
        found = self._reader.weighed(option)
        if _is_non_answer(option):
            return FALSE
        if question is not None:
            inside = find_mentions([question], self._reader.setting, self._reader.interpreter.deadline)[question]
            asked = self._short(question, inside, question.passage(self._text))
            spelt = (
                {one.value.name for one in found}
                | {str(quantity.number) for quantity in option.quantities}
                | {"0" * (option.keys[0] == "none")}
            )
            for candidate in asked.candidates if asked else ():
                if candidate.label in spelt or candidate.label.lower() in option.keys:
                    return candidate.relation
            raise Refused(f"Option {option.label} is no answer to the question.")
        scales = self._reader.scales
        if (
            len(found) == scales.size
            and len({one.value.category for one in found}) == 1
            and not any(use.value for use in find_verbs(option.words))
        ):
            self._reader.used_scales.add(scales.line.category)
            return all_of(same(one.value, place) for one, place in zip(found, scales.values(scales.line), strict=True))
        return self._relation(option, found)


def _is_non_answer(option: Sentence) -> bool:
    """ "Cannot be determined" is never what the clues show; where it is right, the answer is Unknown."""
    return bool({"determined", "inadequate", "insufficient"}.intersection(option.keys)) or option.keys[:3] in (
        ["none", "of", "these"],
        ["none", "of", "the"],
    )


def _affirmed(statement: Statement) -> Statement:
    if isinstance(statement, Clause) and isinstance(statement.predicate, Lacks):
        return Clause(statement.subject, statement.predicate.property)
    return statement


def _modality(keys: Sequence[str]) -> tuple[Modality, bool]:
    """What the right option must do, and whether it is the options' denials that must do it."""
    possible, denied = bool(_POSSIBLE.intersection(keys)), "not" in keys or "impossible" in keys
    if "necessarily" in keys and denied:
        modality = Modality.NOT_ALWAYS
    else:
        modality = Modality.NEVER if denied else Modality.SOMETIMES if possible else Modality.ALWAYS
    if "except" in keys:
        opposites = {Modality.ALWAYS: Modality.NOT_ALWAYS, Modality.SOMETIMES: Modality.NEVER}
        modality = (opposites | {after: before for before, after in opposites.items()})[modality]
    return modality, bool({"false", "incorrect", "untrue"}.intersection(keys))


def _asking_words(sentence: Sentence, found: Sequence[Found]) -> range:
    """ "What kind of pet", "how many years old", "who" """
    words = sentence.words
    uses = find_verbs(words, {at for one in found for at in range(one.start, one.end)})
    end = 1
    if words[0].key in ("who", "whom", "where", "when"):
        return range(1)
    stop = min((one.start for one in found), default=len(words))
    while end < stop and not (uses[end].value and end > 1) and words[end].wordlike:
        if words[end].key in FUNCTION_WORDS - {"of", "one"} and words[end - 1].key != "of":
            break
        end += 1
    return range(end)


def _any_in_place_of_all(statement: Statement) -> Statement | None:
    """ "Who came second and third?" asks for each who did either."""
    said = statement.predicate if isinstance(statement, Clause) else None
    if isinstance(said, Is) and isinstance(said.noun, Group) and said.noun.join is Join.AND:
        said = Properties(Join.AND, tuple(map(Is, said.noun.members)))
    if (
        not isinstance(statement, Clause)
        or not isinstance(said, Properties)
        or not said.spoken
        or said.join is not Join.AND
    ):
        return None
    nouns = [part.noun for part in said.parts if isinstance(part, Is) and isinstance(part.noun, Someone)]
    kinds = {getattr(noun.anchor, "category", None) for noun in nouns}
    return (
        Clause(statement.subject, Properties(Join.OR_BOTH, said.parts))
        if len(nouns) == len(said.parts) and len(kinds) == 1
        else None
    )
