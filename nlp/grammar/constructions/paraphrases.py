"""A value in other words: "a bet" for the wager, "the gulls" for seagulls."""

from cluework.nlp.english import taxonomy
from cluework.nlp.english.lexicon import entry
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.constructions.selections import Selection
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.setting.model import Item
from cluework.nlp.text.logic import Located
from cluework.nlp.text.tokens import Term, Word

_SHORTEST_PART = 4  # letters


def _is_a_part(lemma: str, compound: str) -> bool:
    """As "gull" is of "seagull", and "dish" of "dishwashing"."""
    rests = (compound.removeprefix(lemma), compound.removesuffix(lemma))
    return len(lemma) >= _SHORTEST_PART and any(2 < len(rest) < len(compound) and entry(rest).known for rest in rests)


def _means(word: Word, item: Item) -> bool:
    meant = item.words[-1]
    ours, theirs = taxonomy.noun(word.key), taxonomy.noun(" ".join(one.key for one in item.words))
    if not (ours and theirs and word.entry.can_be("NS")):
        return False
    return ours.senses[0] == theirs.senses[0] or _is_a_part(word.entry.lemmas[0], meant.entry.lemmas[0])


def paraphrases(draft: Draft, cast: Cast) -> list[Located]:
    """A last resort, for the words that fit just one value, of a category that the sentence does not name."""
    named = {one.value.category for one in draft.found}
    listings = [one for one in cast.setting.listings if not (one.scale or one.names_people or one.name in named)]
    phrases = []
    for at, word in draft.free:
        if draft.is_plain_noun(at) and not (cast.is_kind(word) or word.entry.lemmas[0] in cast.setting.story_common):
            items = (pair for one in listings for pair in zip(one.values, one.items, strict=True))
            values = tuple(value for value, item in items if _means(word, item))
            if len(values) == 1:
                phrases.append(Located(at, at + 1, Term("Selected", Selection(values, word.text))))
    return phrases
