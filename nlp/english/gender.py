"""The gender that a word gives to whoever it is said of."""

from cluework.nlp.english.closed_class import FEMALE_NOUNS, FEMALE_TITLES, MALE_NOUNS, MALE_TITLES
from cluework.nlp.english.lexicon import vocabulary

_MALE_KIN = vocabulary("brother father dad son husband uncle nephew boyfriend fiance grandfather grandson landlord")
_FEMALE_KIN = vocabulary(
    "sister mother mom mum daughter wife aunt niece girlfriend fiancee grandmother granddaughter landlady"
)


def gender_of_kin(key: str) -> str | None:
    return "m" if key in _MALE_KIN else "f" if key in _FEMALE_KIN else None


def gender_of_word(key: str) -> str | None:
    if key in MALE_NOUNS or key in MALE_TITLES:
        return "m"
    return "f" if key in FEMALE_NOUNS or key in FEMALE_TITLES else None
