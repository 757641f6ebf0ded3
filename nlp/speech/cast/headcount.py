"""Check the cast against the story's count and the caller's list, and add those whom the text does not name."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from cluework.nlp.english import saying
from cluework.nlp.english.closed_class import FUNCTION_WORDS, ORDINALS
from cluework.nlp.speech.cast.mentions import Form
from cluework.nlp.speech.cast.model import Cast, Member, member_of, named
from cluework.nlp.speech.dialogue.quotations import CLOSE, OPEN, Stretch, quoted, stand_in
from cluework.nlp.speech.roles.search import Roles
from cluework.nlp.speech.speaking import says
from cluework.nlp.text.tokens import Word, key_at
from cluework.nlp.text.words import has_a, is_a, is_plural, number_of, singular
from cluework.solver.grid import Grid, InvalidOption

_ORDINAL_NAMES = {number: name for name, number in ORDINALS.items()}
Given = Mapping[str, Sequence[str]]


def _counts(stretches: Sequence[Stretch], roles: Roles) -> Iterator[tuple[Stretch, int, Word]]:
    """Each "three boxes" or "six of the usual suspects" before anybody speaks."""
    for stretch in stretches:
        words = stretch.words
        for at, (word, inside) in enumerate(zip(words, quoted(words), strict=True)):
            if inside or (member_of(word) and (says(words, at + 1) or (not at and key_at(words, 1) == ":"))):
                break
            bounded = key_at(words, at - 1) in ("least", "most", "exactly", "other", "than", "precisely")
            number = number_of(word) or 0
            if number > 1 and not bounded and (noun := _counted_noun(words, at, roles)):
                yield stretch, number, noun


def _counted_noun(words: Sequence[Word], number: int, roles: Roles) -> Word | None:
    """Not in "two kinds", "two knaves" or "two people are lying": those do not count them all."""
    for at, noun in enumerate(words[number + 1 : number + 5], number + 1):
        if is_plural(noun) or noun.key in ("people", "folk"):
            judged = any(word.key in saying.TRUTH_WORDS or roles.named_by(word) for word in words[at : at + 5])
            some = is_a(noun, saying.KINDS | saying.CULPRITS | saying.LIARS) or roles.named_by(noun) is not None
            some |= key_at(words, at + 2) == "each"
            return None if some or (judged and key_at(words, at + 1) not in (":", ",", "of", "from", "on")) else noun
        if not noun.wordlike or noun.key in FUNCTION_WORDS - {"of", "the", "its", "their"}:
            break
    return None


def _series(members: Sequence[Member], size: int) -> list[str] | None:
    """The tags of all, where those of some show a series: 1 to n, A to D, or left to right."""
    keys = {member.key for member in members}
    for series in (
        [str(number + 1) for number in range(size)],
        [chr(ord("a") + number) for number in range(min(size, 26))],
        {2: ["left", "right"], 3: ["left", "middle", "right"]}.get(size, []),
    ):
        if keys <= set(series) and len(series) == size:
            return series
    return None


def _newcomer(tag: str, model: Member, stretch: Stretch) -> Member:
    if tag.isdecimal() and not model.label[-1].isdecimal() and int(tag) in _ORDINAL_NAMES:
        label = f"{_ORDINAL_NAMES[int(tag)]} {model.noun}".strip()
    elif len(tag) == 1 or tag.isdecimal():
        label = f"{model.label.rpartition(' ')[0]} {tag.upper()}".strip()
    else:
        label = f"{tag} {model.noun}".strip()
    return Member(label, tag, model.form, model.thing, model.noun, stretch)


def complete(cast: Cast, stretches: Sequence[Stretch], roles: Roles, most: int) -> tuple[Stretch, Word] | None:
    """Returns the count that the cast cannot be made to fit, if there is one."""
    counts = list(_counts(stretches, roles))
    for thing in (False, True):
        members = cast.of_sort(thing)
        fitting = [count for count in counts if members and _counts_sort(count[2], thing, cast)]
        exact = [count for count in counts if count[1] == len(members) and is_a(count[2], saying.CONTAINERS) == thing]
        for _, _, noun in exact:
            if not is_a(noun, saying.SAYINGS):
                cast.nouns.setdefault(singular(noun), thing)
        sizes = [size for _, size, _ in fitting]
        fits_some = any(size == sum(one.noun == singular(noun) for one in members) for _, size, noun in fitting)
        if not sizes or len(members) in (*sizes, sum(sizes)) or fits_some:
            continue
        stretch, size, noun = max(fitting, key=lambda count: count[1])
        tags = None if size > most else _series(members, size)
        if tags is None or size < len(members):
            return stretch, noun
        known = {member.key: member for member in members}
        cast.members = cast.of_sort(not thing) + [known.get(tag) or _newcomer(tag, members[0], stretch) for tag in tags]
        cast.nouns.setdefault(singular(noun), thing)
    return None


def _counts_sort(noun: Word, thing: bool, cast: Cast) -> bool:
    if singular(noun) in cast.nouns:
        return cast.nouns[singular(noun)] == thing
    return is_a(noun, saying.CONTAINERS) if thing else is_a(noun, saying.PEOPLE) or "person" in noun.entry.classes


def add_companion(cast: Cast, stretches: Sequence[Stretch]) -> None:
    """The "my wife" of somebody who is otherwise alone."""
    mine = (
        b for stretch in stretches for a, b in pairwise(stretch.words) if a.key == "my" and b.key in saying.COMPANIONS
    )
    if len(cast.members) != 1 or (noun := next(mine, None)) is None:
        return
    cast.members.append(companion := Member(noun.text, noun.key, Form.TITLE))
    for stretch in stretches:
        words = stretch.words
        for at in reversed(range(len(words) - 1)):
            if words[at].key in ("my", "his", "her", "the") and words[at + 1].key == noun.key:
                words[at : at + 2] = [named(words[at : at + 2], companion)]


def name_strangers(cast: Cast, stretches: Sequence[Stretch]) -> None:
    """Where nobody has a name: "one says ..., the other says ...", or answers that are only listed."""
    people = cast.of_sort(False)
    if cast.of_sort(True) or any(member.form is not Form.TAGGED for member in people):
        return
    by_key = {member.key: member for member in people}
    listed_only, count = not people, 0

    def stranger(stretch: Stretch, noun: str) -> Member:
        key = str(count)
        if key not in by_key:
            by_key[key] = Member(f"{noun} {key}", key, Form.TAGGED, False, noun, stretch)
            cast.members.append(by_key[key])
        return by_key[key]

    for stretch in stretches:
        words = stretch.words
        speaks = next((at for at in range(1, min(5, len(words))) if says(words, at)), 0)
        subject = [word.key for word in words[:speaks] if word.key != "the" and not is_a(word, saying.PEOPLE)]
        if speaks and (member := member_of(words[0])) and member.key.isdecimal():
            count = int(member.key)
        elif subject in (["one"], ["one", "of", "them"], ["other"], ["other", "one"], ["another"], ["last"], ["next"]):
            count, listed_only = count + 1, False
            stretch.words = [named(words[:speaks], stranger(stretch, "person")), *words[speaks:]]
    told = [word for stretch in stretches for word in stretch.words] if listed_only else []
    of_people = has_a(told, saying.PEOPLE | saying.LIARS | {"knave"})
    noun = "statement" if has_a(told, saying.SAYINGS) and not of_people else "person"
    for stretch in stretches if listed_only else ():
        words = stretch.words
        if words[0].key == OPEN and words[-1].key == CLOSE:
            count += 1
            member = stranger(stretch, noun)
            stretch.words = [named([stand_in("", words[0])], member), stand_in(":", words[0]), *words]


def given_names(categories: Given | None) -> Sequence[str]:
    return next(iter(categories.values())) if categories else ()


def add_given(cast: Cast, names: Sequence[str]) -> None:
    """Those whom the text never names join the cast, as of the same sort as the rest."""
    known = {member.label.lower() for member in cast.members} | {member.key for member in cast.members}
    thing = not cast.of_sort(False)
    missing = {name.lower(): name for name in names if name.lower() not in known}
    cast.members += (Member(name, key, Form.NAME, thing) for key, name in missing.items())


def check_given(categories: Given, cast: Cast, grid: Grid) -> None:
    (first, names), *others = categories.items()
    listed = {name.lower() for name in names}
    for member in cast.members:
        if listed.isdisjoint((member.label.lower(), member.key)):
            raise InvalidOption(
                f'categories: the first one, "{first}", must list everybody, and lacks "{member.label}".'
            )
    traits = [{name.lower() for name in category.names} for category in grid.categories if category.shared]
    for name, values in others:
        if not any({value.lower() for value in values} <= trait for trait in traits):
            raise InvalidOption(f'categories: the text has no trait with the values of "{name}". Leave it out.')
