"""From a parsed sentence to a clue: its readings, why it may be misread, and what of it was left out."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.units import UNITS
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.choices import Refused
from cluework.nlp.grammar.constructions.gender import FROM_FIRST_NAMES
from cluework.nlp.grammar.constructions.other_times import ELSEWHEN
from cluework.nlp.grammar.constructions.story import has_placing
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.grammar.guesses import Wording, mentions_used
from cluework.nlp.grammar.lowering import distinct
from cluework.nlp.grammar.narrowing import hands_on, may_undo
from cluework.nlp.grammar.people import (
    Person,
    apart,
    belongings,
    besides_apartness,
    merges,
    of_one_list,
    people_in,
    roll_call,
    said_of_each,
    told_apart,
)
from cluework.nlp.grammar.readings import Understood, parse_topic, ranked
from cluework.nlp.grammar.retractions import retracts, wished_in_vain
from cluework.nlp.grammar.traces import Parsed
from cluework.nlp.text.sentences import Sentence, passage_of
from cluework.nlp.text.tokens import UNKNOWN
from cluework.solver.grid import Value
from cluework.solver.puzzle import Clue, Mention, Passage, Reading, Unread
from cluework.solver.relations import TRUE, Compare, Or, Relation, Same, all_of
from cluework.solver.shapes import conjuncts, mentioned

IN_PART = "Only a part of it was understood."
_LEFT_OUT = "This part of the clue was not understood; the rest was."
_TAKEN_BACK = "Its last part may take back the rest."
_MAY_SAY_TOO_MUCH = "It was read as several facts, and may not mean them all."
_ONLY_APART = "It was taken to say only that those whom it names are different people."
_MOVING_IN_TIME = vocabulary("late later early earlier next following")
_PLAIN = 0.25
_STRAINED = 0.55  # a parse that costs more is no proof that the clues clash
_FAR_FETCHED = 2.0


class Findings:
    """Makes the clues of one puzzle, and keeps what they leave out."""

    def __init__(self, cast: Cast, has_order: bool) -> None:
        self._cast, self._has_order = cast, has_order
        short = (one for one in cast.setting.listings if not one.is_set_out and 1 < len(one.items) < cast.setting.size)
        self._unnamed = next((one.name for one in short if one.quota is None), None)  # a category that lacks a value
        self.left_out: list[Unread] = []  # parts of clues that may matter
        self.passed_over: list[Unread] = []  # and those that matter only if there is not exactly one solution

    def of_parse(
        self, passage: Passage, sentence: Sentence, rivals: Sequence[Understood], draft: Draft, text: str
    ) -> Clue:
        """`rivals` are its parses, the best first. Raises Refused."""
        best, words = rivals[0], sentence.words
        wording = Wording(best.edge, draft, self._cast)
        story = wording.story
        if _is_taken_back(wording, best.readings[0].relation):
            raise Refused(_TAKEN_BACK)
        for places in story:
            self._pass_over(sentence, draft, places, text)
        readings = ranked(rivals, topic := parse_topic(passage), lambda rival: _how_it_differs(rival, best, draft))
        is_tied = any(not one.routine and one.topic == topic for one in readings[0].choices[:1])
        people, weakened = self._people(best, wording), best.weakened
        if len(people) > 1 and merges(readings[0].relation, people):
            readings = told_apart([Reading(said_of_each(readings[0].relation, people, draft))], readings, people)
            weakened = _ONLY_APART
        elif len(people) > 1 and (weakened or any(not draft.named.isdisjoint(places) for places in story)):
            readings = readings if apart(people) == TRUE else told_apart(readings, readings, people)
        if weakened:
            self.passed_over.append(Unread(passage, weakened))
        elif readings[0].relation == TRUE and len(wording.novel) > 1:
            self.passed_over.append(Unread(passage, "It was taken to say nothing."))
        elif lost := _lost_value(wording, readings[0].relation):
            self.passed_over.append(Unread(passage, f'Nothing was made of "{lost.name}" in it.'))
        elif unknown := self._of_unknown_gender(readings[0]):
            self.passed_over.append(
                Unread(passage, f"It speaks of gender, and that of {unknown} is not known. Say it.")
            )
        elif is_tied:
            self.passed_over.append(Unread(passage, "It can be read in more than one way; reword it."))
        doubt = self._doubt_of_values(wording) or (IN_PART if story else weakened) or _doubt_of_words(wording)
        mentions = tuple(Mention(one.value, (words[one.start].start, words[one.end - 1].end)) for one in wording.used)
        guessed = (best.readings if is_tied and not weakened else readings)[0].relation
        # Whatever the words between two people mean, it is no guess that they are two.
        guessed = besides_apartness(guessed) if weakened or len(people) > 1 else guessed
        wording.is_anecdote = bool(weakened)
        guesses = tuple(sorted(wording.guesses(guessed), key=lambda one: -one.risk))
        tree = Parsed(wording, [(one.edge, one.readings[0].relation) for one in rivals])
        return Clue(passage, readings, mentions, tree, doubt, guesses, doubt == _MAY_SAY_TOO_MUCH)

    def of_people(self, unread: Unread, sentence: Sentence, draft: Draft) -> Clue | Unread:
        """What holds even of a sentence with no parse: those whom it names differ, and "her hat" is hers."""
        if may_undo(sentence.words) or any(one.term == ELSEWHEN for one in draft.terms):
            return unread
        if listed := roll_call(draft):
            return Clue(unread.passage, (Reading(distinct(listed)),), doubt=IN_PART)
        people = people_in(draft, self._cast)
        owned = [] if unread.reason == _TAKEN_BACK else belongings(people, draft)
        accounted = len(people) + len(owned)
        if len(people) < 3 or self._cast.has_spouses:
            people = of_one_list(people, draft, self._cast)
        is_unknown = any(one.term == UNKNOWN or one.term.symbol == "than" for one in draft.terms)
        has_logic = is_unknown or (self._has_order and has_placing(draft, range(len(draft.words))))
        are_apart = apart(people) != TRUE and (len(people) > 2 or not has_logic)
        if not (are_apart or owned):
            return unread
        doubt = IN_PART if owned else _ONLY_APART
        if has_logic or len({one.value for one in draft.found}) > accounted or hands_on(sentence, self._cast):
            self.left_out.append(unread)
        else:
            self.passed_over.append(replace(unread, reason=doubt))
        facts = [Reading(all_of(owned))]
        return Clue(unread.passage, told_apart(facts, facts, people) if are_apart else tuple(facts), doubt=doubt)

    def _of_unknown_gender(self, reading: Reading) -> str | None:
        """A name whose gender would have let the reading say more."""
        if FROM_FIRST_NAMES not in [choice.message for choice in reading.choices]:
            return None
        return next((one.name for one, letter in self._cast.genders.items() if letter == "x"), None)

    def _people(self, best: Understood, wording: Wording) -> list[Person]:
        """None where the clue is plain, and has only the words that this puzzle links its values with."""
        is_plain = best.edge.cost < _PLAIN and not (best.weakened or wording.novel or wording.unknown)
        return [] if is_plain else of_one_list(people_in(wording.draft, self._cast), wording.draft, self._cast)

    def _pass_over(self, sentence: Sentence, draft: Draft, places: range, text: str) -> None:
        """What is left out is never lost: it is unread, or it stands against a result that is not unique."""
        words = [word for word in sentence.words[places.start : places.stop] if word.wordlike]
        if not words:
            return
        undoes = may_undo(words)
        if undoes or has_placing(draft, places) or not draft.named.isdisjoint(places):
            self.left_out.append(Unread(passage_of(words, text), _LEFT_OUT, narrows=not undoes))
        elif self._unnamed and any(map(draft.is_plain_noun, places)):
            reason = f"It may name the value of {self._unnamed} that was not found. List the categories."
            self.left_out.append(Unread(passage_of(words, text), reason))
        else:
            self.passed_over.append(Unread(passage_of(words, text), "It names no value, and was passed over."))

    def _doubt_of_values(self, wording: Wording) -> str | None:
        doubt = next((one.doubt for one in wording.used if one.doubt), None)
        if doubt or any(word.capital for word in wording.draft.words):
            return doubt
        inferred = [one for one in wording.used if self._cast.setting.by_name[one.value.category].inferred]
        adjoin = any(first.end == second.start for first, second in pairwise(sorted(inferred, key=lambda x: x.start)))
        return "Without capitals, two of its values may be one name." if adjoin else None


def _is_taken_back(wording: Wording, relation: Relation) -> bool:
    if not (wording.novel or wording.story):
        return False
    words, uses = wording.draft.words, wording.draft.uses
    linked = min((one.end for one in wording.used if any(uses[: one.start])), default=len(words))
    wish = wished_in_vain(words)
    wished = {one.value for one in wording.used if one.start in wish}
    claims = besides_apartness(relation)
    is_granted = any(
        isinstance(fact, Same | Or | Compare) and not wished.isdisjoint(mentioned(fact)) for fact in conjuncts(claims)
    )
    after = (places for places in wording.story if places.start >= linked)
    is_undone = any(retracts(words, one) or _corrects(wording, one) or _puts_off(wording, one) for one in after)
    return is_granted or (claims != TRUE and is_undone)


def _corrects(wording: Wording, places: range) -> bool:
    """Whether these words put another value in the place of one that was read: "had $5, *but spent only $2*"."""
    named = {one.value.category for one in wording.draft.found if one.start in places}
    is_turn = "but" in (wording.draft.key(places.start), wording.draft.key(places.start + 1))
    return is_turn and len(named) == 1 and named <= {one.value.category for one in wording.used[1:]}


def _puts_off(wording: Wording, places: range) -> bool:
    """Whether these words move the day or the hour that was read: "was due on Monday, *but came a day late*"."""
    words = wording.draft.words[places.start : places.stop]
    scales = (wording.cast.setting.by_name[one.value.category].scale for one in wording.used)
    units = (UNITS.get(word.entry.lemmas[0]) for word in words)
    has_a_span = any(unit and unit.dimension in ("duration", "calendar") for unit in units)
    is_moved = has_a_span and any(word.key in _MOVING_IN_TIME for word in words)
    return is_moved and any(scale and scale.dimension == "time" for scale in scales)


def _lost_value(wording: Wording, relation: Relation) -> Value | None:
    """One that dropped out of the relation, as Cy would if "Ann is not the vet, nor Cy" were read "Ann is not Cy"."""
    values = [one.value for one in wording.used if not wording.cast.setting.by_name[one.value.category].scale]
    if len({value.category for value in values}) == len(set(values)) or relation == TRUE:
        return None
    kept = set(mentioned(relation))
    return next((value for value in values if value not in kept), None)


def _doubt_of_words(wording: Wording) -> str | None:
    draft, cost = wording.draft, wording.edge.cost
    if wording.unknown:
        return f'The word "{draft.words[wording.unknown[0]].text}" was passed over, and may matter.'
    if cost > _FAR_FETCHED + 0.05 * len(draft.steps):
        return "Its wording is unusual, and it may be misread."
    return _MAY_SAY_TOO_MUCH if cost > _STRAINED else None


def _how_it_differs(rival: Understood, best: Understood, draft: Draft) -> str:
    theirs, ours = (mentions_used(one.edge.walk(), draft) for one in (rival, best))
    other = [one for one in theirs if one not in ours]
    if other:
        return f'"{other[0].value.name}" is taken to be of {other[0].value.category}'
    return "the phrases of this clue are grouped in " + ("the likeliest way" if rival is best else "a less usual way")
