"""The people and things that a puzzle is about, and the words that name them."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from cluework.nlp.english.lexicon import entry
from cluework.nlp.speech.cast.mentions import Form
from cluework.nlp.speech.dialogue.quotations import Joined, Stretch
from cluework.nlp.text.tokens import Word, spell

NAMED = "name0"  # no word of a text has both letters and digits


@dataclass(eq=False)
class Member:
    label: str
    key: str
    form: Form
    thing: bool = False
    noun: str = ""
    first: Stretch | None = None  # where it is first named


@dataclass(slots=True)
class Named(Joined):
    """All the words of one mention, as one."""

    member: Member | None = None


@dataclass
class Cast:
    members: list[Member] = field(default_factory=list)
    nouns: dict[str, bool] = field(default_factory=dict)  # what they are called together, and whether they are things

    def of_sort(self, thing: bool) -> list[Member]:
        return [member for member in self.members if member.thing == thing]


def member_of(word: Word) -> Member | None:
    return word.member if isinstance(word, Named) else None


def members_in(words: Sequence[Word]) -> list[Member]:
    return [member for word in words if (member := member_of(word))]


def named(words: Sequence[Word], member: Member) -> Named:
    first = words[0]
    where = first.start, words[-1].end, first.spaced, first.breaks, first.column
    return Named(spell(words), NAMED, *where, False, entry(NAMED), member=member, parts=words)
