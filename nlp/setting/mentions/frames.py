"""The words that go with each category in one puzzle's clues, and what they settle about doubtful mentions."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from cluework.nlp.english.closed_class import AGENT_NOUNS, BE, FUNCTION_WORDS, PERSON_NOUNS, TITLES, whole_number
from cluework.nlp.english.spelling import roots
from cluework.nlp.setting.mentions.index import Found, places_of
from cluework.nlp.setting.model import Setting
from cluework.nlp.text.quantities import Form
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word, key_at, key_of

Frames = Mapping[str, Counter[str]]  # by category, the lemmas seen beside its values
_LESS_LIKELY = 0.6
_BOUNDARIES = frozenset({",", ";", "and", "or", "nor", "but", "than", "who", "that", "which", ".", "between"})
_SAYS_NOTHING = (
    FUNCTION_WORDS | (PERSON_NOUNS - {"child", "owner"}) | {"name", "named", "called", "left", "right", "next"}
)


def _lemma(word: Word) -> str:
    lemmas = word.entry.lemmas
    return lemmas[-2] if word.entry.can_be("ZDG") and len(lemmas) > 1 else lemmas[0]


def _frame(words: Sequence[Word], one: Found, taken: set[int]) -> list[str]:
    """The nearest telling word on each side of a mention, and marks for its shape: "a cat", "the cat lover"."""
    found = []
    for places in (range(one.end, min(one.end + 3, len(words))), range(one.start - 1, max(one.start - 6, -1), -1)):
        for at in places:
            word = words[at]
            if at in taken or word.key in _BOUNDARIES or (at >= one.end and word.key in BE):
                break
            if word.key.isalpha() and word.key not in _SAYS_NOTHING:
                is_next_verb = at >= one.end and word.entry.can_be("ZD") and "n" not in word.entry.tags
                found += [] if is_next_verb else [_lemma(word)]
                break
    before = list(map(key_of, words[max(0, one.start - 3) : one.start]))
    if not {"at", "in", "to"}.isdisjoint(before[-2:]):
        found.append("@where")
    if one.end < len(words) and words[one.end].key in AGENT_NOUNS:
        found.append("@agent")
    elif "a" in before or "an" in before:
        found.append("@a")
    return found


def _by_span(found: Sequence[Found]) -> dict[tuple[int, int], list[Found]]:
    by_span = defaultdict(list)
    for one in found:
        by_span[one[:2]].append(one)
    return by_span


def has_rivals(found: Sequence[Found]) -> bool:
    return len({one[:2] for one in found}) < len(found) and not any(one.among for one in found)


def learn_frames(mentions: Mapping[Sentence, Sequence[Found]], setting: Setting) -> Frames:
    """First from the mentions that have no rival, then from those that this has settled."""
    frames: dict[str, Counter[str]] = defaultdict(Counter)

    def learn(sentence: Sentence, found: Sequence[Found], only_contested: bool) -> None:
        taken = places_of(found)
        by_span = _by_span(found)
        for one in found:
            rivals = [other for other in by_span[one[:2]] if other is not one]
            if bool(rivals) == only_contested and all(one.cost < rival.cost for rival in rivals):
                frames[one.value.category].update(_frame(sentence.words, one, taken))

    for sentence, found in mentions.items():
        learn(sentence, found, only_contested=False)
    contested = {s: weigh_rivals(found, s.words, setting, frames) for s, found in mentions.items() if has_rivals(found)}
    for sentence, found in contested.items():
        learn(sentence, found, only_contested=True)
    return frames


def _is_name_in_lower_case(one: Found, words: Sequence[Word], setting: Setting) -> bool:
    """Amber is not "amber", where a colour of that name is listed too."""
    is_a_name = one.value.name[0].isupper() and setting.by_name[one.value.category].names_people
    names = (item.name for listing in setting.listings for item in listing.items)
    return is_a_name and not words[one.start].capital and words[one.start].text in names


def weigh_rivals(found: Sequence[Found], words: Sequence[Word], setting: Setting, frames: Frames) -> list[Found]:
    """Where one span may name values of several categories, favour the one whose own words stand beside it."""
    taken, spans = places_of(found), Counter(one[:2] for one in found)
    found = [one for one in found if spans[one[:2]] == 1 or not _is_name_in_lower_case(one, words, setting)]
    protagonists = next((listing for listing in setting.listings if listing.names_people), None)

    def support(one: Found) -> float:
        listing = setting.by_name[one.value.category]
        own = (listing.cues | (listing.scale.nouns if listing.scale else frozenset())) - {"name"}
        learnt = frames.get(listing.name, ())
        near = [*words[max(0, one.start - 4) : one.start], *words[one.end : one.end + 4]]
        score = 4.0 * any(own.intersection(word.entry.lemmas) for word in words[one.start : one.end])
        score += 3.0 * (one.start > 0 and words[one.start].capital == listing.items[0].words[0].capital)
        score += 0.2 * sum(bool(own & roots(word.key)) for word in near) + 0.1 * (listing is protagonists)
        score += 1.0 * (
            listing.names_people and words[one.start].capital and (not one.start or words[one.start - 1].key != "the")
        )
        score += 5.0 * (listing.names_people and not TITLES.isdisjoint(word.key for word in words[: one.start][-2:]))
        is_bare = whole_number(words[one.start].key) and key_at(words, one.start - 1) in ("of", "has", "with", "is")
        score -= 1.0 * bool(is_bare and listing.scale and listing.scale.is_place)  # "a party of four"
        is_a_time = listing.scale and listing.scale.form is Form.CLOCK
        score += 2.5 * bool(is_a_time and key_at(words, one.start - 1) == "at")  # "caught at six"
        for lemma in _frame(words, one, taken):
            score += (0.5 if lemma[0] == "@" else 2.0) * (lemma in learnt) + 3.0 * bool(own & roots(lemma))
        return score

    supports = {one: support(one) for one in found}
    by_start = defaultdict(list)
    for one in found:
        by_start[one.start, one.value.category].append(one)
    for first in (one for one in found if key_at(words, one.end) in ("or", "nor")):
        # "white or red" are of one category, so what speaks for one speaks for the other.
        for second in by_start[first.end + 1, first.value.category]:
            supports[first] = supports[second] = max(supports[first], supports[second])
    by_span = _by_span(found)
    beaten = {one for one in found for rival in by_span[one[:2]] if supports[rival] > supports[one]}
    return [one._replace(cost=one.cost + _LESS_LIKELY) if one in beaten else one for one in found]
