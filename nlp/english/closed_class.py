"""The small words of English that several stages need to know."""

from cluework.nlp.english.lexicon import vocabulary

ARTICLES = vocabulary("a an the")
POSSESSIVES = vocabulary("his her its their my our your")
DETERMINERS = ARTICLES | POSSESSIVES | vocabulary("this these those some each every any another no")
BE = vocabulary("is are was were am be been being")
HAVE = vocabulary("has have had")
DO = vocabulary("does do did")
AUXILIARIES = BE | HAVE | DO | vocabulary("will would shall must can could should may might")
PREPOSITIONS = vocabulary(
    "about aboard against along alongside among amongst around as at by down during for from in inside into of off"
    " on onto out over per through throughout to toward towards under up upon via with within without"
)
CONJUNCTIONS = vocabulary("and or nor but yet so while whereas whilst although though because if unless than")
RELATIVES = vocabulary("who whom whose which that where when")
QUESTION_WORDS = vocabulary("who whom whose which what where when how")
PRONOUNS = vocabulary(
    "he she it they him them hers theirs i me we us you himself herself itself themselves someone somebody something"
    " anyone anybody anything whoever whatever everyone everybody everything nobody one ones there here"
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
    | vocabulary("not never either neither both all then other 's")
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
