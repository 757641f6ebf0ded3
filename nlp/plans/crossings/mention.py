"""A mention of travellers, and what is known of the nouns in one."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from cluework.nlp.english.closed_class import OBJECT_PRONOUNS, REFLEXIVES, SUBJECT_PRONOUNS
from cluework.nlp.english.lexicon import entry, vocabulary
from cluework.nlp.plans.chunks import Chunk

Kind: TypeAlias = Literal["noun", "name", "unnamed", "self", "they", "it"]  # unnamed: "the third"; self: he, she, you

_EVERYBODY = vocabulary(
    "everyone everybody anyone anybody someone somebody all group party team band crew troop squad gang traveller"
    " traveler occupant rider individual member soul creature being body character entity figure walker crosser rower"
    " seat seater pair duo family"
)
PEOPLE = vocabulary("person people folk friend human")
CARGO = vocabulary(
    "everything anything something item thing object possession purchase belonging belongings cargo good goods"
    " passenger companion charge piece property other ware load"
)
GENERAL = _EVERYBODY | PEOPLE | CARGO | {""}
CHILDREN = vocabulary("child kid boy girl son daughter youngster lad baby toddler teenager teen")
# For a noun that the text did not bring anybody in by, the nouns that it may stand for.
KINDS = {
    **dict.fromkeys(("child", "kid", "youngster"), CHILDREN),
    **dict.fromkeys(("man", "gentleman", "male"), vocabulary("man husband father dad gentleman groom grandfather")),
    **dict.fromkeys(("woman", "lady", "female"), vocabulary("woman wife mother mom mum lady bride grandmother")),
    "husband": vocabulary("man groom"),
    "wife": vocabulary("woman bride lady"),
    "bride": vocabulary("wife"),
    "groom": vocabulary("husband"),
    "boy": vocabulary("son lad"),
    "girl": vocabulary("daughter"),
    "son": vocabulary("boy"),
    "daughter": vocabulary("girl"),
    "parent": vocabulary("father mother dad mom mum"),
    **dict.fromkeys(("father", "dad"), vocabulary("father dad")),
    **dict.fromkeys(("mother", "mom", "mum"), vocabulary("mother mom mum")),
    **dict.fromkeys(("policeman", "cop", "officer"), vocabulary("policeman cop officer")),
    **dict.fromkeys(("criminal", "prisoner", "convict"), vocabulary("criminal prisoner convict thief")),
    **dict.fromkeys(("chicken", "hen"), vocabulary("chicken hen")),
}
CONTAINERS = vocabulary(
    "bag sack basket bale bundle box crate head bunch bushel barrel pile bowl jar wheel block piece load bucket loaf"
    " pot tub can chunk lump packet sheaf stack hunk bottle bit chest pail plate"
)
PRONOUN_KINDS: dict[str, Kind] = {
    key: "it" if key == "it" else "they" if key in ("they", "them", "we", "us", "themselves") else "self"
    for key in SUBJECT_PRONOUNS | OBJECT_PRONOUNS | (REFLEXIVES - {"itself"}) | {"myself", "yourself"}
}
_BEINGS = vocabulary("person animal relative food vegetable fruit plant")


@dataclass(frozen=True)
class Mention:
    """`noun` is a lemma or a name, and is empty for a bare number."""

    noun: str
    label: str
    kind: Kind = "noun"
    count: int | None = None  # given in figures or words, and not by "a"
    plural: bool = False
    definite: bool = False
    article: bool = False  # a, an
    whole: bool = False  # all, each, any
    part: bool = False  # "two of the ..."
    other: bool = False
    owned: bool = False  # "her ...", "their own ..."
    elided: bool = False  # the "one" of "one or two monks"
    modifiers: frozenset[str] = frozenset()
    aliases: frozenset[str] = frozenset()  # other nouns for the same: the sack, for a sack of oats

    @property
    def pronoun(self) -> bool:
        return self.kind in ("self", "they", "it")

    @property
    def general(self) -> bool:
        """It could be said of the travellers of any puzzle."""
        return self.kind in ("they", "it") or (self.kind == "noun" and self.noun in GENERAL)

    @property
    def specific(self) -> bool:
        return self.kind in ("noun", "name") and not self.general


Mentions: TypeAlias = tuple[Mention, ...]


def mention_of(chunk: Chunk) -> Mention | None:
    who = chunk.senses.get("Who")
    return who if isinstance(who, Mention) else None


def is_person(noun: str) -> bool:
    listed = not entry(noun).classes.isdisjoint(("person", "relative")) or noun in PEOPLE
    return listed or noun.endswith(("keeper", "sman", "herd", "boatman")) or noun in ("robot", "couple", "grownup")


def is_animal(noun: str) -> bool:
    return "animal" in (entry(noun).classes or entry(noun).rarer_classes)


def is_unclassed(noun: str) -> bool:
    """A noun of which nothing more is known, such as hobbit or lettuce."""
    found = entry(noun)
    return not (found.classes or found.rarer_classes or found.can_be("VARDPGZC"))


def is_being(noun: str) -> bool:
    """Whether it may well travel, as people, animals and food do."""
    found = entry(noun)
    if found.classes & _BEINGS or noun in GENERAL or noun in KINDS or noun == "couple" or is_unclassed(noun):
        return True
    return not found.classes and not found.rarer_classes.isdisjoint(("food", "plant", "person", "animal"))
