"""Which scale a comparison speaks of."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.english.senses import DIMENSION_WORDS, NOT_AMOUNTS, PLACES, SENSES, Sense
from cluework.nlp.grammar import bearings
from cluework.nlp.grammar.amounts import STEP_NOUNS, Reach, in_unit_of, reach_on
from cluework.nlp.grammar.aptness import MAKING, NEARNESS, SAID_OF, Aptness, typical_cues
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.listed_scales import listed_scales
from cluework.nlp.grammar.meanings import Cues
from cluework.nlp.grammar.side_scales import is_a_side_scale, places_someone, tells_a_place, tells_a_turn, words_for
from cluework.nlp.setting.model import cues_of
from cluework.nlp.setting.scales import Scale
from cluework.nlp.text.quantities import Form, Quantity
from cluework.nlp.text.sentences import Sentence
from cluework.solver.grid import Category, Value

# Where nothing says which way: "next to", "third", "in the middle".
POSITION = Sense("position", (("line", 1), ("rank", 1), ("floor", 1), ("time", 1), ("duration", 1), ("*", 1)))
# The cue that says which contest a word speaks of: this, then the category's name, EVERY_CONTEST, or nothing.
IN_CONTEST, EVERY_CONTEST = "@in ", "@every"
_OF_AN_ORDER = DIMENSION_WORDS["line"] | DIMENSION_WORDS["rank"] | DIMENSION_WORDS["floor"]
_OF_AN_ORDER |= vocabulary("left right shelf bench corridor hallway")
_EACH = vocabulary("each every per a different")
_PERIODS = vocabulary("day night week month year")
_IN_TIME = vocabulary("before after earlier later between")
_LASTING = vocabulary("lasted stay survive outlast outlasted outstay outstayed")
_TIME_TAKEN = vocabulary("time seconds minute hour")
_BETTER_LOW = vocabulary("stroke putt fault mistake error penalty")


class Fit(NamedTuple):
    score: float
    scale: Scale
    sign: int


def _by_score(fit: Fit) -> float:
    return -fit.score


def _tells_of_a_finish(sense: Sense, cues: Cues) -> bool:
    """ "was second", "ahead of" and "finished before" do; "next to" and "sang before" do not."""
    if sense.word in ("late", "before", "after"):
        return not cues.near.isdisjoint(("finish", "come", "place"))
    return sense.word in ("ahead", "behind", "top", "bottom") or (sense is POSITION and "@ordinal" in cues.near)


def _dimensions_compared(clue: Sentence) -> set[str]:
    terms = (word.term for word in clue.words if word.term and word.term.symbol in ("Comparative", "Extreme"))
    dimensions = {term.meaning.signs[0][0] for term in terms if isinstance(term.meaning, Sense)}
    if "*" in dimensions:
        cues = cues_of(clue.words)
        dimensions |= {name for name, words in DIMENSION_WORDS.items() if words & cues}
    return dimensions


class Scales:
    """The listed scales, and those that the clues may imply: a line of places, or a ranking by age."""

    def __init__(self, cast: Cast, shows_order: bool, clue_cues: frozenset[str]) -> None:
        setting = cast.setting
        self.cast, self.size, self.shows_order = cast, setting.size, shows_order or bool(setting.shape)
        self._cues = setting.story_cues | clue_cues
        self.listed = listed_scales(cast, self.shows_order, self._cues)
        # The scales that lack values, by the name of the ranking that stands in for each.
        self.sparse = {f"{x.name} rank": x for x in setting.listings if x.scale and x.name not in self.listed}
        self._incomplete = {x.scale.dimension for x in self.sparse.values() if x.scale}
        self.implied: dict[str, Scale] = {}
        self.contest = ""  # the one that is meant for now, while what is said of every contest is lowered
        self.line = next((scale for scale in self.listed.values() if scale.is_place), None) or self._imply_line()
        self._side_scales = {  # each with the words that call for it
            name: words_for(listing, scale)
            for name, scale in self.listed.items()
            if is_a_side_scale(listing := setting.by_name[name], scale, cast)
        }
        self.is_order_shown = self.shows_order  # and not just needed, since no list serves the words of order
        self.shows_order = self.shows_order or self._needs_another_order()
        self._has_line = self.shows_order or self.line.category in self.listed
        self._aptness = Aptness(cast, self.listed.values(), self._has_line)

    def _needs_another_order(self) -> bool:
        if not self.listed or self._side_scales.keys() != self.listed.keys():
            return False
        measured = frozenset[str]().union(*self._side_scales.values())
        return sum(places_someone(clue, measured) for clue in self.cast.clues) > 1

    @cached_property
    def _compared(self) -> Counter[str]:
        """How many clues compare by each dimension."""
        return Counter(dimension for clue in self.cast.clues for dimension in _dimensions_compared(clue))

    @cached_property
    def _line_is_stray(self) -> bool:
        """Whether nothing announces the line, and the text says too little of it to put anyone in it."""
        if not self.is_unasked(self.line) or self._is_by_birth:
            return False
        spoken = bearings.places_spoken_of(self.cast.setting, (scale.dimension for scale in self.listed.values()))
        return spoken <= (2 if self.size > 3 else 1)

    @cached_property
    def _standings(self) -> Fit | None:
        """The one listed result of a contest, which then tells who came second. Its sign points to the last."""
        story = self.cast.setting.story_cues
        if self.line.category != "place" or "place" in self.listed or story & (DIMENSION_WORDS["line"] | {"rank"}):
            return None
        results = [one for one in self.listed.values() if one.dimension in ("score", "duration", "time")]
        if not results and story & {"contest", "competition", "league"}:
            results = [one for one in self.listed.values() if "number" not in self._aptness.own_cues(one)]
        results = [one for one in results if one.category not in self._side_scales and one.dimension != "age"]
        if len(results) != 1:
            return None
        return Fit(
            1.0, results[0], 1 if results[0].dimension in ("duration", "time") or self.low_wins(results[0]) else -1
        )

    @cached_property
    def _is_by_birth(self) -> bool:
        """Whether some clue puts one birth before another, so that ages are told along the line."""
        return any("born" in clue.keys and not _IN_TIME.isdisjoint(clue.keys) for clue in self.cast.clues)

    def low_wins(self, scale: Scale) -> bool:
        is_a_score = scale.dimension in ("score", "number")
        return is_a_score and bool(
            self._aptness.own_cues(scale) & _BETTER_LOW or bearings.low_score_wins(self.cast.setting)
        )

    @property
    def is_announced(self) -> bool:
        """Whether the story speaks of a line, a race or the like."""
        return not _OF_AN_ORDER.isdisjoint(self.cast.setting.story_cues)

    def is_unasked(self, scale: Scale) -> bool:
        """Whether only the clues speak of this order, so that the setter may not mean it to be found."""
        setting = self.cast.setting
        if scale.category not in self.implied or scale.category in self.sparse or setting.shape:
            return False
        announcing = _OF_AN_ORDER if scale is self.line else DIMENSION_WORDS.get(scale.dimension, _OF_AN_ORDER)
        return announcing.isdisjoint(setting.story_cues) and setting.ranked_from == "" and len(setting.listings) > 1

    def _imply(self, name: str, dimension: str, descending: bool = False, first: int = 1) -> Scale:
        if name in self.cast.setting.by_name:
            name = f"{name} in order"
        numbers = tuple(map(Fraction, range(first, first + self.size)))
        return self.implied.setdefault(name, Scale(name, dimension, numbers=numbers, descending=descending))

    def _imply_line(self) -> Scale:
        if shape := self.cast.setting.shape:
            return self.implied.setdefault(shape.along.name, shape.scale)
        dimension = bearings.axis(self.cast.setting, self._cues)
        if "floor" in self._cues and dimension == "floor":
            has_ground = "ground" in self._cues and ("ground", "up") not in pairwise(self.cast.setting.story_words)
            return self._imply("floor", dimension, first=0 if has_ground else 1)
        if dimension == "rank" and bearings.is_a_contest(self.cast.setting, self._cues):
            return self._imply("place", dimension)
        return self._imply("house" if "house" in self.cast.row_nouns else "position", dimension)

    def category(self, scale: Scale) -> Category:
        if (shape := self.cast.setting.shape) and scale is self.line:
            return shape.along
        assert scale.numbers
        return Category(scale.category, tuple(map(str, scale.numbers)), True, True, scale.numbers)

    def values(self, scale: Scale) -> Sequence[Value]:
        if scale.category in self.implied:
            return self.category(scale).values
        return self.cast.setting.by_name[scale.category].values

    def fits(self, sense: Sense, cues: Cues, amounts: Iterable[Quantity] = (), hint: str | None = None) -> list[Fit]:
        """The scales that the words can speak of, best first. `hint` is the category of a value compared with."""
        amounts = tuple(amounts)
        if sense.word not in SENSES and sense.signs[1:] == () and not self._is_graded(sense.word):
            return []
        if sense.signs[0][0] == "time" and not (self.listed or MAKING.isdisjoint(cues.far)) and self._compared["age"]:
            sense = SENSES["new" if sense.signs[0][1] > 0 else "old"]  # "was built after" among "is older than"
        only_ranked = not (self.listed or self.shows_order or amounts) and len(self._rankings()) == 1
        if sense is POSITION and only_ranked:
            return [Fit(1.0, self._rankings()[0], 1)]  # "in the middle" of those who are ranked by age
        if _tells_of_a_finish(sense, cues) and not (amounts or hint or self._names_an_amount(cues)) and self._standings:
            return [self._standings._replace(sign=dict(sense.signs)["rank"] * self._standings.sign)]
        fits = [fit for scale in self.listed.values() if (fit := self._fit(scale, sense, cues, amounts, hint))]
        fits += [] if amounts else self._sparse_fits(sense, cues, hint)
        if sense.word in ("good", "bad") and not (fits or amounts) and self._standings:  # "beat", by the clock
            return [self._standings._replace(sign=dict(sense.signs)["rank"] * self._standings.sign)]
        is_served = fits and (not self.shows_order or (sense.signs[0][0] == "rank" and self._standings))
        lacks_times = "time" in self._incomplete and sense.signs[0][0] == "time"
        if not (self.line.category in self.listed or is_served or lacks_times):
            in_line = self._fit(self.line, sense, cues, amounts, hint)
            if in_line and self._line_is_stray:
                return sorted((fit for fit in fits if not self._is_far_fetched(sense, fit.scale, cues)), key=_by_score)
            fits += [in_line._replace(score=in_line.score - 0.2)] if in_line else []
        if fits:
            return self._in_its_contest(sorted(fits, key=_by_score), cues)
        if (sign := self._along_line(sense, cues)) and all(self.reach(amount, self.line) for amount in amounts):
            return self._in_its_contest([Fit(1.0, self.line, sign)], cues)
        return [] if amounts else self._in_its_contest(self._implied_ranking(sense, cues), cues)

    def _in_its_contest(self, fits: list[Fit], cues: Cues) -> list[Fit]:
        """The same words place people in every contest, so there is no fit where nothing says which is meant."""
        setting = self.cast.setting
        contests = setting.contests.values()
        if not fits or fits[0].scale.category not in contests:
            return [fit for fit in fits if fit.scale.category not in contests] if contests else fits
        said = [cue.removeprefix(IN_CONTEST) for cue in cues.near if cue.startswith(IN_CONTEST)]
        meant = said or [name for name in contests if setting.by_name[name].cues <= cues.far]
        meant = [self.contest] if meant == [EVERY_CONTEST] else meant
        return [fits[0]._replace(scale=self.listed[name]) for name in contests if meant == [name]]

    def _names_an_amount(self, cues: Cues) -> bool:
        """As "the top fee" does, where there are fees as well as times."""
        amounts = (one for one in self.listed.values() if one.dimension not in (*NOT_AMOUNTS, "duration", "score"))
        return any(cues.near & (self._aptness.own_cues(one) | typical_cues(one)) for one in amounts)

    def _sparse_fits(self, sense: Sense, cues: Cues, hint: str | None) -> Iterator[Fit]:
        """Words of place or time speak of such a scale only where it is one of times."""
        own = sense.signs[0][0]
        for name, scale in ((name, one.scale) for name, one in self.sparse.items() if one.scale):
            is_apt = not scale.is_place and (own == scale.dimension or own not in NOT_AMOUNTS)
            if is_apt and (fit := self._fit(scale, sense, cues, (), hint)):
                yield fit._replace(scale=self._imply(name, scale.dimension))

    def _is_graded(self, adjective: str) -> bool:
        """Whether the puzzle measures by an adjective that is not known to go with any scale."""
        senses = (word.term.meaning for clue in self.cast.clues for word in clue.words if word.term)
        others = {one.word for one in senses if isinstance(one, Sense) and one.word not in SENSES} - {adjective}
        is_alone = len(self.cast.setting.listings) == 1 and self._compared.keys() <= {"*"}
        return not others and (is_alone or adjective in self.cast.setting.story_cues | self.cast.cues)

    def _fit(self, scale: Scale, sense: Sense, cues: Cues, amounts: Sequence[Quantity], hint: str | None) -> Fit | None:
        is_off_the_line = sense.word in ("left", "right") and self._has_line and not scale.is_place
        natural = None if is_off_the_line else self._aptness.by_sense(sense, scale, cues)
        if (words := self._side_scales.get(scale.category)) and tells_a_turn(sense, cues.near):
            natural = natural if hint == scale.category or amounts or not cues.far.isdisjoint(words) else None
        reaches = [self.reach(amount, scale) for amount in amounts] if natural else []
        if not natural or not all(reaches):
            return None
        score, sign = natural
        hint = scale.category if f"@of {scale.dimension}" in cues.near else hint
        if sense is POSITION and scale.dimension == "age" and scale.form is not Form.ORDINAL:
            sign = -1  # The first child is the oldest.
        if scale.dimension == "rank" and self._runs_against_ranks(sense, cues):
            sign = -sign
        if len(self.listed) > (scale.category in self.listed) or self.line.category not in self.listed:
            score += self._aptness.by_cues(scale, cues) + 8.0 * (hint == scale.category)
        if sense.signs[0][0] in PLACES and scale.category in self.cast.setting.contests.values():
            score += 6.0  # Whoever is third, where there are contests, is not so by age.
        is_measured = any(one.unit or one.noun in self._aptness.own_cues(scale) for one in amounts)
        if self._is_far_fetched(sense, scale, cues) and hint != scale.category and not is_measured:
            return Fit(min(score, 2.5) - 2.0 if scale.category in self._side_scales else score - 2.0, scale, sign)
        return Fit(score + sum(reach.score for reach in reaches[:1] if reach), scale, sign)

    def _runs_against_ranks(self, sense: Sense, cues: Cues) -> bool:
        """A long time, or a high score where the low one wins; and "earlier" in a countdown."""
        story = self.cast.setting.story_words
        if sense.signs[0][0] == "time":
            return "countdown" in story or any(key[:5] == "count" and way == "down" for key, way in pairwise(story))
        if sense.signs[0][0] == "*" and not cues.near.isdisjoint(_TIME_TAKEN):
            return True
        is_a_score = sense.signs[0][0] == "*" and not cues.near.isdisjoint(DIMENSION_WORDS["score"] | _BETTER_LOW)
        return is_a_score and bool(cues.near & _BETTER_LOW or bearings.low_score_wins(self.cast.setting))

    def _is_far_fetched(self, sense: Sense, scale: Scale, cues: Cues) -> bool:
        """Where the rows stand in a line, whoever is second or last is not so by age or price."""
        is_of_a_place = sense.signs[0][0] in NOT_AMOUNTS or tells_a_place(sense, cues.near)
        words = self._side_scales.get(scale.category)
        if self._has_line and is_of_a_place and words is not None and cues.near.isdisjoint(words):
            return True
        if not (self._has_line and sense.signs[0][0] in NOT_AMOUNTS and scale.dimension not in NOT_AMOUNTS):
            return False
        is_in_turn = sense.signs[0][0] == "time" or "@ordinal" in cues.near
        is_usual = scale.dimension == "duration" if is_in_turn else sense.word in ("good", "bad")
        is_usual = is_usual or not cues.near.isdisjoint(SAID_OF.get(scale.dimension, ()))
        is_named = cues.near & self._aptness.own_cues(scale) or (
            sense is not POSITION and cues.near & typical_cues(scale)
        )
        return not (is_named or (is_usual and self.is_unasked(self.line)))

    def _along_line(self, sense: Sense, cues: Cues) -> int | None:
        """The way that words which speak of no places, and of nothing that is listed, point along the line."""
        setting, (dimension, sign) = self.cast.setting, sense.signs[0]
        if dimension == "*" and self.line.dimension == "rank" and cues.near & DIMENSION_WORDS["score"]:
            return sign if self._runs_against_ranks(sense, cues) else -sign
        if dimension in self._incomplete or not (self._has_line or (dimension == "age" and self._is_by_birth)):
            return None
        if sense.word in ("good", "bad") and bearings.is_sideways(setting):
            return None
        if dimension == "rank" or (dimension == "*" and "number" in cues.far):
            return sign
        if sense.word == "long" and not cues.far.isdisjoint(_LASTING if self.line.dimension == "line" else ["take"]):
            return sign
        if sense.word in NEARNESS:
            end = bearings.landmark_end(setting, cues.near - self.cast.row_nouns, self.line.dimension)
            return end and end * NEARNESS[sense.word]
        first = bearings.ranked_by(setting, self._cues)
        return -sign * first.signs[0][1] if first and first.signs[0][0] == dimension else None

    def _rankings(self) -> list[Scale]:
        return [scale for scale in self.implied.values() if scale is not self.line]

    def _implied_ranking(self, sense: Sense, cues: Cues) -> list[Fit]:
        """Nobody's age is given, and the clues still say who is older."""
        dimension, sign = sense.signs[0]
        if dimension == "*":
            dimension = next(
                (
                    name
                    for name, words in DIMENSION_WORDS.items()
                    if words & cues.near and name not in NOT_AMOUNTS | {"score"}
                ),
                "*",
            )
        compared = list(self._compared.keys() - NOT_AMOUNTS - {"*", "score"})
        named = [one.dimension for one in self._rankings()] or compared
        if dimension == "*" and len(named) == 1:
            dimension = named[0]  # "has more" among "is richer"
        is_ranked = dimension == "*" and self.line.dimension == "rank"
        alone = len(self.cast.setting.listings) == 1 + (is_ranked and self.line.category in self.listed)
        announced = DIMENSION_WORDS.get(dimension, frozenset()) & self.cast.setting.story_cues
        recurs = dimension != "*" and self._compared[dimension] > 1
        recurs = recurs or (is_ranked and not self.listed and self._compared["*"] + self._compared["rank"] > 1)
        if dimension in self._incomplete or (self._incomplete and dimension == "*"):
            return []
        if not (announced or recurs or (alone and (is_ranked or not self._has_line))):
            return []
        if is_ranked and (alone or self.line.category in self.implied):
            return [Fit(1.0, self.line, sign if self._runs_against_ranks(sense, cues) else -sign)]
        first_named = self.cast.setting.ranked_from
        from_least = first_named in SENSES and SENSES[first_named].signs[0] == (dimension, -1)
        descending = not (from_least or (sense.word in NEARNESS and first_named != "far"))
        scale = self._imply(f"{'amount' if dimension == '*' else dimension} rank", dimension, descending)
        return [Fit(1.0, scale, -sign if descending else sign)]

    def _is_a_turn(self, unit: str) -> bool:
        """Whether the rows come one to a day or year, and no list measures that."""
        story = self.cast.setting.story_words
        is_each = unit in _PERIODS and any(key in _EACH and after == unit for key, after in pairwise(story))
        is_measured = any(one.dimension in ("time", "duration", "age") for one in self.listed.values())
        return not is_measured if is_each else unit in self.cast.row_nouns and self.line.category in self.implied

    def reach(self, amount: Quantity, scale: Scale) -> Reach | None:
        """None where the amount cannot be a distance on this scale."""
        own = self._aptness.own_cues(scale)
        counts_own = amount.noun in own or (scale is self.line and bool(amount.unit) and self._is_a_turn(amount.noun))
        if scale.is_place and (not amount.unit or counts_own):
            by_number = scale.dimension != "line" and scale.numbers is not None and counts_own
            return Reach(
                amount.total,
                not by_number,
                4.0 if counts_own else 3.0 * (amount.noun in STEP_NOUNS | self.cast.row_nouns),
            )
        if amount.unit and scale.category in self.implied:
            return None
        return reach_on(scale, amount, own, amount.noun in self.cast.frames.get(scale.category, ()))

    def number(self, amount: Quantity, scale: Scale) -> Fraction | None:
        """The amount in the unit of the scale's list."""
        is_measured = not (amount.unit and scale.category in self.implied)
        return in_unit_of(scale, amount, self._aptness.own_cues(scale)) if is_measured else None
