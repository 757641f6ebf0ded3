"""Values told by their kind: "the fruit", "a brass instrument"."""

from collections.abc import Iterator

from cluework.nlp.english import taxonomy
from cluework.nlp.english.closed_class import AGENT_NOUNS, PERSON_NOUNS, SLOT_NOUNS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.constructions.selections import Selection
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.setting.model import Item, Listing
from cluework.nlp.text.logic import Located
from cluework.nlp.text.tokens import Term, spell
from cluework.solver.grid import Value

_TOO_BROAD = PERSON_NOUNS | AGENT_NOUNS | SLOT_NOUNS | vocabulary("thing item object piece part kind type one")
_COMMON_SENSES = 2
_LEFT_UNSAID = ("", "product", "instrument", "country")  # after "dairy", "percussion" and "Asian"
_CONTINENTS = {"europe": "european", "asia": "asian", "africa": "african"}
_ALIKE = 1.5  # nats; any two physical things share about 1


def _noun_of(item: Item) -> taxonomy.Noun | None:
    keys = [word.key for word in item.words]
    return taxonomy.noun(" ".join(keys[-2:])) or taxonomy.noun(keys[-1])


def _rank(thing: taxonomy.Noun, kind: taxonomy.Noun) -> int | None:
    """How rare a sense of the thing it takes to be of the kind; None where it is so in no sense."""
    return min((thing.kinds[sense] for sense in kind.senses if sense in thing.kinds), default=None)


def _of_kind(kind: taxonomy.Noun, listing: Listing) -> tuple[Value, ...]:
    """Nothing, unless every value is a known noun, some are of the kind, and the rest are of a kind much like it.

    One of the rest will do, where the values are of the kind in a common sense of theirs.
    """
    nouns = {value: noun for value, item in zip(listing.values, listing.items, strict=True) if (noun := _noun_of(item))}
    inside = {value: rank for value, noun in nouns.items() if (rank := _rank(noun, kind)) is not None}
    outside = [noun for value, noun in nouns.items() if value not in inside]
    is_common = all(rank < _COMMON_SENSES for rank in inside.values()) and list(inside.values()) != [1]
    are_alike = any if is_common else all
    is_clean = len(nouns) == len(listing.items) and are_alike(taxonomy.likeness(kind, one) > _ALIKE for one in outside)
    return tuple(inside) if is_clean and outside else ()


def _kinds_at(draft: Draft, at: int, cast: Cast) -> Iterator[tuple[int, tuple[Value, ...]]]:
    """Where a kind that starts here ends, and its values; the longer first."""
    listings = [one for one in cast.setting.listings if not (one.scale or one.names_people)]
    for end in at + 2, at + 1:
        is_head = not (draft.is_plain_noun(end) and draft.words[end - 1].entry.can_be("a"))  # not "a good thing"
        if is_head and draft.is_plain_noun(end - 1) and not (end == at + 1 and cast.is_kind(draft.words[at])):
            said = " ".join(word.key for word in draft.words[at:end])
            said = _CONTINENTS.get(said, said)
            kinds = filter(None, (taxonomy.noun(f"{said} {head}".strip()) for head in _LEFT_UNSAID))
            splits = list({values for kind in kinds for one in listings if (values := _of_kind(kind, one))})
            if len(splits) == 1 and len(cast.setting.by_name[splits[0][0].category].items) == cast.setting.size:
                yield end, splits[0]


def kind_phrases(draft: Draft, cast: Cast) -> list[Located]:
    """A last resort, for a sentence that says nothing without them."""
    phrases: list[Located] = []
    for at, word in draft.free:
        is_a_name = word.capital and at and word.key not in (*_CONTINENTS, *_CONTINENTS.values())
        may_be_kind = not is_a_name and word.entry.lemmas[0] not in _TOO_BROAD
        is_new = (not phrases or at >= phrases[-1].end) and not draft.is_plain_noun(at - 1)  # not "onion soup"
        if may_be_kind and is_new and not word.key.endswith("ing") and (kind := next(_kinds_at(draft, at, cast), None)):
            end, values = kind
            phrases.append(Located(at, end, Term("Selected", Selection(values, spell(draft.words[at:end])))))
    return phrases
