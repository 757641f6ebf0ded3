"""The notation for relations: a subset of Python's expression syntax, which is parsed and never run."""

import ast
import difflib
import re
from collections.abc import Iterable, Mapping
from fractions import Fraction
from types import MappingProxyType

from cluework.solver.grid import Grid, InvalidOption, Value
from cluework.solver.limits import Limits, TooLarge
from cluework.solver.relations import (
    Absolute,
    And,
    Arithmetic,
    Comparator,
    Compare,
    Constant,
    Count,
    Distinct,
    Iff,
    Not,
    Number,
    Operator,
    Or,
    Rank,
    Relation,
    Same,
    Term,
    Truth,
    Xor,
    constant,
)
from cluework.solver.writing import Writer, qualified, quoted

_COMPARATORS: Mapping[type[ast.cmpop], Comparator] = MappingProxyType(
    {ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
)
_OPERATORS: Mapping[type[ast.operator], Operator] = MappingProxyType(
    {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Mod: "%"}
)
_DEFAULT_LIMITS = Limits()
_NUMERAL = re.compile(r"\d{1,40}(\.\d{0,40})?|\.\d{1,40}")
_FORMS = "same(), distinct(), rank(), number(), count(), abs(), numbers, + - * / %, comparisons, and, or, not"


class NotationError(InvalidOption):
    """The text is not a relation over this grid; the message says why."""


def write(relation: Relation, grid: Grid) -> str:
    return Writer(grid).write(relation)


def read(text: str, grid: Grid, limits: Limits = _DEFAULT_LIMITS) -> Relation:
    source = re.sub(r"[\r\n]", " ", text).strip()
    try:
        limits.check("relation_characters", len(text))
        return _Reader(source, grid, limits).relation(_syntax(source), depth=1)
    except TooLarge as error:
        raise NotationError(str(error)) from None
    except (RecursionError, MemoryError):  # the latter is how Python's parser reports its own stack running out
        raise NotationError("The relation is nested too deeply. Split it, or write it flatter.") from None


def _syntax(source: str) -> ast.expr:
    if not source:
        raise NotationError('The relation is empty. Write one such as same("Ann", "tea").')
    try:
        return ast.parse(source, mode="eval").body
    except SyntaxError as error:
        where = f" at character {error.offset}" if error.offset else ""
        raise NotationError(f"The relation is not well formed{where}: {error.msg}.") from None
    except ValueError:
        raise NotationError("The relation holds a character that is not text.") from None


class _Reader:
    """Turns Python's syntax tree into a relation, checking each part's type against the grid."""

    def __init__(self, source: str, grid: Grid, limits: Limits) -> None:
        self._source = source.encode(errors="replace")  # the tree's offsets count bytes
        self._grid = grid
        self._limits = limits
        self._parts = 0
        values = [value for category in grid.categories for value in category.values]
        self._values: dict[str, list[Value]] = {}
        for value in values:
            self._values.setdefault(value.name, []).append(value)
        self._values.update((qualified(value), [value]) for value in values)

    def relation(self, node: ast.expr, depth: int) -> Relation:
        found = self._either(node, depth)
        if not isinstance(found, Relation):
            raise NotationError(
                f"{self._shown(node)} is a number, where a relation is needed. Compare it to something."
            )
        return found

    def _term(self, node: ast.expr, depth: int) -> Term:
        found = self._either(node, depth)
        if isinstance(found, Relation):
            raise NotationError(f"{self._shown(node)} is a relation, where a number is needed. Put it in count().")
        return found

    def _either(self, node: ast.expr, depth: int) -> Relation | Term:
        self._limits.check("relation_depth", depth)
        self._parts += 1  # a chained comparison repeats its middle, so nested chains double at each level
        self._limits.check("relation_characters", self._parts)
        depth += 1
        match node:
            case ast.Call(func=ast.Name(id=function), args=arguments, keywords=[]):
                return self._call(function, arguments, depth)
            case ast.BoolOp():
                parts = tuple(self.relation(part, depth) for part in node.values)
                return And(parts) if isinstance(node.op, ast.And) else Or(parts)
            case ast.UnaryOp(op=ast.Not()):
                return Not(self.relation(node.operand, depth))
            case ast.UnaryOp(op=ast.USub()):
                term = self._term(node.operand, depth)
                return Constant(-term.number) if isinstance(term, Constant) else Arithmetic("-", constant(0), term)
            case ast.Compare() if all(type(sign) in _COMPARATORS for sign in node.ops):
                links = zip(node.ops, [node.left, *node.comparators], node.comparators, strict=False)
                parts = tuple(self._comparison(_COMPARATORS[type(sign)], a, b, depth) for sign, a, b in links)
                return parts[0] if len(parts) == 1 else And(parts)
            case ast.BinOp() if isinstance(node.op, (*_OPERATORS, ast.Div)):
                return self._arithmetic(node, depth)
            case ast.Constant(value=bool(truth)):
                return Truth(truth)
            case ast.Constant(value=int() | float()):
                if not _NUMERAL.fullmatch(digits := self._text(node)):
                    raise NotationError(f"Write {self._shown(node)} as a plain decimal of at most 40 digits.")
                return Constant(Fraction(digits))
            case ast.Constant(value=str()):
                raise NotationError(f"{self._shown(node)} stands alone. Put it in same(), rank() or number().")
        raise NotationError(f"{self._shown(node)} is not part of the notation, which has {_FORMS}.")

    def _comparison(self, comparator: Comparator, left: ast.expr, right: ast.expr, depth: int) -> Relation:
        first = self._either(left, depth)
        if not isinstance(first, Relation):
            return Compare(comparator, first, self._term(right, depth))
        if comparator not in ("==", "!="):
            raise NotationError(f"{self._shown(left)} is a relation, and {comparator} compares numbers.")
        return (Iff if comparator == "==" else Xor)(first, self.relation(right, depth))

    def _arithmetic(self, node: ast.BinOp, depth: int) -> Term:
        left, right = self._term(node.left, depth), self._term(node.right, depth)
        if isinstance(node.op, ast.Div):
            if not isinstance(right, Constant) or right.number == 0:
                raise NotationError(f"In {self._shown(node)}, / needs a plain number other than 0 on its right.")
            if isinstance(left, Constant):
                if max(map(abs, (quotient := left.number / right.number).as_integer_ratio())) >= 10**40:
                    raise NotationError(f"{self._shown(node)} comes to a fraction of more than 40 digits.")
                return Constant(quotient)
            return Arithmetic("*", left, Constant(1 / right.number))
        if isinstance(node.op, ast.Mod) and not (isinstance(right, Constant) and right.number > 0):
            raise NotationError(f"In {self._shown(node)}, % needs a plain number above 0 on its right.")
        return Arithmetic(_OPERATORS[type(node.op)], left, right)

    def _call(self, function: str, arguments: list[ast.expr], depth: int) -> Relation | Term:
        match function, arguments:
            case "same", [first, second]:
                pair = self._value(first), self._value(second)
                if all(self._grid.by_name[value.category].shared for value in pair):
                    raise NotationError("same() takes at most one trait: several rows may share each of these values.")
                return Same(*pair)
            case "distinct", [_, _, *_]:
                return Distinct(tuple(self._ordinary_value(argument, function) for argument in arguments))
            case "rank" | "number", [scale, value]:
                kind = Rank if function == "rank" else Number
                return kind(self._scale(scale, function), self._ordinary_value(value, function))
            case "count", _:
                return Count(tuple(self.relation(argument, depth) for argument in arguments))
            case "abs", [term]:
                return Absolute(self._term(term, depth))
        takes = {
            "same": "two values",
            "distinct": "two or more values",
            "rank": "a category and a value",
            "number": "a category and a value",
            "abs": "one number",
        }
        if function in takes:
            raise NotationError(f"{function}() takes {takes[function]}, and was given {len(arguments)}.")
        raise NotationError(f"There is no function {function[:60]}(). The notation has {_FORMS}.")

    def _scale(self, node: ast.expr, function: str) -> str:
        name = self._string(node)
        if (category := self._grid.by_name.get(name)) is None:
            raise NotationError(f"There is no category {self._shown(node)}.{_nearest(name, self._grid.by_name)}")
        if not category.shared and len(category.names) < self._grid.size:
            raise NotationError(f"{function}() needs a value for every row, and {quoted(name)} leaves some unnamed.")
        if function == "number" and category.numbers is None:
            raise NotationError(f"The values of {quoted(name)} are not numbers. Use rank() for their order.")
        return name

    def _value(self, node: ast.expr) -> Value:
        name = self._string(node)
        if not (values := self._values.get(name)):
            raise NotationError(f"No category has the value {self._shown(node)}.{_nearest(name, self._values)}")
        if len(values) > 1:
            spellings = " or ".join(quoted(qualified(value)) for value in values)
            raise NotationError(f"{quoted(name)} stands in more than one category. Write {spellings}.")
        return values[0]

    def _ordinary_value(self, node: ast.expr, function: str) -> Value:
        value = self._value(node)
        if self._grid.by_name[value.category].shared:
            raise NotationError(f"{function}() needs the value of one row, and several may share {self._shown(node)}.")
        return value

    def _string(self, node: ast.expr) -> str:
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            return node.value
        raise NotationError(f"{self._shown(node)} should be the name of a value or a category, in quotes.")

    def _text(self, node: ast.expr) -> str:
        return self._source[node.col_offset : node.end_col_offset].decode(errors="replace")

    def _shown(self, node: ast.expr) -> str:
        text = self._text(node)
        return text if len(text) <= 60 else f"{text[:59]}…"


def _nearest(name: str, known: Iterable[str]) -> str:
    by_folded = {candidate.casefold(): candidate for candidate in known}
    close = difflib.get_close_matches(name[:100].casefold(), by_folded, n=1)
    return f" Did you mean {quoted(by_folded[close[0]])}?" if close else ""
