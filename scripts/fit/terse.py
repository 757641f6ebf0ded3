"""Make up terse puzzles, in which one frame goes with each category and little or nothing is listed.

Their clues need not agree with each other, since only the setting is fitted on them. A line of data/terse/kinds.txt has
a heading, its frames, and its values or the range of its lowest number. A frame is a verb phrase, or after "@" a noun
phrase, after "+" a phrase that follows a noun, and after "=" the noun of "whose hobby is".
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

_KINDS = [
    line.split(" | ") for line in (Path(__file__).parent / "data/terse/kinds.txt").read_text("utf-8").splitlines()
]
_WORDS = sorted({value for _, _, values in _KINDS for value in values.split(", ") if value[0].isalpha() and value[2:]})
_ROWS = "person man woman girl student guest tenant colleague camper customer contestant shopper pensioner angler"
_ROWS += " volunteer commuter delegate stallholder recruit exhibitor gamer cadet sponsor patient beekeeper lodger"
_PLACES = "house seat position desk cabin stall tent spot booth bungalow"
NUMBERS = ("two", "three", "four", "five", "six")
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
_IRREGULAR = {"be": "is", "have": "has"}
_PLACINGS = (
    "is next to", "sits beside", "is directly left of", "is somewhere to the right of", "is not next to", "is not",
    "lives next door to", "is immediately before", "comes after", "is just to the left of", "stands behind",
)  # fmt: skip
_TAILS = ("for the raffle", "as a treat", "to raise funds", "at the fair", "after lunch", "on holiday", "with pride")
_HANDING = ("gave the {} to {}", "sent {1} a {0}", "got the {} from {}", "showed {1} the {0}", "bought a {} for {}")
_STORIES = (
    "There are {count} {places} in a row.",
    "{count} {rows} are standing in a line.",
    "{count} {rows} sit side by side. Each has a different {headings}.",
    "{count} {places} stand in a row, each with one {row}, one {heading} and one sort of {other}.",
    "There are {count} {rows}. Every {row} has their own {headings}.",
    "No two of the {count} {rows} share a {headings}.",
    "{host} is drawing up a list of {count} {rows}, and has mixed up the notes.",
    "Last week {host} interviewed {count} {rows}, one after another.",
    "{host} looks after {count} {rows}, and knows the {heading} of each.",
)
_TASKS = (
    "Work out the {headings} of each {row}.",
    "Find {headings} for all the {rows}.",
    "Which {heading} goes with which {other}?",
)
_MENTION = re.compile("<(.*?):(.*?)>")


def _coined(random: Random) -> str:
    """A brand or a title: it may look like anything."""
    sounds = [random.choice("bdfgklmnprstvz") + random.choice("aeiou") + random.choice(["", *"lnrx"]) for _ in range(3)]
    word, other = (random.choice(_WORDS).split()[-1].capitalize() for _ in range(2))
    made_up, letters = "".join(sounds[:2]).capitalize(), "".join(sound[0] for sound in sounds).upper()
    joined = word + random.choice(["", "+", " ", " ", " ", " and "]) + other
    return random.choice([made_up, made_up, made_up.lower(), letters, word, word, joined, f"{made_up} {word.lower()}"])


@dataclass
class Category:
    heading: str
    frames: list[str]
    values: list[str]
    named: list[str]


def _category(random: Random, kind: list[str], size: int, unnamed: int, capitals: bool) -> Category:
    heading, all_frames, pool = kind
    frames = random.sample(all_frames.split("; "), random.choice([1, 1, 2]) if ";" in all_frames else 1)
    if frames[0][0].isalpha() and random.random() < 0.15:
        frames.append(f"{frames[0]} {random.choice(_TAILS)}")
    if pool[0].isdecimal():
        low, step = (
            random.randint(*map(int, pool.split())),
            random.choice([1, 1, 2, 5][: 2 if heading == "time" else 4]),
        )
        values, frames = [str(low + step * at) for at in range(size)], frames[:1]
    else:
        values = random.sample(pool.split(", "), size)
        is_framed = (
            all(frame[0] != "@" or not frame.endswith(("{}", "ROW")) for frame in frames) and "be {}" not in frames
        )
        coining = random.choice([0, 0, 0, 0.3, 1]) * (is_framed and heading not in ("surname", "day", "month", "wife"))
        values = [_coined(random) if random.random() < coining else value for value in values]
        values = [value[0].upper() + value[1:] if capitals else value for value in values]
    return Category(heading, frames, values, random.sample(values, max(2, size - unnamed)))


def _inflected(phrase: str, participle: bool = False) -> str:
    verb, rest = phrase.split(" ", 1)
    if participle:
        return rest if verb == "be" else f"{verb.removesuffix('e')}ing {rest}"
    ending = "es" if verb.endswith(("ch", "sh", "ss")) else "s"
    return f"{_IRREGULAR.get(verb) or re.sub('(?<![aeiou])y$', 'ie', verb) + ending} {rest}"


class Writer:
    """Writes one puzzle, with each mention as <heading:value>."""

    def __init__(self, random: Random) -> None:
        self._random, self.size = random, random.choice([3, 4, 4, 5, 5, 5, 6])
        self._rows = random.sample(_ROWS.split(), random.choice([1, 1, 2]))
        self._plural = f"{self._rows[0]}s".replace("mans", "men").replace("persons", "people")
        self._host = ""  # someone of the story who is in no row
        self._place = random.choice(_PLACES.split())
        kinds = {
            kind[0]: kind for kind in _KINDS[: random.random() < 0.7] + random.sample(_KINDS, random.randint(2, 4))
        }
        most_unnamed, capitals = random.choice([0, 1, 1, 2, 3]), random.random() < 0.25
        whole = random.choice([*kinds, ""])
        self.categories = [
            _category(random, kind, self.size, random.randint(0, most_unnamed) * (heading != whole), capitals)
            for heading, kind in kinds.items()
        ]

    def _phrase(self, category: Category, value: str) -> tuple[str, str]:
        """The sign of one of its frames, and the words."""
        frame = self._random.choice(category.frames).replace("ROW", self._rows[0])
        mention = f"<{category.heading}:{value}>"
        if frame[0] == "=":
            return "=", f"{frame[2:]} is {mention}"
        return (frame[0], frame[2:].format(mention)) if frame[0] in "@+" else ("", frame.format(mention))

    def _someone(self, category: Category, value: str) -> str:
        (sign, words), row = self._phrase(category, value), self._random.choice([*self._rows * 3, "one"])
        if sign:
            return {"@": words, "+": f"the {row} {words}", "=": f"the {row} whose {words}"}[sign]
        relative = f"the {row} {self._random.choice(['who', 'who', 'that'])} {_inflected(words)}"
        return self._random.choice(
            [*[relative] * 4, f"the {row} {_inflected(words, True)}", f"whoever {_inflected(words)}"]
        )

    def _said_of(self, subject: str, category: Category, value: str, denied: bool = False) -> str:
        sign, words = self._phrase(category, value)
        if sign == "=" and subject.endswith(">") and " " not in subject:
            return f"{subject}'s {words}"
        if sign:
            return f"{subject} is {'not ' * denied}{self._someone(category, value)}"
        return f"{subject} does not {words}" if denied and words[:3] != "be " else f"{subject} {_inflected(words)}"

    def _clue(self, waiting: list[tuple[Category, str]]) -> str:
        random, first = self._random, waiting.pop()
        subject, chance = self._someone(*first), random.random()
        if chance < 0.2:
            nth, row = random.choice(_ORDINALS[: self.size]), self._rows[0]
            spot = random.choice(
                [f"in the {nth} {self._place}"] * 3 + ["at one end", "in the middle", "on the far left"]
            )
            age = (
                f"the {random.choice(['youngest', 'oldest'])} {row}"
                if first[0].heading == "age"
                else f"the {nth} {row}"
            )
            return random.choice([*[f"{subject} is {spot}"] * 3, f"{spot} is {subject}", self._said_of(age, *first)])
        second = waiting.pop() if waiting and chance >= 0.25 else first
        if self._host and first[0].heading in ("present", "loss") and second[0] is not first[0]:
            thing = f"<{first[0].heading}:{first[1]}>"
            return f"{self._host} {random.choice(_HANDING).format(thing, self._someone(*second))}"
        if chance < 0.25:
            return f"{random.choice(['somebody', 'one ' + self._rows[0]])} {self._said_of('', *first).strip()}"
        if chance < 0.3 and waiting and second[0] is not first[0] is not waiting[-1][0]:
            return f"{self._said_of(subject, *second)} and {self._said_of('', *waiting.pop()).strip()}"
        if chance < 0.6 and second[0] is not first[0]:
            return self._said_of(subject, *second, denied=random.random() < 0.2)
        if chance > 0.92 and waiting:
            return f"{subject} is somewhere between {self._someone(*second)} and {self._someone(*waiting.pop())}"
        return f"{subject} {random.choice(_PLACINGS)} {self._someone(*second)}"

    def _frame_story(self, host: str) -> tuple[list[str], list[str]]:
        """The sentences before the clues, and those after them."""
        random, row = self._random, self._rows[0]
        *others, last = (one.heading for one in random.sample(self.categories, len(self.categories)))
        count = random.choice([NUMBERS[self.size - 2]] * 3 + [str(self.size)])
        fields = {"count": count, "row": row, "rows": self._plural, "places": f"{self._place}s", "host": host}
        fields |= {"heading": last, "headings": f"{', '.join(others)} and {last}", "other": [*others, last][0]}
        story = [random.choice(_STORIES).format(**fields)] * (random.random() < 0.75)
        for one in self.categories[: random.choice([0, 0, 0, 0, 1, 2]) * bool(story)]:
            *most, final = (f"<{one.heading}:{value}>" for value in one.values)
            story.append(f"The choices of {one.heading} are {', '.join(most)} and {final}.")
        return story, [random.choice(_TASKS).format(**fields)] * (random.random() < 0.3)

    def text(self) -> str:
        random, host = (
            self._random,
            self._random.choice(["Inspector Vane", "Miss Tibbs", "Harriet", "Gordon", "Uncle Ned"]),
        )
        story, closing = self._frame_story(host)
        self._host = host * any(host in one for one in story)
        named = [(one, value) for one in self.categories for value in one.named]
        random.shuffle(named)
        for _ in range(random.choice([0, 1, 1, 2])):
            closing.append(self._said_of("who", *named.pop()) + "?")
        waiting = named + random.choices(named, k=len(named) // 2)
        random.shuffle(waiting)
        marker, stop, clues = (
            random.choice(["{}. ", "{}. ", "{}) ", "- ", ""]),
            random.choice([*"....", ""]),
            list[str](),
        )
        while waiting:
            is_recalled = bool(self._host) and random.random() < 0.15
            clue = f"{host} {random.choice(['noticed', 'wrote'])} that " * is_recalled + self._clue(waiting)
            clues.append(marker.format(len(clues) + 1) + clue[0].upper() + clue[1:] + stop)
        opening, ending = (" ".join(one[0].upper() + one[1:] for one in some) for some in (story, closing))
        return re.sub(r"\ba (?=<[^:]*:[aeioAEIO])", "an ", "\n".join([opening, *clues, ending]).strip())


def record(writer: Writer) -> dict[str, Any]:
    """Like those of data/."""
    text, mentions = "", []
    *pieces, rest = _MENTION.split(writer.text())
    for before, heading, value in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
        text += before + value
        mentions.append([len(text) - len(value), len(text), heading, value])
    categories = {one.heading: one.values for one in writer.categories}
    return {"text": text + rest, "categories": categories, "ordered": [], "mentions": mentions}


def terse_puzzles(count: int) -> Iterator[dict[str, Any]]:
    """The same each time."""
    return (record(Writer(Random(seed))) for seed in range(count))
