"""Whom names and pronouns stand for: "I", "us", "he", "the others", "this box", "that"."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from nlp.liars import terms
from nlp.liars.cast import member_of
from nlp.liars.meanings import Group, Party, Property, opposite
from nlp.liars.scene import Scene
from nlp.liars.terms import is_a, key_at
from nlp.words import Word

SELF = "self0"  # stands for the subject that "claims to be ..." leaves behind
Found: TypeAlias = tuple[str, int, Hashable]  # a terminal's symbol, its length in words, and its meaning


@dataclass(frozen=True)
class Setting:
    """Who utters a sentence, and what came before it. With no speaker it is the narrator's."""

    speaker: Party | None = None
    reported: bool = False
    previous: Party | None = None  # who spoke last
    topic: tuple[Party, ...] = ()  # those named last before this sentence
    sort: Property | None = None  # the narrator's last subject, which "the others" are not: "the thief"
    addressed: bool = False  # a question put to the speaker, who is "you"
    loosely: bool = False  # "two of us" is at least two
    before: Sequence[Word] = ()  # the statement before this one


def _third_person(words: Sequence[Word], at: int, last: Sequence[Party], setting: Setting) -> Party | None:
    """Who "he" is, where only one can be meant."""
    reports = at > 1 and any(is_a(word, terms.SAY) for word in words[max(1, at - 3) : at])
    if setting.reported and setting.speaker and not reports:
        return (
            setting.speaker
            if not last
            or (key_at(words, at - 1) == "and" and at < 3)
            or key_at(words, at + 1) in ("are", "both", "himself", "herself")
            else None
        )
    if last:
        return last[0] if len(last) == 1 else None
    if setting.topic:
        return setting.topic[0] if len(setting.topic) == 1 else None
    return setting.previous


def references(
    scene: Scene, words: Sequence[Word], setting: Setting, sorts: Sequence[tuple[int, Property]]
) -> Iterator[tuple[int, Found]]:
    """`sorts` has the properties that the words name, and where."""
    speaker = setting.speaker
    peers = scene.sort(speaker.thing) if speaker else scene.everyone
    me = Group((speaker,)) if speaker else None
    last: list[Party] = []  # the latest list of names
    seen: list[Party] = []
    for at, word in enumerate(words):
        key, after = word.key, words[at + 1] if at + 1 < len(words) else None
        party, all_of_you = (
            None,
            key == "you"
            and (key_at(words, at - 1) in ("among", "of") or key_at(words, at + 1) in ("both", "all", "two", "three")),
        )
        if member := member_of(word):
            party = scene.parties[member]
            if not party.sayings:
                yield at, ("Silent", 1, Group((party,)))
        elif key in ("i", "me", "myself") or (key in ("you", "yourself") and setting.addressed and not all_of_you):
            party = speaker
        elif key in ("he", "she", "him", "her", "himself", "herself"):
            party = _third_person(words, at, last, setting)
        elif key == "you" and not all_of_you and speaker and len(peers.members) == 2:
            yield at, ("One", 1, Group(tuple(other for other in peers.members if other is not speaker)))
        elif key == "you" and speaker and not at and not all_of_you:
            party = setting.topic[0] if len(setting.topic) == 1 else setting.previous
        elif (
            key == "it"
            and speaker
            and speaker.thing
            and len(last) == 1
            and not (after and after.key in ("is", "'s") and key_at(words, at + 2) in ("in", "not", "behind"))
        ):
            party = last[0]
        if party:
            yield at, ("One", 1, Group((party,)))
            listing = key_at(words, at - 1) in (",", "and", "or", "nor") and (
                member_of(words[at - 2]) or key_at(words, at - 2) in (",", "i", "he", "she")
            )
            last = [*last, party] if listing and party not in last else [party]
            seen.append(party)
        if key == SELF and me:
            yield from ((at, ("Self", 1, me)), (at, ("self", 1, True)))
        elif key == "my" and me:
            yield at, ("Whose", 1, me)
            others = Group(tuple(other for other in peers.members if other is not speaker))
            if after and is_a(after, terms.COMPANIONS) and (len(others.members) == 1) != terms.is_plural(after):
                yield at, ("One" if len(others.members) == 1 else "Many", 2, others)
        elif key in ("his", "her", "its") and (owner := _third_person(words, at, last, setting)):
            yield at, ("Whose", 1, Group((owner,)))
        elif (key in ("we", "us") and speaker) or (all_of_you and setting.addressed):
            yield at, ("Many", 1, Group(tuple(last)) if len(last) > 1 and speaker in last else peers)
        elif key in ("they", "them", "these", "those", "whom", "which"):
            others = Group(tuple(other for other in peers.members if other is not speaker), vague=True)
            yield (
                at,
                (
                    "Many",
                    1,
                    Group(tuple(last))
                    if len(last) > 1
                    else Group(setting.topic)
                    if speaker and setting.topic[1:]
                    else peers
                    if setting.reported or not speaker
                    else others,
                ),
            )
        elif key in ("other", "others", "rest", "else", "remaining"):
            if group := _others(peers, seen, setting, [sort for place, sort in sorts if place < at]):
                yield at, ("Other", 1, group)
        elif key in ("this", "here") and speaker and me:
            if key == "here" and speaker.thing:
                yield at, ("Here", 1, me)
            elif after and (
                is_a(after, terms.SAYINGS) or (speaker.thing and (after.key == "one" or is_a(after, terms.CONTAINERS)))
            ):
                yield at, ("One", 2, me)
                seen.append(speaker)
                last = [speaker]
            elif key == "this" and speaker.thing:
                yield at, ("One", 1, me)
        elif key == "that" and setting.previous and at < 3 and after and after.key in ("is", "'s", "was"):
            yield at, ("One", 1, Group(setting.previous.sayings[-1:]))


def _others(peers: Group, seen: Sequence[Party], setting: Setting, sorts: Sequence[Property]) -> Group | None:
    """Those other than the ones just named, or else just described, or else the speaker."""
    if not seen and (sort := sorts[0] if sorts else setting.sort):
        return Group(peers.members, vague=True, such=opposite(sort))
    excluded = seen or ([setting.speaker] if setting.speaker else setting.topic)
    return Group(tuple(party for party in peers.members if party not in excluded), vague=True) if excluded else None
