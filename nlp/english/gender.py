"""The gender that a word gives to whoever it is said of."""

from cluework.nlp.english.closed_class import FEMALE_NOUNS, FEMALE_TITLES, MALE_NOUNS, MALE_TITLES
from cluework.nlp.english.lexicon import UNISEX_NAMES, first_name_gender, look_up, vocabulary

_MALE_KIN = vocabulary("brother father dad son husband uncle nephew boyfriend fiance grandfather grandson landlord")
_FEMALE_KIN = vocabulary(
    "sister mother mom mum daughter wife aunt niece girlfriend fiancee grandmother granddaughter landlady"
)
_FEMALE_CALLINGS = vocabulary(
    "actress waitress hostess stewardess seamstress governess headmistress heiress princess duchess countess queen nun"
    " ballerina bride housewife widow soprano"
)
_MALE_CALLINGS = vocabulary("waiter headmaster prince duke king monk bridegroom widower tenor")


def gender_of_kin(key: str) -> str | None:
    return "m" if key in _MALE_KIN else "f" if key in _FEMALE_KIN else None


def gender_of_word(key: str) -> str | None:
    if key in MALE_NOUNS or key in MALE_TITLES:
        return "m"
    return "f" if key in FEMALE_NOUNS or key in FEMALE_TITLES else None


def gender_of_calling(key: str) -> str | None:
    if key in _FEMALE_CALLINGS or key.endswith(("woman", "maid")):
        return "f"
    return "m" if key in _MALE_CALLINGS else gender_of_kin(key)


def gender_of_name(key: str) -> str | None:
    """For a word that is known to be someone's first name, however rare or short. None where it may be either's."""
    letter = first_name_gender(key)
    return letter if letter in ("m", "f") else None if key in UNISEX_NAMES else look_up("genders", key) or None
