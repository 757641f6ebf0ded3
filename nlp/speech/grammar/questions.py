"""Questions with a short answer: who, which, where, how many, what kind, yes or no."""

from cluework.nlp.parsing.chart import Rules
from cluework.nlp.speech.meanings import Amount, Ask, Group, Joint, Option, Property, Subject, counted, opposite
from cluework.solver.puzzle import Candidate
from cluework.solver.relations import Relation, all_of, negation

rules = Rules()
Asks = tuple[Ask, ...]


def _which(members: Group, quality: Property, several: bool) -> Asks:
    candidates = (Candidate(party.row.name, all_of((belongs, has))) for party, belongs, has in members.cases(quality))
    return (Ask(tuple(candidates), several),)


@rules.add(
    "Question", "Who Predicate", "Who Sought", "Who the Noun be", "Where be Item|It hidden?", "Where Item be hidden?"
)
def who(everyone: Group, quality: Property) -> Asks:
    return _which(everyone, quality, several=True)


@rules.add(
    "Question",
    "who|which one|ones? of|among Group|Choices Predicate|Sought",
    "from|through? which|what|whose Kin Predicate|Sought",
)
@rules.add(
    "Question",
    "which Kin of Group Predicate",
    "in|behind|inside which Kin be Item hidden?",
    "which Kin be Item hidden? in|behind",
)
def which(members: Group, *rest: Group | Property) -> Asks | None:
    quality = rest[-1]
    return (
        None
        if isinstance(quality, Group)
        else _which(rest[0] if isinstance(rest[0], Group) else members, quality, several=True)
    )


@rules.add("Question", "Who Wanted", "Name the Noun", "Name the Adjective one|ones|party|kin")
@rules.add("Question", "Which one|ones? Predicate|Sought", cost=0.1)
def which_one(everyone: Group, quality: Property) -> Asks:
    return who(everyone, quality)


def _how_many(members: Group, quality: Property) -> Asks:
    parts = [all_of((belongs, has)) for _, belongs, has in members.cases(quality)]
    return (Ask(tuple(Candidate(str(count), counted(parts, [count])) for count in range(len(parts) + 1))),)


@rules.add("Question", "HowMany Kin? Predicate", "HowMany of Group Predicate")
def how_many_are(everyone: Group, members: Group | None, quality: Property) -> Asks:
    return _how_many(members or everyone, quality)


@rules.add(
    "Question", "HowMany Noun be there? Among?", "HowMany Noun there be Among?", "HowMany Adjective kin be there Among?"
)
def how_many_there_are(everyone: Group, quality: Property, members: Group | None) -> Asks:
    return _how_many(members or everyone, quality)


@rules.add("Query", "be Subject Complement", "do Subject Act", "can Subject be Trusted")
def is_it_so(subject: Subject, quality: Property) -> Relation:
    return subject(quality)


@rules.add("Query", "be Item Place", "be there Item Place", "be It Subject")
def is_it_there(quality: Property, subject: Subject) -> Relation:
    return subject(quality)


@rules.add("Query", "be Group Jointly")
def are_they_so(members: Group, joint: Joint) -> Relation:
    return joint(members.listed)


@rules.add("Query", "be there Amount Noun Among?")
def are_there(amount: Amount, quality: Property, members: Group | None) -> Relation:
    return amount.of(members or amount.whole, quality)


@rules.add("Query", "be there a|an Noun Among")
def is_there(quality: Property, members: Group) -> Relation:
    return negation(members.each(opposite(quality)))


@rules.add("Query", "whether|if S or? not?", "be it true that S")
def whether(relation: Relation) -> Relation:
    return relation


@rules.add("Question", "Query", "Query or not", cost=0.2)
def yes_or_no(relation: Relation) -> Asks:
    return (Ask((Candidate("Yes", relation), Candidate("No", negation(relation)))),)


@rules.add("Question", "do Several Act")
def yes_or_no_for_each(members: Group, quality: Property) -> Asks:
    return tuple(Ask(yes_or_no(quality(party))[0].candidates, about=party.row.name) for party in members.members)


@rules.add("Options", "a|an|the? Option")
def last_option(option: Option) -> tuple[Option, ...]:
    return (option,)


@rules.add("Options", "a|an|the? Option or|, Options")
def options(option: Option, rest: tuple[Option, ...]) -> tuple[Option, ...]:
    return option, *rest


@rules.add("Question", "be|do Group Options", "whether|if Group be? Options", "what|who be Group Options")
def which_of_these(members: Group, offered: tuple[Option, ...]) -> Asks | None:
    candidates = tuple(Candidate(option.label, option.quality(members.only)) for option in offered)
    return (Ask(candidates),) if len(offered) > 1 else None


@rules.add(
    "Question", "What kind? be Group", "What kind of kin be Group", "What kind? Group be", "What be Group 's kind"
)
@rules.add("Question", "What be the kind of Group", "What kind do Group belong to", "What kind be Group from|in|of")
@rules.add(
    "Question", "to|from What kind do|be Group belong?", "Contents be in|behind|inside Group", "Contents do Group hold"
)
def what_is(offered: tuple[Option, ...], members: Group) -> Asks | None:
    return which_of_these(members, offered)


@rules.add("Question", "Question and Question")
def two_questions(first: Asks, second: Asks) -> Asks:
    return first + second
