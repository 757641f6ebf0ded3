"""The words in which English speaks of saying, lying and guilt."""

from collections.abc import Container, Iterable, Sequence

from cluework.nlp.english.closed_class import PERSON_NOUNS, whole_number
from cluework.nlp.english.lexicon import vocabulary
from cluework.nlp.text.tokens import Word, key_at

LIE_VERBS = vocabulary("lie lies lied lying fib fibs fibbed fibbing bluffs bluffing")
LIE_NOUNS = vocabulary("lie lies falsehood falsehoods untruth untruths fib fibs")
TRUE_WORDS = vocabulary("true truthful honest truthtelling trustworthy trusted reliable accurate")
FALSE_WORDS = vocabulary("false untrue untruthful dishonest deceitful unreliable inaccurate")
TRULY, FALSELY = vocabulary("truthfully honestly truly"), vocabulary("falsely untruthfully dishonestly")
# These speak of truth only after "be": a right door and a wrong turn do not.
RIGHT_WORDS, WRONG_WORDS = vocabulary("right correct"), vocabulary("wrong incorrect mistaken")
RIGHTLY, WRONGLY = vocabulary("right rightly correctly"), vocabulary("wrong wrongly incorrectly")
TRUTH_TELLERS, LIARS = vocabulary("truthteller truthtellers truther truthers"), vocabulary("liar liars fibber fibbers")
TRUTH_WORDS = LIE_VERBS | LIE_NOUNS | TRUE_WORDS | FALSE_WORDS | FALSELY | vocabulary("truth truths truthfully")
TRUTH_WORDS |= vocabulary(
    "honesty dishonesty truthfulness veracity deceit deceive deceives deceived deceptive mendacious"
)

# From here on, lemmas.
TELL = vocabulary("tell speak say state answer give make utter")
SAY = vocabulary(
    "say claim state declare assert remark comment note mention express tell reply answer respond insist swear add"
    " announce exclaim whisper shout retort protest maintain testify report read proclaim cry yell mutter murmur"
    " observe counter argue allege affirm confess admit boast snap growl continue explain inform assure interject"
    " object write blurt volunteer grumble reveal contend confirm warn plead sneer confide promise suggest squeak"
    " hiss roar bark predict scream"
)
_SAY_WITH_PARTICLE = frozenset({("shoot", "back"), ("fire", "back"), ("point", "out"), ("chime", "in"), ("pipe", "up")})
GUESS = vocabulary("guess predict answer remember")
SPEECH_ACTS = vocabulary("accuse blame deny call agree disagree contradict vouch")
ASK = vocabulary("ask inquire enquire")
SIGNS = vocabulary("sign label inscription message note plaque notice tag engraving placard")
SAYINGS = SIGNS | vocabulary("statement claim answer reply remark assertion testimony sentence declaration response")
SAYINGS |= vocabulary("clue hint guess prediction writing")
CONTAINERS = vocabulary(
    "box chest casket door room envelope jar urn bag case crate drawer gate path road cave cup bottle trunk vault"
    " locker safe basket barrel pot tunnel portal suitcase briefcase package parcel tin vial flask goblet cabinet"
    " cupboard chamber cell coffer container bridge curtain sack doorway corridor passage bedroom"
)
PEOPLE = PERSON_NOUNS | vocabulary("islander native local suspect speaker character stranger citizen witness folk")
RANKS = vocabulary("winner loser champion runner-up last eldest")
COMPANIONS = vocabulary("friend companion partner brother sister twin wife husband spouse colleague")
KINDS = vocabulary("kind type sort tribe group clan role category class species race nature identity caste faction")
CAMPS = KINDS | vocabulary(
    "side team village town city family party camp island planet thing job profession occupation"
)
# Whoever sets the puzzle inside the story, and is taken at their word.
AUTHORITIES = vocabulary(
    "inspector detective police officer sheriff sergeant constable investigator judge king queen host teacher mother"
    " father mom mum dad parent principal headmaster guide narrator legend rule instruction you logician visitor"
    " traveller traveler tourist explorer emperor sultan polygraph detector evidence investigation informant"
    " grandpa grandma grandfather grandmother granny boss"
)
HEADINGS = vocabulary(
    "puzzle question answer solution hint clue rule note problem riddle example task fact source statement challenge"
    " goal exercise background setup scenario story instruction condition title bonus remember given part level"
)

