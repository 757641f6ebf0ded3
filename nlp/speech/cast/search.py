"""Find the cast: those who speak, those spoken of, and those listed with them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from cluework.nlp.english import saying
from cluework.nlp.english.lexicon import entry, first_name_gender, vocabulary
from cluework.nlp.speech.cast.aliases import find_descriptions, parts_of, short_names
from cluework.nlp.speech.cast.evidence import Sighting
from cluework.nlp.speech.cast.mentions import Finder, Form, Phrase, speaking_nouns
from cluework.nlp.speech.cast.model import Cast, Member, named
from cluework.nlp.speech.dialogue.quotations import Stretch, is_title, quoted
from cluework.nlp.speech.roles.search import Roles
from cluework.nlp.text.tokens import Word, spell
from cluework.nlp.text.words import has_a, is_a, number_of, singular
from cluework.solver.limits import Deadline

_LISTING = vocabulary(", and or nor &")
_OF_TRUTH = saying.TRUTH_WORDS | saying.LIARS | saying.TRUTH_TELLERS
_OF_GUILT = saying.CULPRITS | saying.GUILTY | saying.INNOCENT
Sentences = list[list[Sighting]]


def _sightings(stretch: Stretch, finder: Finder, deadline: Deadline) -> list[Sighting]:
    deadline.check()
    inside = quoted(stretch.words)
    return [Sighting(stretch, phrase, inside[phrase.start]) for phrase in finder.find(stretch.words)]


def _with_labels_as_things(sentences: Sentences, stretches: Sequence[Stretch]) -> Sentences:
    """Bare labels are things' where they speak of "this box": "Copper: The key is in this box"."""
    labels = [first for first, *_ in sentences if not first.phrase.start and first.after() == ":"]
    labels = [label for label in labels if label.phrase.form is Form.NAME or label.phrase.thing is None]
    pairs = [pair for label in labels for pair in pairwise(label.stretch.words)]
    nouns = [noun for this, noun in pairs if this.key == "this"]
    if nouns or any(word.key == "here" for _, word in pairs):
        counts = (pair for stretch in stretches for pair in pairwise(stretch.words))
        nouns += [noun for number, noun in counts if number_of(number) == len(labels)]
    if (noun := next((noun for noun in nouns if is_a(noun, saying.CONTAINERS)), None)) is None:
        return sentences
    keys = {label.phrase.key for label in labels if not is_a(label.head, saying.HEADINGS)}

    def as_thing(sighting: Sighting) -> Sighting:
        phrase = sighting.phrase
        stands_out = not phrase.start or sighting.head.capital or len(phrase.key) == 1
        if phrase.key not in keys or phrase.thing or not stands_out:
            return sighting
        return replace(sighting, phrase=replace(phrase, form=Form.TAGGED, thing=True, noun=singular(noun)))

    return [list(map(as_thing, sightings)) for sightings in sentences]


def _lists(sightings: Sequence[Sighting]) -> Iterator[list[Sighting]]:
    run: list[Sighting] = []
    for sighting in sightings:
        between = sighting.stretch.words[run[-1].phrase.end : sighting.phrase.start] if run else []
        keys = [word.key for word in between]
        ended = len(run) > 1 and run[-1].before() in ("and", "or") and keys[:1] == [","]
        if not keys or ended or not _LISTING.issuperset(keys):
            yield run
            run = []
        run.append(sighting)
    yield run


