"""The few verbs and nouns that bear on a clue's logic."""

from cluework.nlp.english.lexicon import vocabulary

# Whoever has one of these for a thing does not have the thing, unless the puzzle is about that very kind of aversion.
AVERSIONS = (
    vocabulary("fear afraid scared frightened terrified terrify scare frighten phobia dread"),
    vocabulary(
        "hate dislike detest loathe despise abhor disgust disgusting revolt revolting repel aversion averse distaste"
        " disdain scorn hatred sicken"
    ),
    vocabulary("allergic allergy intolerant intolerance"),
    vocabulary("avoid shun boycott eschew forgo abstain renounce spurn skip omit"),
    vocabulary("refuse reject decline deny resist veto cancel"),
    vocabulary("banned forbidden barred prohibited unavailable unable lack"),
    vocabulary("fail forget neglect"),
)
NEGATIVE_VERBS = frozenset().union(*AVERSIONS)
# These deny where a category is of what each did the opposite with: whoever remembered the map did not forget it.
CHILD_NOUNS = vocabulary("son daughter child kid baby boy girl pupil student")
OPPOSITE_VERBS = {"remember": "forget", "pass": "fail", "accept": "refuse"}
# What follows these is somebody's thought, not a fact of the puzzle.
ATTITUDE_VERBS = vocabulary(
    "reckon know think believe say claim suspect guess hope wish doubt pretend dream wonder insist"
)
# Whoever does this with a thing may well go without it.
WISHING_VERBS = vocabulary("want wish hope ask expect plan mean intend try order request")
# What follows these is taken to be so, in a text where nobody may lie.
SAYING_VERBS = vocabulary(
    "say remark observe reply answer add state mention note notice admit explain comment report recall remember"
    " announce declare exclaim complain boast retort confess confirm know shout cry whisper mutter murmur"
    " yell sigh grumble"
)
# What follows these is so, whoever tells or feels it: "it turns out that", "it is a pity that".
FACTIVE_WORDS = SAYING_VERBS | vocabulary(
    "see gather hear learn discover find tell reveal show realise realize prove establish determine ensure happen"
    " turn follow mind fact truth true sure clear certain obvious evident given shame pity surprise glad happy please"
    " sorry regret lucky agree"
)
WORDS_OF_LYING = vocabulary("lie liar lying false falsely untrue truth truthful honest dishonest fib wrong mistaken")
SPOUSE_WORDS = vocabulary("marry wed engage husband wife spouse bride fiance fiancee girlfriend boyfriend")
# As they are written, and not lemmas: to date or to marry tells of no couple among the rows.
COUPLE_WORDS = vocabulary("wife wives husband husbands couple couples married spouse spouses partner partners dating")
KIN_NOUNS = vocabulary(
    "friend brother sister sibling twin mother father parent son daughter husband wife spouse partner cousin uncle"
    " aunt nephew niece boss colleague coworker roommate flatmate housemate classmate teammate rival opponent enemy"
    " patient client assistant girlfriend boyfriend fiance fiancee companion successor predecessor mate pal buddy"
    " landlord landlady godmother godfather godson goddaughter"
)
SHARING_WORDS = vocabulary("same share shares shared")
TELLING_VERBS = vocabulary("tell remind inform assure warn")  # which name their hearer
DOER_ENDINGS = ("er", "or", "ist")
