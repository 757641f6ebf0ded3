"""Move a puzzle that was read under a shape onto that shape's grid, with the facts that the shape brings."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from cluework.nlp.english.closed_class import TITLES
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.measures import same
from cluework.nlp.grammar.shapes.sharing import SOME_OR_ALL
from cluework.nlp.setting.model import Setting
from cluework.nlp.setting.roles import is_instruction
from cluework.nlp.setting.shapes.model import Shape
from cluework.nlp.setting.shapes.outline import Outline
from cluework.nlp.setting.shapes.quotas import all_differ, says_all_differ, stated_of
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.words import number_of, singular
from cluework.solver.grid import Category, Grid, Quota, Value
from cluework.solver.puzzle import Assumption, Clue, Puzzle, Reading, Unread
from cluework.solver.questions import Question
from cluework.solver.relations import TRUE, Compare, Distinct, Not, Number, Rank, Relation, Same, Term, all_of, constant
from cluework.solver.shapes import mentioned, rewritten

_UNNUMBERED = "Nothing tells the places apart, so none can be named."
_ROWS_OR_PLACES = "It is not clear whether empty places are counted."
_SEVERAL_THINGS = "Each has several things, and it asks for one."
_SOME_OR_ALL = "It may speak of one of those who share a value, or of them all."
_MAY_BOUND = "It may say how many share a value, and was not understood."
_MAY_NOT_SHARE = "It is not clear how many may have each of these values."
_UNKNOWN_COUPLES = "It is not clear who could be married to whom."
_SIDE_BY_SIDE = "descriptions side by side"
_ONE_LIST = "Where each has several things, only the owners and the things are understood."
_BOUNDING = frozenset({"each", "every", "same", "different", "least", "most", "equal", "more", "no"})


def _without_questions(puzzle: Puzzle, is_unfit: Callable[[Question], bool], reason: str) -> Puzzle:
    unfit = list(filter(is_unfit, puzzle.questions))
    unread = (Unread(one.passage, f"The question was not understood. {reason}", narrows=True) for one in unfit)
    kept = (question for question in puzzle.questions if question not in unfit)
    return replace(puzzle, questions=tuple(kept), unread=(*puzzle.unread, *unread))


def laid_out(puzzle: Puzzle, setting: Setting, outline: Outline) -> Puzzle:
    shape = setting.shape
    assert shape and puzzle.grid
    others = [category for category in puzzle.grid.categories if category.name != shape.along.name]
    people = {listing.name for listing in setting.listings if listing.names_people}
    others.sort(key=lambda category: category.name not in people)
    layout = replace(shape.layout, right=shape.right, turned_by=shape.turned_by.name if shape.turned_by else None)
    grid = Grid((*shape.categories, *others), puzzle.grid.size, layout)
    guesses = [shape.guess] if shape.guess else []
    puzzle = _without_questions(puzzle, lambda question: _names_a_place(question, shape), _UNNUMBERED)
    if shape.vacancies:
        puzzle = _without_questions(puzzle, _counts_those_between, _ROWS_OR_PLACES)
    return replace(
        puzzle,
        questions=tuple(map(_the_shorter_way, puzzle.questions)) if layout.is_ring else puzzle.questions,
        grid=grid,
        clues=(*puzzle.clues, *shape.facts, *_teller_is_unnamed(setting, outline)),
        assumptions=(*puzzle.assumptions, *map(Assumption, (*shape.assumptions, *guesses, *_turning(grid)))),
        doubts=(*puzzle.doubts, *(Unread(outline.opening.passage(outline.scene.text), one) for one in guesses)),
    )


def _counts_those_between(question: Question) -> bool:
    return {"many", "between"} <= set(question.passage.text.casefold().split())


def _the_shorter_way(question: Question) -> Question:
    """Two counts of those between two seats always hold together, and the smaller is meant."""
    if not _counts_those_between(question):
        return question
    smallest = {candidate.relation: candidate for candidate in reversed(question.candidates)}
    return replace(question, candidates=tuple(one for one in question.candidates if smallest[one.relation] is one))


def _teller_is_unnamed(setting: Setting, outline: Outline) -> Iterator[Clue]:
    """Whoever says "I sat with the baker and the cook" goes by none of the names in the clues."""
    company = outline.company
    if company and company.items[0].words[0].key == "i":
        others = (one for one in setting.listings if one.names_people and one is not company)
        if names := [value for one in others if len(one.items) < setting.size for value in one.values]:
            yield outline.scene.fact(outline.opening, all_of(Not(Same(company.values[0], name)) for name in names))


def _names_a_place(question: Question, shape: Shape) -> bool:
    """Whether its answer would hang on which way round the solution happens to be turned."""
    places = {value for category in (shape.along, shape.across) if category for value in category.values}
    named = ((one, value) for one in question.candidates for value in mentioned(one.relation) if value in places)
    return bool(shape.layout.turn) and any(shape.layout.is_ring or one.label == value.name for one, value in named)


def _turning(grid: Grid) -> Iterator[str]:
    if grid.layout and grid.layout.turn:
        first = grid.landmark.name
        if grid.layout.is_ring:
            landmark = "end" if grid.layout.form == "oblong" else "corner"
            start = "that" if grid.layout.turn == 1 else f"the {landmark} at or before that"
            yield f"Turning the table gives no other solution. Seats are numbered clockwise from {start} of {first}."
        else:
            yield f"Turning the two sides end for end gives no other solution, so {first} is put on the first."


def shared_out(puzzle: Puzzle, setting: Setting, outline: Outline) -> Puzzle:
    assert puzzle.grid
    scene, pools = outline.scene, outline.pools
    full = (one for one in setting.listings if len(one.items) == setting.size and one.quota is None)
    rows = next((listing.values for listing in full), puzzle.grid.anchor.values)
    doubts: list[Unread] = []
    said: dict[Sentence, list[Relation]] = {}
    for pool in pools:
        married = _married(pool.listing.name, setting) if pool.nouns == {"couple"} else TRUE
        if pool.nouns == {"couple"} and married == TRUE:
            doubts.append(Unread(pool.sentences[0].passage(scene.text), _UNKNOWN_COUPLES))
        said.setdefault(pool.sentences[0], []).extend((stated_of(pool, rows), married))
    facts = [scene.fact(sentence, fact) for sentence, parts in said.items() if (fact := all_of(parts)) != TRUE]
    facts += [scene.fact(one, all_differ(pools, rows)) for one in scene.sentences if says_all_differ(one, pools)]
    doubts += [Unread(pool.sentences[0].passage(scene.text), _MAY_NOT_SHARE) for pool in pools if not pool.is_sure]
    doubts += [
        Unread(clue.passage, _SOME_OR_ALL)
        for clue in puzzle.clues
        if any(choice.topic == SOME_OR_ALL for choice in clue.readings[0].choices)
    ]
    ignored = {passage.span for passage in puzzle.ignored}
    nouns = {noun for pool in pools for noun in pool.nouns}
    listing = {sentence.words[-1].start for pool in pools for sentence in pool.sentences}
    doubts += [
        Unread(one.passage(scene.text), _MAY_BOUND)
        for one in setting.roles
        if one.passage(scene.text).span in ignored and not one.asks and one.words[-1].start not in listing
        if nouns.intersection(map(singular, one.words))
        and (_BOUNDING.intersection(one.keys) or any(map(number_of, one.words)))
        and not is_instruction(one.words)
    ]
    unnamed = [pool.listing.name for pool in pools if pool.is_unnamed]
    numbering = (Assumption(f"No {name} is named, so each is numbered as its first member comes.") for name in unnamed)
    return replace(
        puzzle,
        clues=(*puzzle.clues, *facts),
        assumptions=(*puzzle.assumptions, *numbering),
        doubts=(*puzzle.doubts, *doubts),
    )


def _married(couple: str, setting: Setting) -> Relation:
    """Where there are as many men as women, each couple is one of each; and Mr and Mrs Hill are one."""
    genders = Cast(setting, {}).genders
    is_even = 2 * list(genders.values()).count("m") == 2 * list(genders.values()).count("f") == setting.size
    pairs = list(combinations(genders, 2)) if is_even else []
    surnames = {one: one.name.split()[1:] for one in genders if one.name.split()[0].lower().rstrip(".") in TITLES}
    apart = (Compare("!=", Rank(couple, a), Rank(couple, b)) for a, b in pairs if genders[a] == genders[b])
    wed = (
        Compare("==", Rank(couple, a), Rank(couple, b)) for a, b in pairs if surnames.get(a, a) == surnames.get(b, b)
    )
    return all_of([*apart, *wed])


def _of_any_owners(readings: Sequence[Reading]) -> Sequence[Reading]:
    """Without those that take two things named side by side to have two owners."""
    kept = [
        Reading(one.relation, tuple(choice for choice in one.choices if choice.topic != _SIDE_BY_SIDE))
        for one in readings
        if any(choice.topic == _SIDE_BY_SIDE and choice.option for choice in one.choices)
    ]
    return [*kept, Reading(kept[0].relation)] if kept else readings


def with_holdings(puzzle: Puzzle, setting: Setting, outline: Outline) -> Puzzle:
    """The puzzle with a row for each thing, and its owner as a trait."""
    holdings = outline.holdings
    assert holdings and puzzle.grid
    own = [listing.name for listing in holdings.things]
    others = [category for category in puzzle.grid.categories if category.name not in own]
    if len(others) != 1:
        first, *rest = (sentence.passage(outline.scene.text) for sentence in setting.roles)
        return Puzzle(unread=(Unread(first, _ONE_LIST),), ignored=tuple(rest))
    owners = replace(others[0], name="owner", shared=True, quota=Quota(holdings.each, holdings.each))
    things = Category(holdings.noun if holdings.noun != owners.name else "thing", tuple(own))

    def moved(value: Value) -> Value:
        return Value(things.name if value.category in own else owners.name, value.name)

    def together(first: Value, second: Value) -> Relation:
        if owners.name in (first.category, second.category):
            return same(first, second)
        return Compare("==", Rank(owners.name, first), Rank(owners.name, second))

    def rewrite(node: Relation | Term) -> Relation | Term:
        match node:
            case Same(first, second):
                return together(moved(first), moved(second))
            case Distinct(values):
                return all_of(Not(together(*pair)) for pair in combinations(map(moved, values), 2))
            case Rank(_, value) | Number(_, value) if value.category not in own:
                at = owners.names.index(value.name)
                return constant(owners.numbers[at] if owners.numbers and isinstance(node, Number) else at + 1)
            case Rank(_, value) | Number(_, value):
                return type(node)(owners.name, moved(value))
        return node

    def asks_for_a_thing(question: Question) -> bool:
        return any(candidate.label in own for candidate in question.candidates)

    puzzle = _without_questions(puzzle, asks_for_a_thing, _SEVERAL_THINGS)
    clues = (
        replace(
            clue,
            readings=tuple(
                Reading(rewritten(one.relation, rewrite), one.choices) for one in _of_any_owners(clue.readings)
            ),
            mentions=tuple(replace(one, value=moved(one.value)) for one in clue.mentions),
            guesses=tuple(replace(one, values=tuple(map(moved, one.values))) for one in clue.guesses),
        )
        for clue in puzzle.clues
    )
    questions = (
        replace(
            question,
            candidates=tuple(replace(one, relation=rewritten(one.relation, rewrite)) for one in question.candidates),
            supposition=rewritten(question.supposition, rewrite),
        )
        for question in puzzle.questions
    )
    return replace(puzzle, grid=Grid((owners, things), len(own)), clues=tuple(clues), questions=tuple(questions))
