"""The phrases that carry logic only in some shapes. Elsewhere they are unknown words, or none of logic at all."""

from collections.abc import Container, Iterator, Sequence

from cluework.nlp.grammar.constructions import seating, teams
from cluework.nlp.parsing.matcher import PhraseMatcher
from cluework.nlp.setting.model import Setting
from cluework.nlp.text.logic import Located
from cluework.nlp.text.tokens import Term, Word

_MATCHER: PhraseMatcher[Word, Term] = PhraseMatcher()
for _pattern, _term in seating.WORDS.items():
    _MATCHER.add(_pattern, _term)


def _terms(words: Sequence[Word], taken: Container[int] = ()) -> Iterator[Located]:
    return (Located(start, end, terms[-1]) for start, end, terms in _MATCHER.scan(words, taken))


def shape_terms(words: Sequence[Word], taken: Container[int], setting: Setting) -> list[Located]:
    placing = list(_terms(words, taken)) if setting.shape and not setting.shape.is_plain else []
    busy = {at for start, end, _ in placing for at in range(start, end)}
    sharing = [one for one in teams.sharing_terms(words, taken, setting) if busy.isdisjoint(range(one.start, one.end))]
    return placing + sharing


def tag_shape_terms(words: Sequence[Word]) -> None:
    """So that the search for categories takes none of these words for a value."""
    for start, end, term in _terms(words):
        for word in words[start:end]:
            word.term, word.term_length = None, 0
        words[start].term, words[start].term_length = term, end - start
