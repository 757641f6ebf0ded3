"""The words in which English speaks of saying, lying and guilt."""

from cluework.nlp.english.closed_class import PERSON_NOUNS
from cluework.nlp.english.lexicon import vocabulary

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
OF_ANY_CRIME = vocabulary("culprit criminal perpetrator offender crook wrongdoer")
KILLERS = vocabulary("murderer murderess killer poisoner assassin")
THIEVES = vocabulary("thief robber burglar shoplifter pickpocket")
CULPRITS = OF_ANY_CRIME.union(
    KILLERS, THIEVES, vocabulary("vandal arsonist prankster saboteur kidnapper forger traitor impostor")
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

# A story with one of these has a rule about who lies when, or about what words mean, that the grammar does not hold.
TWISTS = vocabulary(
    "except opposite reverse reversed reverses swap swaps swapped switch switches switched insane sane deluded"
    " mislabeled mislabelled misplaced shuffled backwards inverted mixed"
    " ignore disregard retract retracts retracted joking kidding mistaken"
)


def words_for_culprit(noun: str) -> frozenset[str]:
    """The nouns that stand for the same person. A thief and a murderer in one story may be two."""
    if noun in OF_ANY_CRIME:
        return CULPRITS
    return OF_ANY_CRIME | next((nouns for nouns in (KILLERS, THIEVES) if noun in nouns), {noun})
