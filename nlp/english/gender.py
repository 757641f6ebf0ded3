"""The gender that a word gives to whoever it is said of."""

from cluework.nlp.english.closed_class import FEMALE_NOUNS, FEMALE_TITLES, MALE_NOUNS, MALE_TITLES


def gender_of_word(key: str) -> str | None:
    if key in MALE_NOUNS or key in MALE_TITLES:
        return "m"
    return "f" if key in FEMALE_NOUNS or key in FEMALE_TITLES else None
