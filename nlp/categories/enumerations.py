"""Cut a run of words such as "a rake, a spade and a trowel" into its items."""

from collections.abc import Iterator, Sequence

from nlp.closed_class import ARTICLES, AUXILIARIES, FUNCTION_WORDS, RELATIVES, TITLES
from nlp.lexicon import vocabulary
from nlp.words import Word

Words = Sequence[Word]
SEPARATORS = frozenset({",", ";", "|", "·"})
CONNECTORS = frozenset({"and", "or", "&"})
_OPENERS = frozenset("[{\"'")
_TRAILERS = frozenset("]}\"'.,;:")
_ABBREVIATED = vocabulary("inc co corp ltd jr sr st ave rd ft in m lbs lb oz")
_AFTERTHOUGHTS = vocabulary("in not but respectively though although etc each all one")
_OF_CLAUSES = (AUXILIARIES | RELATIVES) - {"am", "can"}
_LEADS = vocabulary("namely either including named called")


def trimmed(words: Words) -> Words:
    """Without the quotes, brackets and stops around it."""
    start, end = 0, len(words)
    while start < end and (words[start].key in _OPENERS or words[start].key in _LEADS or words[start].key in ":,"):
        start += 1
    quoted = start > 0 and words[start - 1].key == '"'
    while start < end and words[end - 1].key in _TRAILERS:
        end -= 1
        if quoted and words[end].key == '"' and end - start > 1 and words[end - 1].key == ".":
            break
    return words[start:end]


def split_at(words: Words, marks: frozenset[str]) -> list[Words]:
    """Marks inside quotes or round brackets do not part."""
    pieces: list[Words] = []
    start = depth = 0
    quoted = False
    balanced = sum(word.key == '"' for word in words) % 2 == 0
    for at, word in enumerate(words):
        closes_next = at + 1 < len(words) and words[at + 1].key == '"' and not words[at + 1].spaced
        if word.key == '"' and balanced:
            quoted = not quoted
        elif word.key in "()":
            depth = max(0, depth + (1 if word.key == "(" else -1))
        elif word.key in marks and not depth and (not quoted or (closes_next and word.key == ",")):
            end = at + 1 if quoted else at
            pieces.append(words[start:end])
            start = at + 1
    pieces.append(words[start:])
    return pieces


def ways_to_split(words: Words) -> Iterator[list[Words]]:
    """The ways to take these words as a list, likeliest first: a last "salt and pepper" may be one item or two."""
    pieces = [piece for piece in map(trimmed, split_at(words, SEPARATORS)) if piece]
    while (
        len(pieces) > 2
        and pieces[-1][0].key in _AFTERTHOUGHTS
        and pieces[-1][0].key != pieces[0][0].key
        and any(w.key in ("order", "respectively", "etc", "each") for w in pieces[-1])
    ):
        pieces.pop()
    if not pieces:
        return
    if len(pieces) == 1 and len(slashed := split_at(pieces[0], frozenset("/"))) > 2:
        yield [piece for piece in map(trimmed, slashed) if piece]
    last = pieces[-1]
    if last[0].key in CONNECTORS and len(last) > 1:
        yield [*pieces[:-1], trimmed(last[1:])]
        return
    quoted = any(word.key == '"' for word in words) and not any(word.key == '"' for word in last)
    joints = [] if quoted else [at for at, word in enumerate(last) if word.key in CONNECTORS and 0 < at < len(last) - 1]
    for at in sorted(joints, key=lambda at: last[at].key == "&"):
        yield [*pieces[:-1], trimmed(last[:at]), trimmed(last[at + 1 :])]
    yield pieces


def tidied(items: Sequence[Words]) -> list[Words] | None:
    """Without the articles, or the opening that all share: "one is a". None where they are no list of values."""
    items = [item for item in items if item]
    if len(items) < 2:
        return None
    if (
        len(items[0]) > 1
        and not items[0][0].capital
        and "S" in items[0][0].entry.tags
        and all(item[-1].capital for item in items)
    ):
        items[0] = items[0][1:]  # "surnames Ames, Bell and Cole"
    while all(len(item) > 1 for item in items):
        firsts = {"a" if item[0].key in ARTICLES else item[0].key for item in items}
        shared = len(firsts) == 1 and not items[-1][0].capital and items[0][0].key.isalpha() and items[0][1].spaced
        if not shared or items[0][0].key in TITLES or not all(item[1].key.isalpha() for item in items):
            break
        if items[0][0].key not in FUNCTION_WORDS and not any(item[1].key in FUNCTION_WORDS for item in items):
            break
        items = [item[1:] for item in items]
    bare = [
        item[1:]
        if len(item) > 1
        and item[0].key in ARTICLES
        and item[1].spaced
        and (not item[0].capital or (not at and not item[1].capital))
        else item
        for at, item in enumerate(items)
    ]
    clauses = sum(any(w.key in _OF_CLAUSES and not w.capital for w in item[1:]) for item in bare)
    spellings = {tuple(word.key for word in item) for item in bare}
    too_long = any(sum(word.wordlike for word in item) > 8 for item in bare)
    is_remark = any(item[0].key in ("is", "are", "was", "were") or ":" in [word.key for word in item] for item in bare)
    if is_remark or clauses * 2 >= len(bare) or too_long or len(spellings) < len(bare):
        return None
    return bare if all(any(word.wordlike for word in item) for item in bare) else None
