"""Lists that go on past their end: in a second part, or with a name that comes late."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from cluework.nlp.english.closed_class import FUNCTION_WORDS, PREPOSITIONS, TITLES
from cluework.nlp.english.gender import gender_of_word
from cluework.nlp.english.lexicon import first_name_gender, vocabulary
from cluework.nlp.setting.lists.candidates import Offer
from cluework.nlp.setting.lists.enumerations import Words
from cluework.nlp.setting.narrator import narrating_pronoun
from cluework.nlp.setting.outsiders import placed_outsider
from cluework.nlp.setting.roles import Roles
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word, key_at, split_words

_OF_NAMES = vocabulary("first name names 's '")
_CONCEIVABLE = 3.0  # log odds against a list, which is the less likely for being one short


def _are_names(offer: Offer) -> bool:
    return not offer.plain and bool(offer.ways) and all(item[-1].capital for item in offer.ways[0])


def _are_people(items: Sequence[Words]) -> bool:
    named = (
        item[0].capital and (first_name_gender(item[0].key) or item[0].key in TITLES or not item[0].entry.known)
        for item in items
    )
    return sum(map(bool, named)) * 2 > len(items)


def joined(offers: Sequence[Offer], counts: Sequence[int]) -> list[Offer]:
    """ "Seven talks: four on art (W, X, Y, Z) and three on law (P, Q, R)" """
    return list(_joined([offer for offer in offers if _are_names(offer) and not offer.genders], counts))


def _joined(offers: Sequence[Offer], counts: Sequence[int]) -> Iterator[Offer]:
    for sentence, parts in groupby(offers, key=lambda offer: offer.sentences[0]):
        ways = [part.ways[0] for part in parts]
        items = {item[-1].start: item for way in ways for item in way}
        if len(items) > max(map(len, ways)) and len(items) in counts:
            yield Offer([], [[items[start] for start in sorted(items)]], [sentence])


def _gender_of_label(label: Words) -> str | None:
    """Of "The girls" and "Female first names", but not of "Girls' hobbies"."""
    keys = [word.key for word in label if word.key not in _OF_NAMES]
    return gender_of_word(keys[-1]) if keys else None


def with_genders_joined(offers: Sequence[Offer], counts: Sequence[int]) -> list[Offer]:
    """ "Girls: Amy, Cat" and "Boys: Ben, Dan" are one list, where another list or the only count is of as many."""
    headed = [(one, _gender_of_label(one.label)) for one in offers if one.plain and one.ways]
    halves = [(one, gender) for one, gender in headed if gender]
    items = [item for one, _ in halves for item in one.ways[0]]
    lengths = {len(one.ways[0]) for one, gender in headed if not gender}
    if not (len(items) in lengths if lengths else set(counts) == {len(items)}):
        return list(offers)
    if sorted(gender for _, gender in halves) != ["f", "m"]:
        return list(offers)
    (first, _), (second, _) = halves
    genders = [gender for one, gender in halves for _ in one.ways[0]]
    both = Offer(split_words("names"), [items], [*first.sentences, *second.sentences], True, genders)
    return [both if one is first else one for one in offers if one is not second]


def mend_lost_commas(offers: Sequence[Offer], clues: Sequence[Sentence]) -> None:
    """ "Al, Bo Cy, Di" has four values, where another list has four and the clues speak of Bo and of Cy."""
    lengths = {len(offer.ways[0]) for offer in offers if offer.plain and offer.ways}
    for offer in (one for one in offers if one.plain and one.ways and len(one.ways[0]) + 1 in lengths):
        items = offer.ways[0]
        pairs = [at for at, item in enumerate(items) if len(item) > 1]
        if len(pairs) == 1 and len(pair := items[pairs[0]]) == 2 and pair[1].spaced:
            uses = [[word.key in clue.keys for word in pair] for clue in clues]
            if [True, False] in uses and [False, True] in uses:
                offer.ways = [[*items[: pairs[0]], pair[:1], pair[1:], *items[pairs[0] + 1 :]]]


def _shares_the_verb(sentence: Sentence, name: Word) -> bool:
    """As Di does in "Al, Bo and Cy and their cousin Di each have a pet"."""
    at = sentence.words.index(name)
    return "and" in sentence.keys[:at][-3:] and key_at(sentence.words, at + 1) in ("each", "all")


def add_latecomers(offers: Sequence[Offer], clues: Sequence[Sentence]) -> None:
    """ "Al, Bo and Cy, joined by their cousin Di": one more way, where the clues speak of Di too."""
    listed = {word.key for offer in offers for way in offer.ways for item in way for word in item}
    for offer in filter(_are_names, offers):
        items, sentence = offer.ways[0], offer.sentences[0]
        if sum(bool(first_name_gender(item[0].key)) for item in items) * 2 <= len(items) or max(map(len, items)) > 1:
            continue
        spoken_of = {key for clue in clues if clue is not sentence for key in clue.keys}
        late = [
            [word]
            for before, word in pairwise(sentence.words)
            if before.key not in PREPOSITIONS - {"by", "with"} and before.key not in ("the", "a")
            if word.capital and word.key not in listed
            if _shares_the_verb(sentence, word) or (first_name_gender(word.key) and word.key in spoken_of)
        ]
        if len(late) == 1 and _shares_the_verb(sentence, late[0][0]):
            offer.ways = [[*items, *late]]
        elif 0 < len(late) < 3:
            offer.ways.insert(0, [*items, *late])


def _strays(offers: Sequence[Offer], roles: Roles) -> list[Words]:
    """The people whom the text names outside every list, each once."""
    listed = {word.key for offer in offers for item in offer.ways[0] for word in item}
    found: dict[str, Words] = {}
    for sentence in roles:
        words = sentence.words
        for at, word in enumerate(words):
            title = next((n for n in (at - 1, at - 2) if n >= 0 and words[n].key in TITLES and words[n].capital), None)
            is_titled = title is not None and words[at - 1].key in TITLES | {"."}
            is_name = is_titled or (first_name_gender(word.key) and (at or not word.entry.known))
            if word.capital and is_name and word.key not in listed and word.key not in FUNCTION_WORDS:
                found.setdefault(word.key, words[title if is_titled else at : at + 1])
    return list(found.values())


def add_missing_row(offers: Sequence[Offer], roles: Roles, counts: Sequence[int]) -> None:
    """The narrator, or the one person who is named apart, joins the only list of people where that is one short."""
    people = [
        offer for offer in offers if not offer.plain and offer.costs[0] < _CONCEIVABLE and _are_people(offer.ways[0])
    ]
    if len({offer.ways[0][0][0].start for offer in people}) != 1 or people[0].genders:
        return
    items, lengths = people[0].ways[0], [len(offer.ways[0]) for offer in offers if offer not in people]
    listed = {word.key for offer in offers for item in offer.ways[0] for word in item if word.key not in FUNCTION_WORDS}
    placed = {word.key: word for sentence in roles if (word := placed_outsider(sentence, listed))}
    # Whoever is brought on with the list, and then given a place, is in the line for sure.
    joining: list[Words] = [[placed[key]] for key in placed if key in people[0].sentences[0].keys]
    if len(items) not in lengths and (joining or len(items) + 1 in (*counts, *lengths)):
        extra = [[pronoun]] if (pronoun := narrating_pronoun(roles)) else joining or _strays(offers, roles)
        for offer in people if len(extra) == 1 else ():
            offer.ways[: bool(joining)] = [[*items, *extra]]
            offer.costs[: bool(joining)] = [min(offer.costs[0], -1.0)]
