"""Lower a whole clue: its claim, and all that it takes as given."""

from cluework.nlp.grammar.constructions.gender import Gender
from cluework.nlp.grammar.lowering import Lowering, distinct
from cluework.nlp.grammar.meanings import Statement
from cluework.solver.relations import TRUE, Relation, all_of


def lower(statement: Statement, lowering: Lowering) -> Relation:
    """The whole clue: its claim, and all that it takes as given."""
    claim = statement.claim(lowering)
    _heed_pronouns(lowering)
    apart = all_of(distinct(list(dict.fromkeys(values))) for values in lowering.side_by_side)
    if apart != TRUE:
        same, differ = (f"two descriptions in one clue {way}" for way in ("may fit one row", "are of different rows"))
        if lowering.chooser.choose("descriptions", same, differ, routine=True):
            lowering.given.append(apart)
    return all_of([*lowering.given, claim])


def _heed_pronouns(lowering: Lowering) -> None:
    """ "The vet lost her hat" says that the vet is a woman, where the clue speaks of nobody else."""
    discourse = lowering.discourse
    spoken = {one.value for one in discourse.current if one.role != "object"}
    if discourse.pronoun_gender and len(spoken) == 1 and not spoken <= lowering.cast.genders.keys():
        ways = "he and she are taken to say nothing of gender", "he and she are taken to give a person's gender"
        if lowering.chooser.choose("pronoun gender", *ways, routine=True):
            lowering.given.append(Gender(discourse.pronoun_gender).holds(lowering, *spoken))