GUILTY = vocabulary("guilty responsible involved")
INNOCENT = vocabulary("innocent innocents blameless")
CULPRITS = vocabulary(
    "culprit thief murderer murderess killer robber burglar criminal perpetrator offender vandal arsonist poisoner"
    " assassin crook wrongdoer prankster saboteur kidnapper forger shoplifter pickpocket"
)
CRIMES = vocabulary("crime deed murder theft robbery burglary killing heist offence offense prank arson break-in")
# Verbs that a story uses in turn for one deed.
SAME_DEEDS = (
    vocabulary("steal take rob pinch swipe nick snatch pilfer"),
    vocabulary("kill murder slay shoot poison stab strangle"),
    vocabulary("break smash shatter crack"),
    vocabulary("eat devour gobble take steal"),
)
HOLD = vocabulary("contain hold have hide conceal lead house")
PRIZES = vocabulary("prize treasure reward loot jackpot")
PERILS = vocabulary("tiger lion dragon bomb poison trap snake monster death doom scorpion")

DASHES = vocabulary("- – — --")
_BEFORE_VERB = vocabulary("was is has had heard overheard then also just first next now later both all each who")
# A story with one of these has a rule about who lies when, or about what words mean, that the grammar does not hold.
TWISTS = vocabulary(
    "except opposite reverse reversed reverses swap swaps swapped switch switches switched insane sane deluded"
    " mislabeled mislabelled backwards inverted mixed"
    " ignore disregard retract retracts retracted joking kidding mistaken"
)


def is_a(word: Word, lemmas: frozenset[str]) -> bool:
    return not lemmas.isdisjoint(word.entry.lemmas)


def is_plural(word: Word) -> bool:
    return (
        "S" in word.entry.tags
        or word.key.endswith("speople")
        or (not word.entry.known and word.key.endswith(("s", "men")))
    )


def singular(word: Word) -> str:
    if word.key in TRUTH_TELLERS:
        return word.key.removesuffix("s")
    if "-" in word.key:
        return word.key.rpartition("-")[0] + "-" + word.entry.lemmas[0] if is_plural(word) else word.key
    if not is_plural(word):
        return word.key
    return word.entry.lemmas[0] if word.entry.lemmas[1:] else word.key.removesuffix("s")


def says(words: Sequence[Word], at: int) -> bool:
    """Whether this verb brings in speech. "Tells the truth" does not."""
    if not 0 <= at < len(words):
        return False
    if not is_a(words[at], SAY | SPEECH_ACTS):
        return (words[at].entry.lemmas[0], key_at(words, at + 1)) in _SAY_WITH_PARTICLE
    if words[at].key.endswith("ing") and key_at(words, at - 1) in ("are", "were"):
        return False
    if key_at(words, at - 1) in ("was", "were", "is", "are", "be", "been") and words[at].entry.can_be("P"):
        return False  # "she was told that ..."
    if key_at(words, at - 1) in ("the", "each", "every", "'s", "this", "whose", "always", "never", "only", "to"):
        return False
    after = at + 1
    if key_at(words, at - 1) in ("can", "could") and (words[at].key, key_at(words, after)) == ("tell", "that"):
        return False
    if "call" in words[at].entry.lemmas and key_at(words, after) in ("in", "on", "for", "up", "at", "to", "together"):
        return False
    if key_at(words, after) in ("were", "are", "have", "had") and words[at].entry.can_be("S"):
        return False  # "the answers were leaked"
    while key_at(words, after) in ("the", "a", "only", "nothing", "but", "you", "us", "me"):
        after += 1
    if key_at(words, after) in LIE_NOUNS and key_at(words, after - 1) == "a":
        return not is_a(words[at], TELL - {"say", "state"})  # "Bo says A lies"
    return key_at(words, after) not in LIE_NOUNS | TRULY | FALSELY | {"truth", "truths"}


def verb_after(words: Sequence[Word], at: int) -> int:
    """Where the verb stands whose subject ends here."""
    end = min(at + 4, len(words))
    while at < end and (words[at].key in _BEFORE_VERB or _is_manner(words[at])):
        at += 1
    return at


def _is_manner(word: Word) -> bool:
    return word.key.endswith("ly") and word.entry.can_be("R") and word.key not in TRUTH_WORDS


def has_key(words: Iterable[Word], keys: Container[str]) -> bool:
    return any(word.key in keys for word in words)


def has_a(words: Iterable[Word], lemmas: frozenset[str]) -> bool:
    return any(is_a(word, lemmas) for word in words)


def number_of(word: Word) -> int | None:
    return whole_number(word.key, most_digits=4)