class _Search:
    def __init__(self, stretches: Sequence[Stretch], roles: Roles, given: Sequence[str], deadline: Deadline) -> None:
        self._roles = roles
        self._given = {name.lower() for name in given}
        self._cased = any(word.capital for stretch in stretches for word in stretch.words)
        pairs = (pair for stretch in stretches for pair in pairwise(stretch.words))
        pointed_at = frozenset(noun.key for this, noun in pairs if this.key == "this" and noun.key not in saying.PEOPLE)
        finder = Finder(self._cased, self._reserved, speaking_nouns(stretch.words for stretch in stretches), pointed_at)
        found = (_sightings(stretch, finder, deadline) for stretch in stretches if not is_title(stretch))
        self._sentences = _with_labels_as_things([sightings for sightings in found if sightings], stretches)
        self._descriptions = find_descriptions(self._sentences, self._reserved)
        self._members: dict[tuple[str, bool], Member] = {}  # by key, and by whether it is a thing
        self._short_names: dict[str, Member] = {}

    def _reserved(self, word: Word) -> bool:
        return word.key in _OF_TRUTH or is_a(word, _OF_GUILT) or self._roles.named_by(word) is not None

    def run(self) -> Cast:
        likely = [
            [each for each in sightings if each.phrase.key in self._given or each.may_be_member(self._cased)]
            for sightings in self._sentences
        ]
        lists = [run for sightings in likely for run in _lists(sightings) if len(run) > 1]
        # "Box B" and "the red box" go first, so that "B" and "the red one" find them.
        for sighting in sorted(self._entrants(likely, lists), key=lambda each: _may_be_either_sort(each.phrase)):
            if not self._counts_off(sighting.phrase):
                self._admit(sighting)
        for run in lists:
            self._admit_list(run)
        self._admit_fellows(likely)
        self._short_names = short_names(self._members.values())
        for part in self._short_names:
            if len(part) > 1:
                self._members.pop((part, False), None)
        return self._collapse()

    def _entrants(self, sentences: Sentences, lists: Sentences) -> list[Sighting]:
        speakers, others = [], []
        involved = {sighting.phrase.key for run in lists if len(run) > 2 for sighting in run}
        for sightings in sentences:
            spoken = False
            quotes = any(quoted(sightings[0].stretch.words)) if sightings else False
            for sighting in sightings:
                if sighting.speaks:
                    speakers.append(sighting)
                    spoken = True
                    continue
                if in_speech := spoken or sighting.quoted:
                    involved.add(sighting.phrase.key)
                judged = sighting.is_judged(in_speech, self._cased, self._reserved)
                if judged or sighting.is_a_thing(in_speech or quotes) or sighting.phrase.key in self._given:
                    others.append(sighting)
        speakers = [each for each in speakers if each.phrase.key in involved or not self._sets_the_puzzle(each)]
        if all(each.phrase.form is Form.NAME for each in speakers):  # "The gardener lies" then describes one of them.
            others = [
                each
                for each in others
                if each.phrase.form not in (Form.TITLE, Form.PLACED) or each.phrase.key in involved or each.head.capital
            ]
        return speakers + [
            each for each in others if each.phrase.key in involved or each.phrase.key not in saying.AUTHORITIES
        ]

    def _sets_the_puzzle(self, speaker: Sighting) -> bool:
        """The inspector is taken at their word, and so is "the wizard" who speaks of the signs."""
        phrase = speaker.phrase
        if phrase.form is Form.TAGGED or phrase.key in self._descriptions:
            return False
        of_signs = phrase.form is Form.TITLE and has_a(speaker.stretch.words[phrase.end + 1 :], saying.SIGNS)
        return of_signs or not saying.AUTHORITIES.isdisjoint(phrase.key.split())

    def _counts_off(self, phrase: Phrase) -> bool:
        """Whether an ordinal such as "the third" picks one of those who have names, and brings in nobody new."""
        ordinal = phrase.form is Form.TAGGED and phrase.key.isdecimal() and not phrase.thing
        untagged = (member for member in self._members.values() if member.form is not Form.TAGGED)
        return ordinal and next(untagged, None) is not None and next(untagged, None) is not None

    def _bearers(self, phrase: Phrase) -> list[Sighting]:
        return self._descriptions.get(phrase.key, []) if phrase.form in (Form.PLACED, Form.TITLE) else []

    def _admit(self, sighting: Sighting) -> None:
        bearers = self._bearers(sighting.phrase)
        if self._resolve(sighting.phrase) or (bearers[1:] and sighting.phrase.form is Form.PLACED):
            return
        sighting = bearers[0] if len(bearers) == 1 else sighting
        phrase, words = sighting.phrase, sighting.words
        label = spell(words[words[0].key in ("the", "that") :]).replace("# ", "#")
        if phrase.noun and len(label) < 3 and label[0] != "#":
            label = f"{entry(phrase.noun).lemmas[0]} {label}"
        thing = bool(phrase.thing)
        self._members.setdefault((phrase.key, thing), Member(label, phrase.key, phrase.form, thing, phrase.noun))

    def _admit_list(self, run: list[Sighting]) -> None:
        known = [sighting for sighting in run if self._resolve(sighting.phrase) or self._shortened(sighting.phrase)]
        if not known or (len(run) == 2 and run[1].before() == ","):
            return
        for sighting in run:
            phrase, head = sighting.phrase, sighting.head
            a_first_name = len(head.key) == 1 or first_name_gender(head.key) is not None
            proper = a_first_name or (head.capital and (phrase.start > 0 or not head.entry.known))
            nominal = phrase.form is not Form.NAME or not (self._cased or head.entry.can_be("VRA"))
            a_place = sighting is run[0] and sighting.before() in ("of", "in", "at", "on") and sighting.after() == ","
            fits = proper or (nominal and phrase.form is known[0].phrase.form)
            if fits and not self._shortened(phrase) and (a_first_name or not a_place):
                self._admit(sighting)

    def _admit_fellows(self, sentences: Sentences) -> None:
        """The third alien, where the first and the second have spoken."""
        nouns = {member.noun for member in self._members.values() if member.form is Form.TAGGED} - {"", "one"}
        for sighting in (sighting for sightings in sentences for sighting in sightings):
            phrase = sighting.phrase
            fellow = phrase.noun in nouns or (sighting.stretch.asks and ("1", False) in self._members)
            if fellow and phrase.form is Form.TAGGED and phrase.key.isdecimal() and not phrase.thing:
                self._admit(sighting)

    def _resolve(self, phrase: Phrase) -> Member | None:
        key = phrase.key
        if len(bearers := self._bearers(phrase)) == 1 and (key, False) not in self._members:
            key = bearers[0].phrase.key
        sorts = (False, True) if _may_be_either_sort(phrase) else (bool(phrase.thing),)
        member = next((self._members[key, sort] for sort in sorts if (key, sort) in self._members), None)
        if phrase.form not in (Form.NAME, Form.TITLE):
            return member
        if member and member.form is Form.TAGGED and len(key) > 1:
            return None  # gold is not the gold box
        return member or self._short_names.get(key)

    def _shortened(self, phrase: Phrase) -> Member | None:
        """The one member who goes by a part of this name."""
        members = [self._members[part, False] for part in parts_of(phrase.key) if (part, False) in self._members]
        return members[0] if len(members) == 1 and phrase.form in (Form.NAME, Form.TITLE) else None

    def _member_at(self, sighting: Sighting, cast: Cast) -> Member | None:
        phrase, head = sighting.phrase, sighting.head
        member = self._resolve(phrase) or self._shortened(phrase) or _by_order(phrase, cast)
        common = self._cased and phrase.form is Form.NAME and not head.capital and head.entry.known
        return None if member is None or (common and member.label[0].isupper()) else member

    def _collapse(self) -> Cast:
        cast = Cast()
        for sightings in self._sentences:
            stretch, done, collapsed = sightings[0].stretch, 0, []
            for sighting in sightings:
                if (member := self._member_at(sighting, cast)) is None:
                    continue
                phrase = sighting.phrase
                collapsed += [*stretch.words[done : phrase.start], named(sighting.words, member)]
                done = phrase.end
                if member.first is None:
                    member.first = stretch
                    cast.members.append(member)
                if phrase.noun not in ("", "one") and phrase.noun not in saying.SIGNS:
                    cast.nouns[phrase.noun] = member.thing
            stretch.words = collapsed + stretch.words[done:]
        if all(member.key.isdecimal() or len(member.key) == 1 for member in cast.members):
            cast.members.sort(key=lambda member: (member.thing, len(member.key), member.key))
        return cast


def _may_be_either_sort(phrase: Phrase) -> bool:
    return phrase.thing is None or (phrase.form is Form.NAME and len(phrase.key) == 1)


def _by_order(phrase: Phrase, cast: Cast) -> Member | None:
    """Whom "the second" stands for, among those who have been named so far."""
    if phrase.form is not Form.TAGGED or not phrase.key.isdecimal():
        return None
    members = cast.members if phrase.thing is None else cast.of_sort(phrase.thing)
    return members[int(phrase.key) - 1] if 0 < int(phrase.key) <= len(members) else None


def find_cast(stretches: Sequence[Stretch], roles: Roles, given: Sequence[str], deadline: Deadline) -> Cast:
    """The cast. It also rewrites each stretch, with every mention as one `Named` word.

    `given` are names that the caller knows.
    """
    return _Search(stretches, roles, given, deadline).run()
