"""The phrases that carry logic only in some shapes. Elsewhere they are unknown words, or none of logic at all."""

from collections.abc import Container, Sequence

from cluework.nlp.grammar.constructions import partners, seating, sites, teams
from cluework.nlp.parsing.matcher import PhraseMatcher
from cluework.nlp.setting.model import Listing, Setting
from cluework.nlp.text.logic import Located
from cluework.nlp.text.tokens import Term, Word

_OF_PLACES: PhraseMatcher[Word, Term] = PhraseMatcher()
for _pattern, _term in (seating.WORDS | sites.WORDS).items():
    _OF_PLACES.add(_pattern, _term)


def _terms(
    words: Sequence[Word], taken: Container[int], listings: Sequence[Listing], is_laid_out: bool
) -> list[Located]:
    of_places = _OF_PLACES.scan(words, taken) if is_laid_out else ()
    terms = [Located(start, end, entries[-1]) for start, end, entries in of_places]
    if any(listing.quota is not None for listing in listings):
        sharing = teams.sharing_terms(words, taken, listings, is_laid_out)
        for found in (*partners.partner_terms(words, taken, listings), *sharing):
            if all(found.end <= one.start or one.end <= found.start for one in terms):
                terms.append(found)
    return terms


def shape_terms(words: Sequence[Word], taken: Container[int], setting: Setting) -> list[Located]:
    return _terms(words, taken, setting.listings, setting.shape is not None)


def tag_shape_terms(words: Sequence[Word], known: Sequence[Listing], is_laid_out: bool) -> None:
    """So that the search for categories takes none of these words for a value."""
    for start, end, term in _terms(words, (), known, is_laid_out):
        for word in words[start:end]:
            word.term, word.term_length = None, 0
        words[start].term, words[start].term_length = term, end - start
