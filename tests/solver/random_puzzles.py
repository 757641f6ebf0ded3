"""Seeded random grids, relations and puzzles, and their solutions by brute force."""

from fractions import Fraction
from itertools import permutations, product

from cluework.solver.diagnosis import redundant
from cluework.solver.evaluator import holds
from cluework.solver.grid import Assignment, Category, Grid
from cluework.solver.limits import Deadline
from cluework.solver.relations import (
    Absolute,
    And,
    Arithmetic,
    Compare,
    Constant,
    Count,
    Distinct,
    Iff,
    Not,
    Number,
    Or,
    Rank,
    Same,
    Truth,
    Xor,
    constant,
)
from cluework.solver.search import search


def small_grid(random):
    """Three rows, with any of: even or uneven numbers, unnamed values, a trait, and a name in two categories."""
    numbers = random.choice([(1, 2, 3), (-2, 0, 7), (Fraction(1, 2), Fraction(3, 4), 1), (Fraction(1, 3), 2, 5)])
    extras = [
        Category("pet", ("cat", "May")),
        Category("role", ("knight", "knave", "spy")[: random.choice([2, 2, 3])], shared=True),
        Category("time", ("9:30", "10:15", 'say "noon"'), ordered=True, numbers=tuple(map(Fraction, (570, 615, 720)))),
    ]
    categories = [
        Category("name", ("Ann", "Bo", "May")),
        Category("price", ("low", "mid", "top"), ordered=True, numbers=tuple(map(Fraction, numbers))),
        *random.sample(extras, random.choice([1, 1, 2])),
    ]
    random.shuffle(categories)
    return Grid(tuple(categories), 3)


def arrangements(grid):
    ordinary = [category for category in grid.categories if not category.shared and category is not grid.anchor]
    traits = [category for category in grid.categories if category.shared]
    pinned = {value: row for row, value in enumerate(grid.anchor.values)}
    for places in product(*(permutations(range(grid.size), len(category.names)) for category in ordinary)):
        rows = pinned | {
            v: row for c, rows in zip(ordinary, places, strict=True) for v, row in zip(c.values, rows, strict=True)
        }
        for names in product(*(product(trait.names, repeat=grid.size) for trait in traits)):
            yield Assignment(rows, {trait.name: column for trait, column in zip(traits, names, strict=True)})


def brute_force(grid, relations):
    return [each for each in arrangements(grid) if all(holds(relation, grid, each) for relation in relations)]


def ordinary_values(grid):
    return [value for category in grid.categories if not category.shared for value in category.values]


def any_relation(random, grid, depth=3):
    def parts():
        return tuple(any_relation(random, grid, depth - 1) for _ in range(random.randint(2, 3)))

    match random.randrange(11 if depth > 0 else 3):
        case 0 | 1:
            pair = [random.choice(ordinary_values(grid)), random.choice(random.choice(grid.categories).values)]
            return Same(*random.sample(pair, 2))
        case 2:
            values = tuple(random.sample(ordinary_values(grid), random.randint(2, 4)))
            return Distinct(values) if random.random() < 0.7 else Truth(random.random() < 0.5)
        case 3:
            return Not(any_relation(random, grid, depth - 1))
        case 4 | 5:
            return random.choice([And, Or])(parts())
        case 6:
            return random.choice([Iff, Xor])(*parts()[:2])
    comparator = random.choice(["==", "!=", "<", "<=", ">", ">="])
    return Compare(comparator, any_term(random, grid, depth - 1), any_term(random, grid, random.randrange(depth)))


def any_term(random, grid, depth):
    value = random.choice(ordinary_values(grid))
    match random.randrange(8 if depth > 0 else 3):
        case 0:
            return Constant(Fraction(random.randint(-2, 5), random.choice([1, 1, 1, 2, 3])))
        case 1:
            return Rank(
                random.choice([c for c in grid.categories if c.shared or len(c.names) == grid.size]).name, value
            )
        case 2:
            return Number(random.choice([c for c in grid.categories if c.numbers]).name, value)
        case 3:
            return Absolute(any_term(random, grid, depth - 1))
        case 4:
            return Count(tuple(any_relation(random, grid, depth - 1) for _ in range(random.randint(1, 3))))
        case 5:
            modulus = Constant(Fraction(random.randint(1, 3), random.choice([1, 1, 2])))
            return Arithmetic("%", any_term(random, grid, depth - 1), modulus)
    return Arithmetic(random.choice("+-*"), any_term(random, grid, depth - 1), any_term(random, grid, depth - 1))


def street(size, categories):
    houses = Category("house", tuple(str(number + 1) for number in range(size)), ordered=True)
    others = (Category(letter, tuple(f"{letter}{n}" for n in range(size))) for letter in "abcdefghijklmno"[:categories])
    return Grid((houses, *others), size)


def street_puzzle(random, size, categories):
    """A grid and the usual kinds of clue, with one solution and no clue to spare."""
    grid = street(size, categories)
    rows = {value: row for row, value in enumerate(grid.anchor.values)}
    for category in grid.categories[1:]:
        rows.update(zip(category.values, random.sample(range(size), size), strict=True))
    clues = []
    while not search(grid, clues, Deadline(), most=1).unique:
        a, b, c = random.sample(ordinary_values(grid)[size:], 3)
        here, there = Rank("house", a), Rank("house", b)
        kinds = [
            Same(a, b),
            Same(a, random.choice(grid.anchor.values)),
            Compare("==", Arithmetic("+", here, constant(1)), there),
            Compare("==", Absolute(Arithmetic("-", here, there)), constant(random.randint(1, 2))),
            random.choice([Compare("<", here, there), Not(Same(a, b)), Xor(Same(a, b), Same(a, c))]),
        ]
        if holds(clue := random.choice(kinds), grid, Assignment(rows)):
            clues.append(clue)
    for clue in [clues[index] for index in redundant(grid, dict(enumerate(clues)), Deadline())]:
        rest = list(clues)
        rest.remove(clue)
        if search(grid, rest, Deadline(), most=1).unique:
            clues = rest
    return grid, clues
