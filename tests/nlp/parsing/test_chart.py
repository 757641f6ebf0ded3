"""The parser, on a grammar of sums that knows no English."""

import random

import pytest

from cluework.nlp.parsing.chart import NEVER, Edge, Grammar, Lattice, Rules, TooAmbiguous
from cluework.solver.limits import Deadline, TimeUp

rules = Rules()


@rules.add("Sum", "Sign? Digit")
def signed_digit(sign, digit):
    return -digit if sign else digit


@rules.add("Sum", "Sum plus|and Sum")
def add(first, second):
    return first + second


@rules.add("Sum", "Sum minus Sum", cost=0.25)
def subtract(first, second):
    return first - second


@rules.add("Sum", "Sum over Sum")
def divide(first, second):
    return first / second if second else None


def lattice(text):
    """ "um" may be passed over at a cost, and every other word must be consumed."""
    words = text.split()
    edges = [
        Edge("Digit", at, at + 1, int(word), name=word) if word.isdigit() else Edge(word, at, at + 1, name=word)
        for at, word in enumerate(words)
    ]
    return Lattice(edges, [0.5 if word == "um" else NEVER for word in words])


def parse(steps, budget=10, grammar=rules):
    return Grammar(grammar).parse(steps, "Sum", budget, Deadline())


@pytest.mark.parametrize(
    ("text", "meanings"),
    [
        ("4", [4]),
        ("Sign 4", [-4]),
        ("1 plus 2", [3]),
        ("1 and Sign 2", [-1]),
        ("1 plus 2 plus 3 plus 4", [10]),
        ("9 minus 3 minus 2", [4, 8]),
        ("1 over 0", []),
        ("1 plus", []),
        ("1 2", []),
        ("1 plus never 2", []),
        ("", []),
    ],
)
def test_each_meaning_of_the_whole_is_found_once(text, meanings):
    assert sorted(edge.meaning for edge in parse(lattice(text))) == meanings


def test_costs_of_rules_and_of_skips_add_up_within_the_budget():
    steps = lattice("um 5 um minus 2 um")
    assert [(edge.meaning, edge.cost) for edge in parse(steps, budget=1.75)] == [(3, 1.75)]
    assert parse(steps, budget=1.5) == []


def test_overlapping_terminals_are_rivals_and_the_cheapest_comes_first():
    steps = lattice("1 plus 2")
    steps.edges.append(Edge("Digit", 0, 3, 12, cost=0.5))
    steps.edges.append(Edge("Digit", 2, 3, 7, cost=0.25))
    assert [(edge.meaning, edge.cost) for edge in parse(steps)] == [(3, 0), (8, 0.25), (12, 0.5)]


def test_the_tree_names_the_rules_that_fired():
    (edge,) = parse(lattice("1 plus 2"))
    assert edge.tree().splitlines() == [
        "add",
        "  signed digit",
        '    Digit "1"',
        '  plus "plus"',
        "  signed digit",
        '    Digit "2"',
    ]


def test_a_cycle_of_rules_ends():
    cyclic = Rules(rules)
    cyclic.add("Sum", "Sum")(abs)
    assert sorted(edge.meaning for edge in parse(lattice("Sign 4"), grammar=cyclic)) == [-4, 4]


def test_too_many_meanings_are_refused():
    bracketing = Rules()
    bracketing.add("Sum", "Digit", "Sum Sum")(lambda *parts: parts)
    with pytest.raises(TooAmbiguous):
        parse(lattice("1 " * 30), grammar=bracketing)


def test_more_terminals_on_top_of_too_many_meanings_are_refused_with_no_search(monkeypatch):
    bracketing = Rules()
    bracketing.add("Sum", "Digit", "Sum Sum")(lambda *parts: parts)
    grammar, deadline, steps = Grammar(bracketing), Deadline(), lattice("1 " * 30)
    with pytest.raises(TooAmbiguous):
        grammar.parse(steps, "Sum", 10, deadline)
    assert grammar.parse(Lattice([Edge("Digit", 0, 30)], steps.skips), "Sum", 10, deadline)
    monkeypatch.setattr(grammar, "_search", None)
    with pytest.raises(TooAmbiguous):
        grammar.parse(Lattice([*steps.edges, Edge("Digit", 0, 2)], steps.skips), "Sum", 10, deadline)


def test_the_deadline_is_heeded():
    with pytest.raises(TimeUp):
        Grammar(rules).parse(lattice("1 plus 2"), "Sum", 10, Deadline(0))


def test_a_shape_that_has_come_before_is_parsed_as_if_it_were_new():
    """Zeros make a rule decline and make meanings merge, so the same shape takes different courses."""
    chance, seasoned = random.Random(0), Grammar(rules)
    for _ in range(300):
        shape = chance.choice(["{} over {}", "{} minus {} minus {}", "um {} over {} minus {} um", "Sign {} plus {}"])
        steps = lattice(shape.format(*chance.choices("0012", k=3)))
        assert seasoned.parse(steps, "Sum", 10, Deadline()) == parse(steps)


def test_a_shape_that_keeps_coming_is_not_searched_each_time(monkeypatch):
    grammar = Grammar(rules)
    for text in "1 plus 2", "3 plus 4":
        grammar.parse(lattice(text), "Sum", 10, Deadline())
    monkeypatch.setattr(grammar, "_search", None)
    assert [edge.meaning for edge in grammar.parse(lattice("5 plus 6"), "Sum", 10, Deadline())] == [11]


def test_equal_meanings_merge_however_many_rivals_there_are():
    digits = Lattice([Edge("Digit", 0, 1, number % 20) for number in range(60)], [NEVER])
    calls = []
    counting = Rules()
    counting.add("Sum", "Digit")(lambda digit: calls.append(digit) or digit)
    assert [edge.meaning for edge in parse(digits, grammar=counting)] == calls == list(range(20))


def test_a_lattice_is_searched_once_for_one_text(monkeypatch):
    grammar, deadline = Grammar(rules), Deadline()
    first = grammar.parse(lattice("1 plus 2"), "Sum", 10, deadline)
    monkeypatch.setattr(grammar, "_search", None)
    assert grammar.parse(lattice("1 plus 2"), "Sum", 10, deadline) == first
