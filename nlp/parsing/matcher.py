"""Find known phrases in a run of tokens, longest first.

In a pattern `a|b` takes either word and `a?` may be absent. A hyphen between a phrase's words does not matter.
"""

from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import compress, count, product
from operator import attrgetter
from typing import Generic, NamedTuple, Protocol, TypeVar


class Token(Protocol):
    @property
    def key(self) -> str: ...


Entry = TypeVar("Entry")
AnyToken = TypeVar("AnyToken", bound=Token)


class Match(NamedTuple, Generic[Entry]):
    start: int
    end: int
    entries: Sequence[Entry]  # of every pattern that fits these tokens


class _Node(Generic[Entry]):
    __slots__ = ("entries", "next")

    def __init__(self, following: dict[str, "_Node[Entry]"], entries: list[Entry]) -> None:
        self.next, self.entries = following, entries


_Parts = list[list[str]]  # for each part of a pattern its words, with "" if it may be absent
_Place = tuple[int, int]  # a pattern, and how many of its parts are behind


def _parts(pattern: str) -> _Parts:
    return [[*part.rstrip("?").split("|"), *[""] * part.endswith("?")] for part in pattern.split()]


def expansions(pattern: str) -> Iterator[tuple[str, ...]]:
    """For each way to fill the pattern, one word for each of its parts; "" where an optional part is absent."""
    return filter(any, product(*_parts(pattern)))


def _automaton(patterns: Sequence[tuple[_Parts, Entry]]) -> _Node[Entry]:
    """Phrases that can go on in the same ways share a node, so the nodes do not multiply as the expansions do."""
    nodes: dict[frozenset[_Place], _Node[Entry]] = {}

    def onwards(index: int, at: int) -> list[_Place]:
        parts = patterns[index][0]
        return [(index, at), *(onwards(index, at + 1) if at < len(parts) and "" in parts[at] else ())]

    def node(places: frozenset[_Place]) -> _Node[Entry]:
        if places not in nodes:
            steps: dict[str, list[_Place]] = defaultdict(list)
            entries = []
            for index, at in sorted(places):
                parts, entry = patterns[index]
                if at == len(parts):
                    entries.append(entry)
                    continue
                further = onwards(index, at + 1)
                for word in filter(None, parts[at]):
                    steps[word] += further
            nodes[places] = _Node({word: node(frozenset(reached)) for word, reached in steps.items()}, entries)
        return nodes[places]

    return node(frozenset(place for index in range(len(patterns)) for place in onwards(index, 0)))


class PhraseMatcher(Generic[AnyToken, Entry]):
    """`forms` gives the words of a pattern that a token can stand for; without it, that is only its key."""

    def __init__(self, forms: Callable[[AnyToken], Iterable[str]] | None = None) -> None:
        self._patterns: list[tuple[_Parts, Entry]] = []
        self._forms = forms

    def add(self, pattern: str, entry: Entry) -> None:
        self._patterns.append((_parts(pattern), entry))
        vars(self).pop("_root", None)

    @cached_property
    def _root(self) -> _Node[Entry]:
        return _automaton(self._patterns)

    @property
    def openers(self) -> Iterable[str]:
        """The words with which a phrase can start."""
        return self._root.next

    def match(self, tokens: Sequence[AnyToken], start: int, taken: Container[int] = ()) -> Match[Entry] | None:
        """The longest phrase that starts here and keeps clear of the `taken` places."""
        if self._forms is None:
            return self._match_keys(tokens, start, taken)
        nodes, longest = [self._root], None
        for at in range(start, len(tokens)):
            token = tokens[at]
            if token.key == "-" and at > start:
                continue
            forms = dict.fromkeys(self._forms(token))
            nodes = [node.next[form] for node in nodes for form in forms if form in node.next]
            if not nodes or at in taken:
                break
            if entries := [entry for node in nodes for entry in node.entries]:
                longest = Match(start, at + 1, entries)
        return longest

    def _match_keys(self, tokens: Sequence[AnyToken], start: int, taken: Container[int]) -> Match[Entry] | None:
        """With one form to a token there is one path to follow."""
        node, end, entries = self._root, start, None
        for at in range(start, len(tokens)):
            if (key := tokens[at].key) == "-" and at > start:
                continue
            if key not in node.next or at in taken:
                break
            if (node := node.next[key]).entries:
                end, entries = at + 1, node.entries
        return Match(start, end, entries) if entries else None

    def scan(self, tokens: Sequence[AnyToken], taken: Container[int] = ()) -> Iterator[Match[Entry]]:
        """The longest phrases from left to right, none inside another."""
        done, openers, match = 0, self._root.next, self.match if self._forms else self._match_keys
        starts = compress(count(), map(openers.__contains__, map(attrgetter("key"), tokens)))
        for start in range(len(tokens)) if self._forms else starts:
            if start >= done and (found := match(tokens, start, taken)):
                yield found
                done = found.end
