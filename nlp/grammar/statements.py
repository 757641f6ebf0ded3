"""Lower a whole clue: its claim, and all that it takes as given."""

from collections.abc import Sequence

from cluework.nlp.grammar.constructions.gender import Gender
from cluework.nlp.grammar.lowering import Lowering, distinct
from cluework.nlp.grammar.meanings import Reference, Statement
from cluework.nlp.grammar.shapes.recasting import recast
from cluework.solver.grid import Value
from cluework.solver.relations import TRUE, Relation, all_of


def lower(statement: Statement, lowering: Lowering) -> Relation:
    """The whole clue: its claim, and all that it takes as given."""
    claim = recast(statement, lowering.cast.setting).claim(lowering)
    _heed_pronouns(lowering)
    _tell_apart(lowering, lowering.side_by_side, "descriptions side by side", usually=True)
    compared = [one.value for one in lowering.discourse.current if one.role == "other"]
    contrasted = [*lowering.contrasted, *[compared] * (len(compared) > 1 and not lowering.weakened)]
    _tell_apart(lowering, contrasted, "descriptions in a denial or a comparison", usually=False)
    return all_of([*lowering.given, claim])


def _tell_apart(lowering: Lowering, groups: Sequence[list[Value]], topic: str, usually: bool) -> None:
    if groups and (apart := all_of(distinct(list(dict.fromkeys(values))) for values in groups)) != TRUE:
        ways = [f"two {topic} may fit one row", f"two {topic} are of different rows"]
        if lowering.chooser.choose(topic, *ways[:: -1 if usually else 1], routine=True) != usually:
            lowering.given.append(apart)


def _heed_pronouns(lowering: Lowering) -> None:
    """ "The vet lost her hat" says that the vet is a woman, where the clue speaks of nobody else."""
    discourse, cast = lowering.discourse, lowering.cast
    spoken = {one.value for one in discourse.current if one.role != "object"}
    is_of_one = len(spoken) == 1 and lowering.subject.anchor is not Reference.IT  # not "it keeps her awake"
    if discourse.pronoun_gender and is_of_one and not spoken <= cast.genders.keys():
        ways = "he and she are taken to give a person's gender", "he and she are taken to say nothing of gender"
        usually = cast.speaks_of_women and len(cast.people) == 1 and not lowering.subject.partner
        is_unusual = lowering.chooser.choose(f"pronoun gender {usually}", *ways[:: 1 if usually else -1], routine=True)
        if bool(is_unusual) != usually:
            lowering.given.append(Gender(discourse.pronoun_gender).holds(lowering, *spoken))
