"""Make up puzzles in the manner of the magazines: full names to be matched, and several facts to a clue.

The story names a value here and there, and some people and places that are none. As in `terse`, whose kinds of value
these share, the clues need not agree with each other.
"""

from collections.abc import Iterator
from random import Random
from typing import Any

from cluework.nlp.english.lexicon import data_rows, first_name_gender, name_leaning
from scripts.fit.terse import NUMBERS, Category, Writer, record

Named = tuple[Category, str]
_NAMES = [row.split("\t")[0] for row in data_rows("leanings")]
# Each pool has some names that would do as well in the other.
_GIVEN = [name for name in _NAMES if name_leaning(name) != -2]
_FIRST_NAMES = {sex: [name.capitalize() for name in _GIVEN if first_name_gender(name) in (sex, "x")] for sex in "mf"}
_SURNAMES = [name.capitalize() for name in _NAMES if name_leaning(name) == -2]
_SURNAMES += [name.capitalize() for name in _NAMES if name_leaning(name) in (-1, 0)][::6]
_VENUES = ("the {} Community Centre", "{} High School", "the annual {} Fair", "{}'s Diner", "{} Park", "{} and Sons")
_OPENINGS = (
    "{count} {rows} meet at {venue} every Saturday.",
    "{one} and {others} other {rows} are spending the weekend at {venue}.",
    "It is a busy morning at {venue}, and {host} has {count} {rows} to look after.",
    "{host} is writing a piece for the local paper about {count} {rows} from {venue}.",
    "With Christmas coming, {venue} is holding a party for {count} {rows}, including {one}.",
    "A few {rows} are chatting at {venue}.",
)
_TASKS = (
    "From the clues, can you determine each {row}'s {headings}?",
    "Match each {headings}.",
    "Help {host} work out the {headings} of each.",
    "Discover the {headings} for every {row}.",
)


class MagazineWriter(Writer):
    def __init__(self, random: Random) -> None:
        super().__init__(random)
        others = [one for one in self.categories if one.heading not in ("name", "surname", "wife")][:2]
        for one in others:
            one.named = one.values[random.random() < 0.4 :]
        women, men = (random.sample(_FIRST_NAMES[gender], self.size) for gender in "fm")
        mixed = list(dict.fromkeys(random.sample(women + men, self.size + 2)))[: self.size]
        surnames = [name for name in random.sample(_SURNAMES, 2 * self.size) if name not in women + men][: self.size]
        titled = random.sample(["@ Mr. {}", "@ Ms. {}", "@ {}", "@ {}", "= last name", "+ surnamed {}"], 3)
        people = [("name", ["@ {}"], mixed), ("surname", titled, surnames)]
        if random.random() < 0.3 and set(women).isdisjoint(men):
            husband = ("husband", ["@ {}", "@ {}", "be married to {}", "= husband"], men)
            people = [("name", ["@ {}"], women), husband, ("surname", ["@ Mrs. {}", "@ Mr. {}"], surnames)]
        people = people[: random.choice([1, 2, 2, 3, 3])]
        self.categories = [Category(heading, frames, values, values) for heading, frames, values in people] + others

    def _person(self, first: Named, waiting: list[Named]) -> str:
        """By both names, now and then."""
        surname = next((one for one in waiting if one[0].heading == "surname"), None)
        if first[0].heading == "name" and surname and self._random.random() < 0.3:
            waiting.remove(surname)
            return f"<name:{first[1]}> <surname:{surname[1]}>"
        return self._someone(*first)

    def _fact(self, subject: str, about: Category, waiting: list[Named], denials: float = 0.5) -> str:
        """Of another category than the subject's. `denials` is the chance that it is denied."""
        others = [one for one in waiting if one[0] is not about]
        other = self._random.choice([one for one in self.categories if one is not about] or [about])
        said = others[-1] if others else (other, self._random.choice(other.named))
        if others:
            waiting.remove(said)
        return self._said_of(subject, *said, denied=self._random.random() < denials).strip()

    def _clue(self, waiting: list[Named]) -> str:
        random, chance = self._random, self._random.random()
        if chance < 0.2 or len(waiting) < 2:
            return super()._clue(waiting)
        first, second = waiting.pop(), waiting[-1]
        subject = self._person(first, waiting)
        if chance < 0.3:
            return self._fact(subject, first[0], waiting)
        if chance < 0.5:
            aside = random.choice([", who {},", " (who {})"]).format(self._fact("", first[0], waiting))
            return self._fact(subject + aside, first[0], waiting)
        if chance < 0.6:
            return f"{self._fact(subject, first[0], waiting)}, but {self._fact('', first[0], waiting)}"
        other = self._someone(*second)
        if chance < 0.66:
            return f"{subject} is {random.choice(['two years older', 'three places higher', 'taller'])} than {other}"
        if second in waiting:
            waiting.remove(second)
        if chance < 0.78:
            return self._fact(f"neither {subject} nor {other}", first[0], waiting, denials=0)
        joint = random.choice([", and", " and", ";", ", while"])
        return f"{self._fact(subject, first[0], waiting)}{joint} {self._fact(other, second[0], waiting)}"

    def _frame_story(self, host: str) -> tuple[list[str], list[str]]:
        random, row = self._random, self._rows[0]
        headings = {one.heading: one.heading for one in self.categories}
        if headings.pop("surname", None):
            headings["name"] = random.choice(["full name", "first and last name", "first name, last name"])
        for one in (one for one in self.categories if one.heading in headings and one.values[0] not in one.named):
            headings[one.heading] += f" (one is <{one.heading}:{one.values[0]}>)" * (random.random() < 0.7)
        *most, last = headings.values()
        fields = {"row": row, "rows": self._plural, "host": host, "headings": f"{', '.join(most)} and {last}"}
        fields |= {"count": NUMBERS[self.size - 2], "others": NUMBERS[self.size - 3]}
        fields["venue"] = random.choice(_VENUES).format(random.choice(_SURNAMES))
        fields["one"] = f"<name:{self.categories[0].values[0]}>"
        story = [random.choice(_OPENINGS).format(**fields)]
        story += [f"Each has a different {self.categories[-1].heading}."] * (random.random() < 0.5)
        return [*story, random.choice(_TASKS).format(**fields)], []


def magazine_puzzles(count: int) -> Iterator[dict[str, Any]]:
    """Records like those of data/, the same each time."""
    return (record(MagazineWriter(Random(f"magazine {seed}"))) for seed in range(count))
