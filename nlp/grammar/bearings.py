"""What a text says of its line of places: which way is up, where a landmark stands, and whether it has one at all."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from cluework.nlp.english.closed_class import ORDINALS
from cluework.nlp.english.lexicon import vocabulary, word_pairs
from cluework.nlp.english.senses import DIMENSION_WORDS, SENSES, Sense
from cluework.nlp.setting.model import Setting
from cluework.nlp.setting.roles import Role
from cluework.nlp.text.sentences import Sentence
from cluework.nlp.text.tokens import Word

_RANKING = DIMENSION_WORDS["rank"] | vocabulary(
    "good beat score list top leaderboard league exam test win placed prize medal ribbon judge champion compete"
)
_STACKED = vocabulary("above below beneath underneath bottom pile stack")
_STOREYS = vocabulary("floor storey upstairs downstairs bunk penthouse stair staircase")
_IN_DEPTH = _STOREYS | vocabulary("front back queue race parade top bottom stack lane")
_UNCOUNTED = vocabulary("the is at being on very with")
_SIDEWAYS = vocabulary("left right east west")
_SIDES = dict.fromkeys(["left", "west", "first", "1"], -1) | dict.fromkeys(["right", "east", "last"], 1)
_HEIGHTS = dict.fromkeys(["ground", "street", "lobby", "basement"], -1) | dict.fromkeys(["roof", "sky", "attic"], 1)
_GOING_OUT = word_pairs("knocked out, voted off, voted out, sent home, out first, out before, out after")
_WINNING = vocabulary("won winner beat champion")
_SCORED_LOW = vocabulary("golf golfer stroke par putt")
_PLACING = vocabulary("next near between flanked Side Region theend Half Spot Penultimate apart")


def _counts_from(end: str, story: Sequence[str]) -> bool:
    """Whether it says "from bottom to top", or that the one at that end is the first."""
    if end not in story:
        return False
    keys = ["", *(key for key in story if (key.isalnum() or key in ",;") and key not in _UNCOUNTED)]
    at = keys.index(end)
    if keys[at - 1] in ("first", "1") or not {"first", "1"}.isdisjoint(keys[at + 1 : at + 3]):
        return keys[at - 1] != "to"
    is_swept = keys[at - 1] in ("from", "starting") or (keys[at + 1 : at + 2] == ["to"] and keys[at - 1] != "to")
    # Storeys count upwards, in whatever order they are to be listed.
    has_storeys = end in ("top", "highest") and any(key.removesuffix("s") in _STOREYS for key in keys)
    return is_swept and not (has_storeys and {"numbered", "counted"}.isdisjoint(story))


def _is_from_the_ground(story: Sequence[str]) -> bool:
    return any(key == "ground" and "starting" in story[max(0, at - 6) : at] for at, key in enumerate(story))


def stacking(story: Sequence[str]) -> str | None:
    """Places that count from the bottom are like floors, and from the top like ranks, where higher is nearer 1."""
    if any(_counts_from(end, story) for end in ("bottom", "lowest", "deepest")) or _is_from_the_ground(story):
        return "floor"
    return "rank" if _counts_from("top", story) or _counts_from("highest", story) else None


def is_sideways(setting: Setting) -> bool:
    """Whether the text speaks of left and right, as it does not in "left right after Bo"."""
    senses = (word.term.meaning for sentence in setting.roles for word in sentence.words if word.term)
    return any(isinstance(one, Sense) and one.word in _SIDEWAYS for one in senses)


def is_only_sideways(setting: Setting) -> bool:
    """Whether nothing in the story gives the places a front and a back, or a top and a bottom, as well."""
    return setting.story_cues.isdisjoint(_IN_DEPTH) and is_sideways(setting)


def axis(setting: Setting, cues: frozenset[str]) -> str:
    """The dimension of places that have only numbers: floor, rank or line."""
    story = setting.story_words
    if cues.isdisjoint(_STOREYS | _RANKING | _STACKED):
        return stacking(story) or "line"
    sideways = is_sideways(setting)
    if cues & _STOREYS and not (sideways and "floors" not in cues):
        return stacking(story) or "floor"
    return stacking(story) or ("rank" if cues & (_RANKING | _STACKED) and not sideways else "line")


def is_a_contest(setting: Setting, cues: frozenset[str]) -> bool:
    """Of places that count from the top: whether they are won, and not just stacked."""
    return bool(cues & _RANKING) and not stacking(setting.story_words)


def landmark_end(setting: Setting, landmark: frozenset[str], dimension: str) -> int | None:
    """-1 or 1, for the end at which "the door" stands: as the story says, or where a line of no sides starts."""
    story = setting.story_words
    places = [at for at, key in enumerate(story) if key in landmark]
    sides = {_SIDES[key] for at in places for key in story[max(0, at - 6) : at + 7] if key in _SIDES}
    if dimension == "floor":
        sides = {_HEIGHTS[key] for key in landmark & _HEIGHTS.keys()} or sides
    elif not sides and not is_sideways(setting):
        sides = {1 if setting.ranked_from == "far" else -1}
    return sides.pop() if len(sides) == 1 else None


def low_score_wins(setting: Setting) -> bool:
    story = setting.story_words
    lows = (at for at, key in enumerate(story) if key in ("low", "lower", "lowest", "fewest"))
    is_told = any({"wins", "won", "winner", "better", "best"}.intersection(story[at : at + 6]) for at in lows)
    return is_told or not _SCORED_LOW.isdisjoint(setting.story_cues)


def places_spoken_of(setting: Setting, measured: Iterable[str]) -> int:
    """How many words of the text may put a row in line, and are not of one of the dimensions that are `measured`."""
    own = set(measured)

    def places(word: Word) -> bool:
        sense = word.term and word.term.meaning
        if isinstance(sense, Sense):
            return sense.signs[0][0] not in own and any(name in ("line", "rank") for name, _ in sense.signs)
        is_ordinal = word.key in ORDINALS or (word.key[0].isdecimal() and word.key[-2:] in ("st", "nd", "rd", "th"))
        return is_ordinal or bool(word.term and word.term.symbol in _PLACING)

    said = (sentence for sentence, role in setting.roles.items() if role is not Role.COMMENTARY)
    return sum(places(word) for sentence in said if sentence not in setting.lists for word in sentence.words)


def ranked_by(setting: Setting, cues: frozenset[str]) -> Sense | None:
    """What the first in line has most of, where the story says "from tallest to shortest" or "in order of birth"."""
    if sense := SENSES.get(setting.ranked_from):
        return sense
    is_by_birth = not cues.isdisjoint(("born", "birth", "firstborn")) and not is_sideways(setting)
    return SENSES["old"] if is_by_birth else None


def winner_among_the_eliminated(clues: Sequence[Sentence]) -> Sentence | None:
    """A clue about who won, where others tell who went out first: the two orders run against each other."""
    pairs = {pair for clue in clues for pair in pairwise(clue.keys)}
    if pairs.isdisjoint(_GOING_OUT) and all("eliminated" not in clue.keys for clue in clues):
        return None
    return next((clue for clue in clues if not _WINNING.isdisjoint(clue.keys)), None)
