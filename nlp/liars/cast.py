"""Who and what a puzzle is about: those who speak, those spoken of, and those listed with them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from nlp.closed_class import AUXILIARIES, BE, TITLES
from nlp.lexicon import entry, first_name_gender, vocabulary
from nlp.liars import terms
from nlp.liars.phrases import NAME_TITLES, SIDES, Finder, Form, Phrase, place_key, speaking_nouns
from nlp.liars.roles import Roles
from nlp.liars.stretches import CLOSE, OPEN, Stretch, is_title, quoted
from nlp.liars.terms import is_a, is_plural, key_at, says, singular
from nlp.quantities import CARDINALS
from nlp.words import Word, spell

NAMED = "name0"  # no word of a text has both letters and digits
DASHES = vocabulary("- – — --")
_BEFORE_VERB = vocabulary("was is has had heard overheard then also just first next now later both all each who")
_BEFORE_TRAIT = AUXILIARIES | vocabulary(
    "not never always a an the both also either only 's telling tells tell told speaks"
)
_PARTITIVES = frozenset(CARDINALS) | vocabulary("each both all none neither either some any most out")
_LISTING = vocabulary(", and or nor &")


@dataclass(slots=True)
class Named(Word):
    """All the words of one mention, as one."""

    member: "Member | None" = None


@dataclass(eq=False)
class Member:
    label: str
    key: str
    form: Form
    thing: bool = False
    noun: str = ""
    first: Stretch | None = None  # where it is first named


@dataclass
class Cast:
    members: list[Member] = field(default_factory=list)
    nouns: dict[str, bool] = field(default_factory=dict)  # what they are called together, and whether they are things

    def of_sort(self, thing: bool) -> list[Member]:
        return [member for member in self.members if member.thing == thing]


def member_of(word: Word) -> Member | None:
    return word.member if isinstance(word, Named) else None


def named(words: Sequence[Word], member: Member) -> Named:
    first = words[0]
    where = first.start, words[-1].end, first.spaced, first.breaks, first.column
    return Named(spell(words), NAMED, *where, False, entry(NAMED), first.token, member)


def verb_after(words: Sequence[Word], at: int) -> int:
    """Where the verb stands whose subject ends here."""
    end = at + 4
    while at < min(end, len(words)) and (words[at].key in _BEFORE_VERB or _is_manner(words[at])):
        at += 1
    return at


def _is_manner(word: Word) -> bool:
    return word.key.endswith("ly") and word.entry.can_be("R") and word.key not in terms.TRUTH_WORDS


class _Search:
    def __init__(self, stretches: Sequence[Stretch], roles: Roles, given: Sequence[str]) -> None:
        self._roles = roles
        self._given = {name.lower() for name in given}
        self._cased = any(word.capital for stretch in stretches for word in stretch.words)
        finder = Finder(self._cased, self._reserved, speaking_nouns(stretch.words for stretch in stretches))
        self._found = [(s, [] if is_title(s) else list(finder.find(s.words))) for s in stretches]
        self._label_things()
        self._members: dict[tuple[str, bool], Member] = {}
        self._aliases: dict[str, Member | None] = {}
        self._places = self._find_places()

    def _reserved(self, word: Word) -> bool:
        of_truth = word.key in terms.TRUTH_WORDS | terms.LIARS | terms.TRUTH_TELLERS
        return (
            of_truth or is_a(word, terms.CULPRITS | terms.GUILTY | terms.INNOCENT) or bool(self._roles.named_by(word))
        )

    def _label_things(self) -> None:
        """A bare label is a thing's where the statements speak of "this box": "Copper: The key is in this box"."""
        labelled = [
            (s.words, ps[0]) for s, ps in self._found if ps and not ps[0].start and key_at(s.words, ps[0].end) == ":"
        ]
        labelled = [(words, phrase) for words, phrase in labelled if phrase.form is Form.NAME or phrase.thing is None]
        selves = (
            b for words, _ in labelled for a, b in pairwise(words) if a.key == "this" and is_a(b, terms.CONTAINERS)
        )
        if (noun := next(selves, None)) is None:
            return
        keys = {phrase.key for words, phrase in labelled if not is_a(words[0], terms.HEADINGS)}
        for words, phrases in ((stretch.words, phrases) for stretch, phrases in self._found):
            for at, phrase in enumerate(phrases):
                if (
                    phrase.key in keys
                    and not phrase.thing
                    and (not phrase.start or words[phrase.start].capital or len(phrase.key) == 1)
                ):
                    phrases[at] = replace(phrase, form=Form.TAGGED, thing=True, noun=singular(noun))

    def _find_places(self) -> dict[str, list[str]]:
        """By the words of a place or a title, the names said to be there or to have it: "Sami is at the mill"."""
        places: dict[str, list[str]] = {}
        for stretch, phrases in self._found:
            words = stretch.words
            starts = [p for p in phrases if p.form is Form.NAME and key_at(words, p.start - 1) in ("", ",", "and", ";")]
            for title, name in pairwise(phrases):
                if (title.form, name.form) in ((Form.TITLE, Form.NAME), (Form.PLACED, Form.NAME)) and not title.start:
                    if (
                        name.start == title.end + 1
                        and words[title.end].key in BE
                        and key_at(words, name.end) in (".", ",", "")
                    ):
                        places.setdefault(title.key, []).append(name.key)
            for phrase in starts:
                rest = words[phrase.end : phrase.end + 9]
                rest = rest[: next((at for at, w in enumerate(rest) if w.key in (",", "and", ";", ".")), len(rest))]
                if len(rest) < 2 or not (rest[0].key in BE or is_a(rest[0], _STAY)):
                    continue
                if not any(w.key in terms.NEGATIONS or w.key in (OPEN, "or") or self._reserved(w) for w in rest):
                    if not any(says(words, at) for at in range(phrase.start)):
                        places.setdefault(place_key([w for w in rest if not is_a(w, _STAY)]), []).append(phrase.key)
        return places

    def _may_be_member(self, words: Sequence[Word], phrase: Phrase) -> bool:
        word = words[phrase.end - 1]
        if phrase.form in (Form.TAGGED, Form.PLACED) or len(word.key) == 1 or phrase.key in self._given:
            return True
        titled = phrase.end - phrase.start > 1 and words[phrase.start].key in NAME_TITLES
        if titled or (word.capital and first_name_gender(word.key) and phrase.form is Form.NAME):
            return True
        if says(words, phrase.end - 1) and word.entry.can_be("ZD"):
            return False
        if is_a(word, terms.HEADINGS | terms.SAYINGS | terms.KINDS | terms.CONTAINERS) or word.key in terms.PEOPLE:
            return False
        if phrase.form is Form.TITLE:
            return not is_plural(word) or word.capital
        speaks = (key_at(words, phrase.end), key_at(words, phrase.end + 1)) == (":", OPEN) or key_at(
            words, phrase.end
        ) == "says"
        speaks |= word.capital and says(words, phrase.end) and words[phrase.end].entry.can_be("D")
        if speaks or (word.capital and (phrase.start or phrase.end > 1 or not word.entry.known or word.text.isupper())):
            return True
        if key_at(words, phrase.start - 1) in (
            "a",
            "an",
            "each",
            "every",
            "one",
            "their",
            "his",
            "her",
            "my",
            "no",
            "which",
        ):
            return key_at(words, phrase.start - 1) == "which" and says(words, phrase.end)
        common = word.entry.can_be("SRGZD") and word.entry.known and not first_name_gender(word.key)
        return (word.capital or not self._cased or not word.entry.known) and not common

    def _speaks(self, words: Sequence[Word], phrase: Phrase, inside: Sequence[bool]) -> bool:
        start, end = phrase.start, phrase.end
        if inside[start]:
            return False
        before, after = key_at(words, start - 1), key_at(words, end)
        if after == "(":
            end = next((at + 1 for at in range(end, min(end + 8, len(words))) if words[at].key == ")"), end)
        verb = verb_after(words, end)
        if says(words, verb) and (words[verb].entry.can_be("ZDG") or after in ("both", "all", "each")):
            return True
        if (noun := end + (after == "'s")) < len(words) and is_a(words[noun], terms.SAYINGS):
            end = noun + 1  # "Ann's statement: ..."
            if says(words, end):
                return True
        label = key_at(words, end) in DASHES | {":"} and (not start or bool(words[start].breaks) or before == CLOSE)
        if label and (
            end + 1 == len(words)
            or any(
                w.key in AUXILIARIES or w.key in (OPEN, "'s") or w.entry.can_be("ZD") or w.key in ("yes", "no")
                for w in words[end:]
            )
        ):
            return True
        after_quote = (says(words, start - 1) or before in DASHES) and CLOSE in (
            key_at(words, start - 2),
            key_at(words, start - 3),
        )
        cited = (key_at(words, start - 2), before) == ("according", "to") or (
            after == "'s" and key_at(words, end + 1) == "words"
        )
        beside_quote = OPEN in [key_at(words, end + step) for step in range(4)] or before == CLOSE
        proper = words[end - 1].capital or phrase.form is not Form.NAME or first_name_gender(phrase.key)
        acts = (end < len(words) and (words[end].entry.can_be("ZD") or after in (":", ","))) or after == "puts"
        asked = start > 0 and is_a(words[start - 1], terms.ASK)
        return (
            after_quote or cited or bool(proper and ((beside_quote and acts and before not in ("to", "at")) or asked))
        )

    def _is_judged(self, words: Sequence[Word], phrase: Phrase, in_speech: bool) -> bool:
        """Whether it is said to lie, to have a role or to be guilty."""
        at = phrase.end
        while key_at(words, at) in _BEFORE_TRAIT and at < phrase.end + 5:
            at += 1
        proper = words[phrase.end - 1].capital or phrase.form is not Form.NAME or not words[phrase.start].entry.known
        proper = proper or bool(first_name_gender(phrase.key)) or len(phrase.key) == 1
        someone = (
            phrase.form is not Form.TITLE
            or words[phrase.end - 1].capital
            or "person" in words[phrase.end - 1].entry.classes
        )
        a_place = key_at(words, phrase.start - 1) in ("of", "in", "on", "from") and phrase.start > 1
        if not someone or (
            a_place
            and words[phrase.start - 2].key not in _PARTITIVES
            and words[phrase.start - 2].wordlike
            and not is_a(words[phrase.start - 2], terms.SAYINGS)
        ):
            return False
        if at < len(words) and self._reserved(words[at]) and (at > phrase.end or words[at].key in terms.LIE_VERBS):
            return (proper or not self._cased) and key_at(words, phrase.end) not in ("a", "an", "the", "only")
        cleft = key_at(words, phrase.start - 1) in BE | {"not"} and "it" in [
            key_at(words, phrase.start - n) for n in (2, 3)
        ]
        after = words[phrase.end] if phrase.end < len(words) else None
        acts = after is not None and after.entry.can_be("D") and after.key not in BE
        return in_speech and proper and (cleft or acts)

    def _admit(self, stretch: Stretch, phrase: Phrase) -> None:
        if self._resolve(phrase) is not None or (phrase.form is Form.PLACED and self._places.get(phrase.key, [])[1:]):
            return
        words = stretch.words[phrase.start : phrase.end]
        key, form = phrase.key, phrase.form
        if form in (Form.PLACED, Form.TITLE) and len(names := self._places.get(key, [])) == 1:
            key, form, words = names[0], Form.NAME, self._spellings[names[0]]
        thing = bool(phrase.thing)
        label = spell(words[words[0].key == "the" :])
        if form is Form.TAGGED and phrase.noun and len(words) == 1 and len(label) < 3:
            label = f"{entry(phrase.noun).lemmas[0]} {label}"
        self._members.setdefault((key, thing), Member(label, key, form, thing, phrase.noun))

    def _resolve(self, phrase: Phrase) -> Member | None:
        key = phrase.key
        if phrase.form in (Form.PLACED, Form.TITLE) and len(names := self._places.get(key, [])) == 1:
            key = key if (key, False) in self._members else names[0]
        bare = phrase.form is Form.NAME and len(key) == 1
        sorts = (False, True) if phrase.thing is None or bare else (phrase.thing,)
        member = next((self._members[key, sort] for sort in sorts if (key, sort) in self._members), None)
        if member and member.form is Form.TAGGED and phrase.form in (Form.NAME, Form.TITLE) and not bare:
            return None
        return member or (self._aliases.get(key) if phrase.form in (Form.NAME, Form.TITLE) else None)

    def _lists(self, words: Sequence[Word], phrases: Sequence[Phrase]) -> Iterator[list[Phrase]]:
        run: list[Phrase] = []
        for phrase in phrases:
            between = [word.key for word in words[run[-1].end : phrase.start]] if run else []
            ended = len(run) > 1 and key_at(words, run[-1].start - 1) in ("and", "or") and between[:1] == [","]
            if not between or ended or not _LISTING.issuperset(between):
                yield run
                run = []
            run.append(phrase)
        yield run

    def run(self) -> Cast:
        self._spellings = {
            p.key: s.words[p.start : p.end] for s, ps in reversed(self._found) for p in ps if p.form is Form.NAME
        }
        found = [(s, [p for p in ps if self._may_be_member(s.words, p)]) for s, ps in self._found]
        speakers, others, discussed = [], [], set()
        for stretch, phrases in found:
            words, inside, spoken = stretch.words, quoted(stretch.words), False
            for phrase in phrases:
                if self._speaks(words, phrase, inside):
                    speakers.append((stretch, phrase))
                    spoken = True
                    continue
                in_speech = spoken or inside[phrase.start]
                discussed.add(phrase.key if in_speech else "")
                numbered = phrase.form is Form.TAGGED and (len(phrase.key) == 1 or phrase.key.isdecimal())
                a_thing = phrase.thing and (
                    in_speech or numbered or any(inside) or (phrase.key in SIDES and phrase.key != "right")
                )
                if a_thing or phrase.key in self._given or self._is_judged(words, phrase, in_speech):
                    others.append((stretch, phrase))
        listed = {p.key for s, ps in found for run in self._lists(s.words, ps) if len(run) > 2 for p in run}
        titled = sum(phrase.form is Form.TITLE for _, phrase in speakers)
        aloof = titled == 1 and len(speakers) > 2  # "the wizard", among speakers who have names
        entrants = [
            (s, p) for s, p in speakers if p.key in discussed | listed or not _has_authority(p, aloof, self._places)
        ] + others
        # Full names and plain nouns go first, so that "Hale" and "the red one" find them.
        for stretch, phrase in sorted(
            entrants, key=lambda pair: pair[1].thing is None or (len(pair[1].key) == 1 and pair[1].form is Form.NAME)
        ):
            if not self._counts_off(phrase, found):
                self._admit(stretch, phrase)
        for stretch, phrases in found:
            for run in self._lists(stretch.words, phrases):
                self._admit_list(stretch, run)
        nouns = {member.noun for member in self._members.values() if member.form is Form.TAGGED} - {"", "one"}
        for stretch, phrases in found:
            for phrase in phrases:
                fellow = phrase.noun in nouns or (stretch.asks and ("1", False) in self._members)
                if phrase.form is Form.TAGGED and fellow and phrase.key.isdecimal() and not phrase.thing:
                    self._admit(stretch, phrase)
        self._find_aliases(found)
        return self._collapse()

    def _counts_off(self, phrase: Phrase, found: Sequence[tuple[Stretch, list[Phrase]]]) -> bool:
        """ "The third" among people who have names is one of them, and no newcomer."""
        ordinal = phrase.form is Form.TAGGED and phrase.key.isdecimal() and not phrase.thing
        return ordinal and sum(member.form is not Form.TAGGED for member in self._members.values()) > 1

    def _admit_list(self, stretch: Stretch, run: list[Phrase]) -> None:
        known = [phrase for phrase in run if self._resolve(phrase) or self._shortened(phrase)]
        if not known or len(known) == len(run):
            return
        words = stretch.words
        joined = any(key_at(words, phrase.start - 1) != "," for phrase in run[1:]) or len(run) > 2
        for phrase in run:
            word = words[phrase.end - 1]
            proper = (
                (word.capital and (phrase.start > 0 or not word.entry.known))
                or first_name_gender(word.key)
                or len(word.key) == 1
            )
            alike = phrase.form is known[0].form and (
                phrase.form is not Form.NAME or (not self._cased and not word.entry.can_be("VRA")) or proper
            )
            if (
                joined
                and phrase not in known
                and (alike or proper)
                and not (
                    phrase is run[0]
                    and key_at(words, phrase.start - 1) in ("of", "in", "at", "on")
                    and key_at(words, phrase.end) == ","
                    and not first_name_gender(word.key)
                    and len(word.key) > 1
                )
            ):
                self._admit(stretch, phrase)

    def _shortened(self, phrase: Phrase) -> Member | None:
        """The one member who goes by a part of this name."""
        parts = [part for part in phrase.key.split() if part not in TITLES] if " " in phrase.key else []
        members = [self._members[part, False] for part in parts if (part, False) in self._members]
        return members[0] if len(members) == 1 and phrase.form in (Form.NAME, Form.TITLE) else None

    def _find_aliases(self, found: Sequence[tuple[Stretch, list[Phrase]]]) -> None:
        for (key, _), member in list(self._members.items()):
            if member.form in (Form.NAME, Form.TITLE) and " " in key:
                for part in key.split():
                    self._aliases[part] = member if self._aliases.get(part, member) is member else None
        for part, whole in self._aliases.items():
            if whole and (part, False) in self._members and len(part) > 1:
                del self._members[part, False]
        for _, phrases in found:
            for phrase in phrases:
                if not self._resolve(phrase) and (short := self._shortened(phrase)):
                    self._aliases[phrase.key] = short

    def _collapse(self) -> Cast:
        cast = Cast()
        for stretch, phrases in self._found:
            words, done, collapsed = stretch.words, 0, []
            for phrase in phrases:
                member = self._resolve(phrase) or self._by_order(phrase, cast)
                word = words[phrase.end - 1]
                common = self._cased and phrase.form is Form.NAME and not word.capital and word.entry.known
                if member is None or (common and member.label[0].isupper()):
                    continue
                collapsed += [*words[done : phrase.start], named(words[phrase.start : phrase.end], member)]
                done = phrase.end
                if member.first is None:
                    member.first = stretch
                    cast.members.append(member)
                if phrase.noun not in ("", "one") and phrase.noun not in terms.SIGNS:
                    cast.nouns[singular(words[phrase.start]) if phrase.noun.endswith("s") else phrase.noun] = (
                        member.thing
                    )
            stretch.words = collapsed + words[done:]
        if all(member.key.isdecimal() or len(member.key) == 1 for member in cast.members):
            cast.members.sort(key=lambda member: (member.thing, len(member.key), member.key))
        return cast

    def _by_order(self, phrase: Phrase, cast: Cast) -> Member | None:
        """ "The second" of those that have been named so far."""
        if phrase.form is not Form.TAGGED or not phrase.key.isdecimal():
            return None
        members = cast.members if phrase.thing is None else cast.of_sort(phrase.thing)
        return members[int(phrase.key) - 1] if 0 < int(phrase.key) <= len(members) else None


_STAY = vocabulary("stand sit live work wait stay wear")


def _has_authority(phrase: Phrase, aloof: bool, places: Mapping[str, list[str]]) -> bool:
    if aloof and phrase.form is Form.TITLE and phrase.key not in places:
        return True
    return phrase.form is not Form.TAGGED and not terms.AUTHORITIES.isdisjoint(phrase.key.split())


def find_cast(stretches: Sequence[Stretch], roles: Roles, given: Sequence[str] = ()) -> Cast:
    """Also rewrites each stretch, with every mention as one `Named` word."""
    return _Search(stretches, roles, given).run()
