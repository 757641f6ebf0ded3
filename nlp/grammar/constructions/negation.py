"""Denials: "is not the vet", "anyone but Ann", "it is false that ..."."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from cluework.nlp.english.closed_class import BE, CLAUSE_ENDS, DETERMINERS, NEGATORS
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.grammar.cast import Cast
from cluework.nlp.grammar.construction import Construction
from cluework.nlp.grammar.constructions.links import Is, Verb, linked
from cluework.nlp.grammar.draft import Draft
from cluework.nlp.grammar.meanings import (
    Denial,
    Group,
    Join,
    Lacks,
    Noun,
    Properties,
    Property,
    Someone,
    Statement,
    Statements,
    both,
)
from cluework.nlp.setting.mentions.index import Found, places_of
from cluework.nlp.text.logic import Located
from cluework.nlp.text.tokens import FILLER, UNKNOWN, Term, Word, key_at

rules = Construction()
_FEELINGS = "happy|glad|pleased|thrilled|excited|proud|surprised|sorry|disappointed|upset|satisfied|impressed|ashamed"
_CHOOSING = vocabulary("choose pick prefer select favour favor take")
_ABSENT = vocabulary("away absent busy off out closed sick ill")
_TAKING_LEAVE = vocabulary("holiday holidays vacation vacations leave trip trips absence missed")
rules.add_words(
    {
        "not|never": Term("not"),
        "no longer": Term("not"),
        "it is|'s|was false|untrue|wrong|impossible that": Term("falsely"),
        "it is|'s|was not true that": Term("falsely"),
        "it is|'s|was not the case that": Term("falsely"),
        "not true that|(|:": Term("falsely"),
        "other|rather than": Term("unlike"),
        "instead of": Term("unlike"),
        "minus any": Term("unlike"),
        "someone|somebody|something|anyone|anybody|anything|anywhere|everything else? besides|but|except": Term(
            "unlike"
        ),
        "unlike|without|except|excluding": Term("unlike"),
        "nothing|nowhere": Term("no"),
        "stay|stays|stayed|keep|keeps|kept|steer|steers|steered well|far? away|clear from|of": Term("denies"),
        "decide|decides|decided|voted against": Term("denies"),
        "pass|passes|passed on|up": Term("denies"),
        "turn|turns|turned down": Term("denies"),
        "say|says|said no to": Term("denies"),
        "stay|stays|stayed|keep|keeps|kept out of": Term("denies"),
        "know|knows|knew nothing": Term("denies"),
        "cut|cuts|rule|rules|ruled out": Term("denies"),
        "opt|opts|opted|back|backs|backed|drop|drops|dropped|pull|pulls|pulled out of": Term("denies"),
        "miss|misses|missed out on": Term("denies"),
        "swear|swears|swore|sworn off": Term("denies"),
        "get|gets|got|gotten rid of": Term("denies"),
        "turn|turns|turned up? his|her|their|its nose|noses up? at": Term("denies"),
        "has|have|had nothing to do with": Term("denies"),
        "yet to": Term("not"),
        "give|gives|gave|given up on": Term("denies"),
        "it is|was false|untrue|wrong to say that": Term("falsely"),
        "nothing but|except": FILLER,
        "nothing|none other than": FILLER,
        "not get enough of": FILLER,
        "not put it? down": FILLER,
        "jealous|envious of": Term("denies"),
        "a closed book to": Term("denies"),
        "not|never mind|minds|minded": FILLER,
        "not wait|regret|help": FILLER,
        f"not very|too|so? {_FEELINGS} that|to|when|with|about|by|at|of": UNKNOWN,  # It denies only the feeling.
    }
)


def denial(part: Property) -> Property | None:
    """None where it is unclear how far the "not" reaches."""
    if isinstance(part, Properties) and not part.spoken and len(part.parts) > 1 and _is_owned(part.parts[-1]):
        rest = part.parts[0] if len(part.parts) == 2 else Properties(Join.AND, part.parts[:-1], spoken=False)
        return both(Lacks(rest), part.parts[-1], spoken=True)
    joined = isinstance(part, Properties) and part.spoken and part.join in (Join.AND, Join.NOR)
    counts = isinstance(part, Is) and isinstance(part.noun, Group) and part.noun.join in (Join.AND, Join.NOR)
    return None if joined or counts or isinstance(part, Lacks) else Lacks(part)


def _is_owned(part: Property) -> bool:
    return isinstance(part, Is) and isinstance(part.noun, Someone) and part.noun.owned


@rules.add("Property", "unlike|no Someone|Group")
def other_than(noun: Noun) -> Lacks:
    return Lacks(Is(noun))


@rules.add("Predicate", "Verb not Property", "not Verb Property")
def denied(verb: Verb, part: Property) -> Property | None:
    return denial(linked(part, verb[0]))


@rules.add("Predicate", "Verb not unlike Someone", "not Verb unlike Someone", "Verb? denies unlike Someone")
def nothing_but(verb: Verb | None, thing: Someone) -> Property:
    """ "never drinks anything but tea" """
    return linked(Is(thing), verb[0]) if verb else Is(thing)


@rules.add_phrases(vocabulary("any no"))
def _exceptions(words: Sequence[Word], found: Sequence[Found], _cast: Cast) -> Iterator[Located]:
    """ "any horse but Thunder", "no drink other than tea" """
    for at, word in enumerate(words[:-3]):
        end = at + 3 + (words[at + 2].key == "other" and words[at + 3].key == "than")
        is_excepted = (end > at + 3 or words[at + 2].key in ("but", "except")) and words[at + 1].entry.can_be("NS")
        is_kind = at + 1 not in places_of(found) and words[at + 1].key != "one"
        is_object = any(one.start in (end, end + 1) and key_at(words, one.end) in CLAUSE_ENDS for one in found)
        if word.key in ("any", "no") and is_excepted and is_kind and is_object:
            yield Located(at, end, Term("unlike") if word.key == "any" else FILLER)


@rules.add("Predicate", "Verb? denies Property")
def denied_by_verb(_verb: Verb | None, part: Property) -> Property | None:
    if isinstance(part, Is) and isinstance(part.noun, Group) and part.noun.join is Join.AND:
        return Is(Group(Join.NOR, part.noun.members))  # "hates tea and milk"
    return denial(part)


@rules.add("Predicate", "Verb Someone denies")
def denied_afterwards(_verb: Verb, thing: Someone) -> Property:
    """ "has a cat allergy", "is dairy-free" """
    return Lacks(Is(thing))


@rules.add_phrases(vocabulary("rather sooner"))
def _preferences(words: Sequence[Word], found: Sequence[Found], _cast: Cast) -> Iterator[Located]:
    """ "would sooner starve than eat fish" """
    keys = [word.key for word in words]
    for at in range(1, len(keys)):
        if keys[at] in ("rather", "sooner") and keys[at - 1] in ("would", "'d") and "than" in keys[at + 2 :]:
            end = keys.index("than", at) + 1
            if places_of(found).isdisjoint(range(at, end)):
                yield Located(at, end, Term("not"))


@rules.add_phrases(vocabulary("over to"))
def _choices(words: Sequence[Word], found: Sequence[Found], _cast: Cast) -> Iterator[Located]:
    """What is passed over in "chose tea over milk" and "prefers tea to milk"."""
    for first, second in pairwise(found):
        joints = [at for at in range(first.end, second.start) if words[at].key not in DETERMINERS]
        if (joint := words[joints[-1]].key if 0 < len(joints) < 3 else "") not in ("over", "to"):
            continue
        verbs = {lemma for word in words[: first.start] for lemma in word.entry.lemmas}
        is_denied = not NEGATORS.isdisjoint(word.key for word in words[: second.start])
        is_passed_over = (joint == "over" and verbs & _CHOOSING) or (joint == "to" and "prefer" in verbs)
        if is_passed_over:
            yield Located(joints[-1], joints[-1] + 1, UNKNOWN if is_denied else Term("unlike"))


@rules.add_phrases(_ABSENT)
def _absences(words: Sequence[Word], found: Sequence[Found], cast: Cast) -> Iterator[Located]:
    """Whoever "is away on Monday" does not have Monday, unless the puzzle is about who is away."""
    scales = {one.start: cast.setting.by_name[one.value.category].scale for one in found}
    times = {at for at, scale in scales.items() if scale and scale.dimension == "time"}
    told = cast.setting.story_keys | cast.cues
    for at, word in enumerate(words if _ABSENT.isdisjoint(told) and _TAKING_LEAVE.isdisjoint(told) else ()):
        end = at + 1 + 2 * (key_at(words, at + 1) == "of") + (key_at(words, at + 1) == "sick")
        is_timed = end in times or (key_at(words, end) in ("on", "in", "at", "during") and end + 1 in times)
        is_denied = key_at(words, at - 1) in NEGATORS
        if word.key in _ABSENT and key_at(words, at - 1 - is_denied) in BE and is_timed:
            may_be_the_topic = word.key in cast.repeated
            yield Located(at, end, UNKNOWN if is_denied or may_be_the_topic else Term("denies"))


@rules.add_phrases(vocabulary("away"))
def _parted_with(words: Sequence[Word], found: Sequence[Found], cast: Cast) -> Iterator[Located]:
    """Whoever "gave the cat away" may have it no more, unless the puzzle is about what each gave away."""
    things = (one for one in found if not cast.setting.by_name[one.value.category].scale)
    for at in (one.end for one in things if "away" not in cast.own_lemmas):
        if key_at(words, at) == "away" and key_at(words, at + 1) in CLAUSE_ENDS:
            yield Located(at, at + 1, UNKNOWN)


@rules.add_terminals_at(["too", "missed", "misses", "free", "anti"])
def _add_denials(draft: Draft, _cast: Cast) -> None:
    for at, word in draft.free:
        if word.key == "too" and draft.key(at + 2) in ("for", "to") and draft.words[at + 1].entry.can_be("A"):
            draft.add(at, at + 2, "denies")  # "too young for coffee"
        elif _denies_here(draft, at):
            draft.add(at, at + 1, "denies")


def _denies_here(draft: Draft, at: int) -> bool:
    match draft.key(at):
        case "missed" | "misses":
            return "Extreme" in (draft.symbol_at(at + 1), draft.symbol_at(at + 2))
        case "free":
            return draft.key(at - 1) == "-" and not draft.is_plain_noun(at + 1)
        case "anti":
            return not draft.named.isdisjoint((at + 1, at + 2))
    return False


@rules.add("Predicate", "Verb no Property", cost=0.1)
def has_no(_verb: Verb, part: Property) -> Property | None:
    """ "has no neighbour who skis" """
    return None if isinstance(part, Is) else denial(part)


@rules.add("Predicate", "not Property", cost=1.0)
def denied_without_verb(part: Property) -> Property | None:
    return denial(part)


@rules.add_terminals_at(["leave", "leaves", "left"])
def _add_those_left_to(draft: Draft, _cast: Cast) -> None:
    for start, end, term in draft.terms:
        if term.symbol in ("another", "others") and draft.key(start - 1) in ("to", "for"):
            draft.add(start, end, "toothers")


@rules.add("Predicate", "Verb Property toothers", cost=0.2)
def left_to_another(_verb: Verb, part: Property) -> Property | None:
    """ "leaves the cooking to someone else" """
    return denial(part)


@rules.add("Not", "not")
def denying() -> bool:
    return True


@rules.add("NotSo", "notso")
def not_so() -> bool:
    return True


@rules.add("Statement", "falsely Statement")
def it_is_false_that(statement: Statement) -> Statement | None:
    return None if isinstance(statement, Statements) else Denial(statement)


@rules.add("Statement", "falsely Statement and Statement")
def it_is_false_that_both(first: Statement, second: Statement) -> Statement:
    return Denial(Statements(Join.AND, (first, second)))
