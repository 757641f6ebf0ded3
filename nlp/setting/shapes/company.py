"""Who takes the places, where the text names them in parts: the men and then the women, or "I" and the others."""

from collections.abc import Iterator, Sequence

from cluework.nlp.english.closed_class import CARDINALS, TITLES
from cluework.nlp.english.gender import gender_of_word
from cluework.nlp.english.lexicon import first_name_gender
from cluework.nlp.setting.lists.enumerations import Words
from cluework.nlp.setting.lists.prose import lists_in_prose
from cluework.nlp.setting.model import Item, Listing
from cluework.nlp.setting.shapes.details import SEATING, Detail, Topic
from cluework.nlp.setting.shapes.scene import Scene
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import split_words

_LONGEST_STORY = 6  # sentences
_REACH = 4  # words from "the men" to their names


def are_names(items: Sequence[Words]) -> bool:
    openers = [item[0] for item in items]
    are_marked = all(word.capital or word.key in TITLES or len(word.key) == 1 for word in openers)
    return are_marked or 2 * sum(bool(first_name_gender(word.key)) for word in openers) >= len(openers)


def _listing(items: list[Item]) -> Listing:
    return Listing("name", items, frozenset({"name"}))


def _words_of(sentence: Sentence, items: list[Words]) -> Detail:
    starts = [word.start for word in sentence.words]
    return Detail(
        Topic.REMARK, "", None, sentence, starts.index(items[0][0].start), starts.index(items[-1][-1].start) + 1
    )


def _by_gender(sentence: Sentence) -> Iterator[tuple[str, list[Words], Detail]]:
    offers = lists_in_prose(sentence)
    if whole := next((offer for offer in offers if offer.genders), None):
        for letter in dict.fromkeys(whole.genders):
            items = [item for item, own in zip(whole.ways[0], whole.genders, strict=True) if own == letter]
            yield letter, items, _words_of(sentence, items)
        return
    for items in (offer.ways[0] for offer in offers if not offer.is_range):
        detail = _words_of(sentence, items)
        lead = sentence.words[max(0, detail.start - _REACH) : detail.start]
        letters = {told for word in lead if not word.capital and (told := gender_of_word(word.key))}
        has_capitals = any(word.capital for word in sentence.words)
        if len(letters) == 1 and (are_names(items) or (not has_capitals and max(map(len, items)) == 1)):
            yield letters.pop(), items, detail


def find_company(scene: Scene) -> Listing | None:
    """The names as one category. The words that list them join the scene's details."""
    parts = [part for sentence in scene.sentences[:_LONGEST_STORY] for part in _by_gender(sentence)]
    parts.sort(key=lambda part: part[1][0][0].start)
    if sorted(letter for letter, *_ in parts) == ["f", "m"]:
        scene.details += [detail for *_, detail in parts]
        return _listing([Item(words, gender=letter) for letter, items, _ in parts for words in items])
    sentence = scene.details[0].sentence if scene.details else scene.sentences[0]
    keys = sentence.keys
    host = next((at for at, key in enumerate(keys[1:]) if key in SEATING), None)
    if host is None or "with" not in keys or not (keys[host] == "i" or (host == 0 and sentence.words[0].capital)):
        return None
    for items in (offer.ways[0] for offer in lists_in_prose(sentence) if not offer.is_range):
        detail = _words_of(sentence, items)
        is_named = are_names(items)
        if (is_named or keys[host] == "i") and keys.index("with") < detail.start and keys[host] not in ("they", "we"):
            scene.details += [detail, detail._replace(start=host, end=host + 1)]
            aliases = [split_words(word) for word in ("me", "my", "mine") if keys[host] == "i"]
            everyone = [Item(sentence.words[host : host + 1], [*aliases]), *map(Item, items)]
            return _listing(everyone) if is_named else Listing("person", everyone)
    return None


def count_couples(scene: Scene) -> Detail | None:
    """The "three couples" who take two places each."""
    for sentence in scene.sentences[:_LONGEST_STORY]:
        for at in (at for at, key in enumerate(sentence.keys) if key == "couples"):
            start = next((n for n in (at - 1, at - 2) if n >= 0 and sentence.keys[n] in CARDINALS), None)
            if start is not None:
                return Detail(Topic.REMARK, "", CARDINALS[sentence.keys[start]], sentence, start, at + 1)
    return None
