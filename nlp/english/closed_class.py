"""The small words of English, each class once."""

from cluework.nlp.english.lexicon import vocabulary


def numbered(names: str, first: int = 0, step: int = 1) -> dict[str, int]:
    """Each name with its number. A slash parts the forms of one name."""
    return {form: first + index * step for index, name in enumerate(names.split()) for form in name.split("/")}


CARDINALS = numbered(
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
    " seventeen eighteen nineteen"
) | numbered("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10)
ORDINALS = numbered(
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth"
    " fifteenth sixteenth seventeenth eighteenth nineteenth twentieth",
    1,
) | {"thirtieth": 30}


def whole_number(key: str, most_digits: int | None = None) -> int | None:
    """Of a word in digits, or a cardinal of one word."""
    in_digits = key.isdecimal() and (most_digits is None or len(key) <= most_digits)
    return int(key) if in_digits else CARDINALS.get(key)


ARTICLES = vocabulary("a an the")
POSSESSIVES = vocabulary("his her its their my our your")
DEMONSTRATIVES = vocabulary("this that these those")
DETERMINERS = ARTICLES | POSSESSIVES | (DEMONSTRATIVES - {"that"}) | vocabulary("some each every any another no")
EACH = vocabulary("each every everyone everybody")
UNIVERSALS = EACH | {"all", "both"}
NEGATIVE_ADVERBS = vocabulary("not never")
NEGATIVE_QUANTIFIERS = vocabulary("no none nobody nothing neither")
NEGATORS = NEGATIVE_ADVERBS | NEGATIVE_QUANTIFIERS | vocabulary("nor without")
EXACTNESS = vocabulary("exactly precisely only just")

BE = vocabulary("is are was were am be been being")
HAVE = vocabulary("has have had")
DO = vocabulary("does do did")
POSSIBILITY_MODALS = vocabulary("can could may might")
MODALS = POSSIBILITY_MODALS | vocabulary("will would shall should must")
AUXILIARIES = BE | HAVE | DO | MODALS
PREPOSITIONS = vocabulary(
    "about aboard against along alongside among amongst around as at by down during for from in inside into of off"
    " on onto out over per through throughout to toward towards under up upon via with within without"
)

PREPOSITIONS_OF_ORDER = vocabulary("above below behind after before following")
CLAUSE_ENDS = vocabulary(". , ; : ! ? )") | {"", '"'}  # "" stands past the end of a sentence
COORDINATORS = vocabulary("and or nor but")
CONTRASTIVES = vocabulary("but yet while whereas whilst although though")
CONDITIONALS = vocabulary("if unless when whenever until provided otherwise whether")
CONJUNCTIONS = COORDINATORS | CONTRASTIVES | vocabulary("so because if unless than")
RELATIVES = vocabulary("who whom whose which that where when")
QUESTION_WORDS = vocabulary("who whom whose which what where when how")

FIRST_PERSON = vocabulary("i me my myself we us our")
SUBJECT_PRONOUNS = vocabulary("i you he she it we they")
OBJECT_PRONOUNS = vocabulary("me you him her it us them")
REFLEXIVES = vocabulary("myself yourself himself herself itself ourselves themselves")
INDEFINITES = vocabulary("someone somebody something anyone anybody anything everyone everybody everything nobody")
PRONOUNS = (
    SUBJECT_PRONOUNS
    | (OBJECT_PRONOUNS - POSSESSIVES)
    | REFLEXIVES
    | INDEFINITES
    | vocabulary("hers theirs whoever whatever one ones there here")
)
ADVERBS = vocabulary(
    "also too always often usually already actually however therefore thus indeed even only just very quite really"
    " now today yesterday tonight again ever certainly definitely meanwhile anyway ago away oh ok okay please"
    " once alone"
)
FUNCTION_WORDS = (
    DETERMINERS
    | AUXILIARIES
    | PREPOSITIONS
    | CONJUNCTIONS
    | RELATIVES
    | QUESTION_WORDS
    | PRONOUNS
    | ADVERBS
    | NEGATIVE_ADVERBS
    | vocabulary("either neither both all then other 's")
)

MALE_TITLES = vocabulary("mr mister sir lord king prince baron count duke uncle monsieur")
FEMALE_TITLES = vocabulary("mrs ms miss madam madame lady dame queen princess baroness countess duchess aunt")
TITLES = MALE_TITLES | FEMALE_TITLES | vocabulary("dr doctor prof professor capt captain col colonel rev sgt judge mx")
MALE_NOUNS = vocabulary("man men boy boys gentleman gentlemen lad lads male males guy guys")
FEMALE_NOUNS = vocabulary("woman women girl girls lady ladies lass female females")
# Nouns that stand for whoever fills a row, and say nothing else about them.
PERSON_NOUNS = (
    MALE_NOUNS
    | FEMALE_NOUNS
    | vocabulary(
        "person people persons individual child children kid kids friend friends owner owners resident inhabitant"
        " occupant tenant guest visitor participant contestant competitor entrant member customer fellow chap"
    )
)
# Nouns that turn a value into whoever has it: the tea drinker, the opera fan.
AGENT_NOUNS = vocabulary(
    "owner keeper drinker smoker eater lover fan enthusiast hobbyist player reader driver rider wearer user collector"
    " buyer seller maker grower holder breeder listener watcher supporter devotee buff native resident major student"
    " speaker donor"
)
# Nouns for a place in a line.
DAY_PARTS = vocabulary("morning afternoon evening night")
SLOT_NOUNS = vocabulary(
    "position place spot slot seat house home door floor storey story level step rank stop space lane room office"
    " chair stall desk row turn number no order placement placing apartment flat"
)


# Verbs that open an instruction to the solver.
IMPERATIVES = vocabulary(
    "find determine match work figure deduce identify solve use using help discover decide list give name fill"
    " complete submit write explain show remember read print answer rank arrange put state tell try enjoy assume"
    " send sort"
)
