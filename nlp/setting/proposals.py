"""From sentences to the puzzle's setting."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from cluework.nlp.english.closed_class import FUNCTION_WORDS, TITLES
from cluework.nlp.english.lexicon import first_name_gender, lands
from cluework.nlp.english.senses import IRREGULAR_DEGREES
from cluework.nlp.setting.induction.categories import induce
from cluework.nlp.setting.induction.introductions import introductions
from cluework.nlp.setting.lists.labelled import set_out_lists
from cluework.nlp.setting.lists.selection import find_listed
from cluework.nlp.setting.model import Item, Listing, Setting, cues_of
from cluework.nlp.setting.roles import Role, assign_roles, tells_story
from cluework.nlp.setting.segmentation import recut
from cluework.nlp.text.document import Document
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import split_words
from cluework.solver.grid import InvalidOption
from cluework.solver.limits import Limits
from cluework.solver.puzzle import Unread

_ENOUGH_LISTS = 2


def given_setting(categories: Mapping[str, Sequence[str]], limits: Limits) -> Setting:
    """The setting of categories that the caller names."""
    limits.check("categories", len(categories))
    listings = []
    for name, values in categories.items():
        limits.check("values", len(values))
        items = [Item(split_words(value), spelling=value) for value in values]
        if not name.strip() or not items or not all(item.words for item in items):
            raise InvalidOption(f'The category "{name}" needs a name and at least one value, none of them empty.')
        if len({item.name.casefold() for item in items}) < len(items):
            raise InvalidOption(f'The category "{name}" has a value twice; give each once.')
        label = split_words(name)
        listings.append(Listing(name, items, cues_of(label), label))
        listings[-1].put_in_order()
    size = max((len(listing.items) for listing in listings), default=0)
    if size < 2:
        raise InvalidOption("`categories` needs a category with at least two values.")
    return Setting(size, listings)


def _tell_story(setting: Setting, roles: Mapping[Sentence, Role]) -> None:
    story = [sentence for sentence, role in roles.items() if tells_story(sentence, role)]
    clues = [sentence for sentence, role in roles.items() if role is Role.CLUE]
    first_clue = clues[0].words[0].start if clues else 0
    values = {word.start for listing in setting.listings for item in listing.items for word in item.words}
    keys = {word.key for listing in setting.listings for item in listing.items for word in item.words}
    words = [word for sentence in story for word in sentence.words if word.start not in values or word.key not in keys]
    setting.story_cues = cues_of(words)
    setting.story_common = cues_of([word for word in words if not word.capital])
    setting.story_words = [word.key for word in words]
    introduced = {word.key for sentence in story for part in introductions(sentence) for word in part.words}
    setting.story_narrators = frozenset(
        word.key
        for before, word in pairwise([*words[:1], *(word for word in words if word.wordlike)])
        if word.capital and word.start < first_clue and (first_name_gender(word.key) or before.key in TITLES)
        if word.key not in keys | introduced | FUNCTION_WORDS | TITLES and not lands(word.key)
    )
    for before, word in pairwise(words):
        if before.key == "from" and word.entry.can_be("T"):
            setting.ranked_from = IRREGULAR_DEGREES.get(word.key, word.entry.lemmas[0])


def propose_settings(document: Document, size: int | None = None, known: Sequence[Listing] = ()) -> Iterator[Setting]:
    """At least one, likeliest first. Each is made only when it is asked for.

    A given `size` is the only one tried, and the `known` categories join every setting as they are.
    """
    request, sentences = document.request, list(recut(document.sentences))
    set_out = set_out_lists(sentences, request.deadline)
    roles = assign_roles(sentences, {sentence for offer in set_out if offer.plain for sentence in offer.sentences})
    size, listings, misfits = find_listed(sentences, roles, set_out, request.deadline, size)
    for sentence in (sentence for listing in listings for sentence in listing.sentences):
        roles[sentence] = Role.STORY if roles[sentence] is Role.CLUE else roles[sentence]
    setting = Setting(size or 0, [*listings, *known], is_counted=bool(size))
    if request.categories is not None:
        setting = given_setting(request.categories, request.limits)
    else:
        for offer in misfits:
            reason = f"This list has {len(offer.ways[0])} values, and the puzzle seems to have {size} rows."
            setting.unread.append(Unread(offer.sentences[0].passage(request.text), reason))
    setting.lists = {sentence for listing in listings for sentence in listing.sentences}
    setting.lists |= {sentence for offer in misfits for sentence in offer.sentences}
    setting.lists -= {offer.sentences[0] for offer in misfits if request.categories is None}
    setting.lists -= {sentence for sentence, role in roles.items() if role is Role.QUESTION and not sentence.asks}
    setting.roles = roles
    _tell_story(setting, roles)
    fully_set_out = sum(offer.plain for offer in set_out) >= _ENOUGH_LISTS
    request.limits.check("values", setting.size if listings else 0)
    request.limits.check("categories", len(setting.listings))
    if request.categories is None and not fully_set_out:
        setting.size *= setting.size <= request.limits.values
        induce(setting, roles, request.text, request.deadline)
    yield setting
