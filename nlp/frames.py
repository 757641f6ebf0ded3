"""The words that go with each category in one puzzle's clues, and what they settle about doubtful mentions."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from nlp.closed_class import AGENT_NOUNS, BE, DETERMINERS, FUNCTION_WORDS, PERSON_NOUNS, RELATIVES, SLOT_NOUNS
from nlp.layout import Sentence
from nlp.mentions import DERIVED, SHORTENED, Found
from nlp.setting import Setting
from nlp.words import Word

Frames = Mapping[str, Counter[str]]  # by category, the lemmas seen beside its values
_LESS_LIKELY = 0.6
_BOUNDARIES = frozenset({",", ";", "and", "or", "nor", "but", "than", "who", "that", "which", "."})


def _neighbours(words: Sequence[Word], one: Found, taken: set[int]) -> list[str]:
    """The nearest telling word on each side of a mention, the one after it first."""
    found = []
    for places in (range(one.end, min(one.end + 4, len(words))), range(one.start - 1, max(one.start - 5, -1), -1)):
        for at in places:
            word = words[at]
            if at in taken or word.key in _BOUNDARIES or (at >= one.end and word.key in BE):
                break
            if word.key.isalpha() and word.key not in FUNCTION_WORDS and word.key not in PERSON_NOUNS:
                if at < one.start or at == one.end or not words[one.end].entry.can_be("ZD"):
                    found.append(
                        word.entry.lemmas[-2]
                        if word.entry.can_be("ZDG") and len(word.entry.lemmas) > 1
                        else word.entry.lemmas[0]
                    )
                break
    return found


def _places(found: Sequence[Found]) -> set[int]:
    return {at for one in found for at in range(one.start, one.end)}


def _rivals(one: Found, found: Sequence[Found]) -> list[Found]:
    return [other for other in found if other[:2] == one[:2] and other is not one]


def learn_frames(mentions: Mapping[Sentence, Sequence[Found]]) -> Frames:
    frames: dict[str, Counter[str]] = defaultdict(Counter)
    for sentence, found in mentions.items():
        taken = _places(found)
        spans = Counter(one[:2] for one in found)
        for one in found:
            if spans[one[:2]] == 1:
                frames[one.value.category].update(_neighbours(sentence.words, one, taken))
    return frames


def is_accident(one: Found, found: Sequence[Found], words: Sequence[Word], setting: Setting) -> bool:
    """Whether a match is a word doing its everyday job: "travels by bus" says nothing of the hobby travelling."""
    word = words[one.start]
    if one.end > one.start + 1 or (word.capital and one.start):
        return False
    before = words[one.start - 1].key if one.start else ""
    following = words[one.end] if one.end < len(words) else None
    after = following.key if following else ""
    follows_mention = any(other.end == one.start for other in found) or before == "'s"
    if one.cost >= SHORTENED:
        is_head = one.value.name.lower().split()[-1].startswith(word.entry.lemmas[0])
        modified = (
            after in RELATIVES
            or after in ("with", "from")
            or bool(
                following
                and following.entry.can_be("PG")
                and not following.entry.can_be("N")
                and after not in FUNCTION_WORDS
            )
        )
        return is_head and (follows_mention or (modified and after != "which"))
    if one.cost >= DERIVED:
        if word.key in AGENT_NOUNS:
            return follows_mention or word.entry.lemmas[0] in setting.story_cues
        has_object = after in DETERMINERS or after == "by" or any(other.start == one.end for other in found)
        return (word.entry.can_be("ZDPV") and has_object and before not in DETERMINERS) or (
            "person" in word.entry.classes and word.key + "s" in setting.story_keys
        )
    everyday = word.key in SLOT_NOUNS or word.key in PERSON_NOUNS
    return (
        everyday
        and word.key in setting.story_cues
        and (follows_mention or before in DETERMINERS or before.endswith(("st", "nd", "rd", "th")))
    )


def weigh_rivals(found: Sequence[Found], words: Sequence[Word], setting: Setting, frames: Frames) -> list[Found]:
    """Where one span may name values of several categories, favour the one whose own words stand beside it."""
    if len({one[:2] for one in found}) == len(found):
        return list(found)
    taken = _places(found)

    def support(one: Found) -> float:
        listing = setting.by_name[one.value.category]
        own = listing.cues | (listing.scale.nouns if listing.scale else frozenset())
        near = [*words[max(0, one.start - 4) : one.start], *words[one.end : one.end + 4]]
        inside = {lemma for word in words[one.start : one.end] for lemma in word.entry.lemmas}
        score = 4.0 * bool(inside & own) + 2.0 * (
            words[one.start].capital == listing.items[0].words[0].capital and one.start > 0
        )
        score += sum(1.0 for word in near if own.intersection(word.entry.lemmas) or word.key in own)
        for lemma in _neighbours(words, one, taken):
            score += 3.0 * (lemma in own) + 2.0 * (lemma in frames.get(listing.name, ()))
        return score

    weighed = []
    for one in found:
        beaten = any(support(rival) > support(one) for rival in _rivals(one, found))
        weighed.append(one._replace(cost=one.cost + _LESS_LIKELY * beaten))
    return weighed
