"""The narrator's part: who speaks, who lies, the facts, and the questions."""

import pytest

import cluework
from cluework.service.engine import solve
from tests.nlp.support import read

ISLAND = 'Knights tell the truth and knaves lie. You meet Al, Bo and Cy. {} Bo says, "Cy is a knave."'
THEFT = "One of Al, Bo and Cy stole the ring. {}\nAl: Bo stole it.\nBo: I am innocent.\nCy: I did not take it."
A, B, C = (f'same("{name}", "knight")' for name in ("Al", "Bo", "Cy"))
TRUTHS = 'count(same("Al", "true"), same("Bo", "true"), same("Cy", "true"))'
THIEF_LIES = " and ".join(f'(same("{name}", "guilty") != same("{name}", "true"))' for name in ("Al", "Bo", "Cy"))


@pytest.mark.parametrize(
    "wording",
    [
        "Al: Cy is a knave.",
        "Al whispers to you that Cy is a knave.",
        "Al says, 'Cy is a knave.'",
        '"Cy is a knave!" cried Al.',
        '"Cy," says Al, "is a knave."',
        'Al pipes up with "Cy is a knave."',
        "According to Al, Cy is a knave.",
        "Al's claim is that Cy is a knave.",
        "Al calls Cy a knave.",
        "Al denies that Cy is a knight.",
        'Al points at Cy and says, "He is a knave."',
        'Al turns to Cy and says, "You are a knave."',
        "You ask Al if Cy is a knight, and he says no.",
        'Al, who sits on a log, says, "Cy is a knave."',
        'The man by the well (Al) says, "Cy is a knave."',
        "Al angrily replies that Cy is a knave.",
        'Al: "Cy" is a knave.',
        "Al:\nCy is a knave.\n",
        "Al is the baker. The baker says that Cy lies.",
        "Al can be found at the museum. Whoever is at the museum says that Cy lies.",
        "Al owns a cat. The person who owns a cat says that Cy lies.",
    ],
)
def test_frames_of_speech(means, wording):
    means(ISLAND, wording, f"{A} != {C}")


@pytest.mark.parametrize(
    ("wording", "relation"),
    [
        ("You know that Al is no knight.", f"not {A}"),
        ("Al and Cy are each a knave.", f"not {A} and not {C}"),
        ("Al and Cy are each of a different kind.", f"{A} != {C}"),
        ("At least one of them is a knight.", f"{A} or {B} or {C}"),
        ("One is a knight and the other two are knaves.", f"count({A}, {B}, {C}) == 1"),
        ("They are not all of the same type.", f"not ({A} == {B} and {B} == {C})"),
    ],
)
def test_facts(means, wording, relation):
    means(ISLAND, wording, relation)


@pytest.mark.parametrize(
    ("wording", "relation"),
    [
        ("Exactly one statement is false.", f"{TRUTHS} == 2"),
        ("Only one lies.", f"{TRUTHS} == 2"),
        ("A lie detector shows that all but one are honest.", f"{TRUTHS} == 2"),
        ("Two lied and one told the truth.", f"{TRUTHS} == 1"),
        ("Their mother knows that two of her children lied to her.", f"{TRUTHS} == 1"),
        ("Only one of them guessed correctly.", f"{TRUTHS} == 1"),
        ("Two statements are true and one false.", f"{TRUTHS} == 2"),
        ("Only the culprit is lying.", THIEF_LIES),
        ("The culprit lied; the others didn't.", THIEF_LIES),
        ("The innocent never lie, and the guilty always do.", THIEF_LIES),
    ],
)
def test_rules_about_the_statements(means, wording, relation):
    means(THEFT, wording, relation)


@pytest.mark.parametrize(
    "wording",
    [
        "Al saw a heron.",
        "Al says nothing.",
        "Knights wear red hats.",
        "Nobody knows whether Al is a knight.",
        "The sun was setting.",
        "You sit down on a log.",
        "A traveller stops by.",
    ],
)
def test_mere_story_is_passed_over(reading, wording):
    puzzle, clues, _ = reading(ISLAND, wording)
    assert not clues and not puzzle.unread


@pytest.mark.parametrize(
    "wording",
    [
        "You suspect that Al is a knave.",
        "It is rumoured that Al is a knave.",
        "You greet Al and Cy, one of whom is a knave.",
        "Al might be a knave.",
        "Al wrongly claims that Cy is a knave.",
        "Al is drunk.",
        "Exactly one of them is a knight, and it is the tallest.",
        "Both are under a spell.",
        "A spell has been cast over the valley.",
        "Roles change at midnight.",
        "Children are exempt.",
        "Some people here are neither.",
        "There are also tourists.",
        "They have traded places.",
        "Al is Cy's son, and it runs in the family.",
        "Al does not say that Cy is a knave.",
        "Al and Cy are twins, and twins are of the same type.",
    ],
)
def test_what_is_not_plainly_asserted_is_unread(reading, wording):
    puzzle, clues, unread = reading(ISLAND, wording)
    assert not clues and len(unread) == 1
    assert len(puzzle.clues) == 1


@pytest.mark.parametrize(
    "wording",
    [
        "Today is opposite day.",
        "They speak in opposites.",
        "Knaves tell the truth on Fridays.",
        "Drunk knights lie.",
        "Some of them may be spies.",
        "Some of them are insane.",
        "Knights lie about their brothers.",
        "In all there are five people.",
        "Cy is known for his honesty.",
        "Al has the two words mixed up.",
    ],
)
def test_a_rule_that_is_not_understood_withholds_every_clue(wording):
    result = solve(ISLAND.replace("{}", f"{wording} Al is a knight. Cy is a knight."))
    assert result.status == "partial"
    assert not result.clues
    assert result.unread[0].text == wording


@pytest.mark.parametrize(
    ("rule", "roles"),
    [
        ("Knaves tell the truth and knights lie.", ("knave", "knight")),
        ("A sage never lies, and a rogue never tells the truth.", ("sage", "rogue")),
        ("Members of the Owl clan are truthful; members of the Fox clan always lie.", ("owl", "fox")),
        ("Imps always lie, and everyone else tells the truth.", ("truth-teller", "imp")),
        ("Someone is a sage if all they say is true. Someone is a rogue if all they say is false.", ("sage", "rogue")),
        ("There are elves (truth-tellers) and imps (liars).", ("elf", "imp")),
        (
            "Each is either a monk, whose statements are true, or a cheat, whose statements are false.",
            ("monk", "cheat"),
        ),
    ],
)
def test_roles_come_from_the_story(rule, roles):
    honest, lying = roles
    result = solve(f'{rule} Al says, "I am a {lying}, and Bo is a {lying}."')
    assert result.status == "unique"
    assert result.solutions == [[{"name": "Al", "role": lying}, {"name": "Bo", "role": honest}]]


@pytest.mark.parametrize(
    "opening",
    [
        "Al and Bo are each a knight or a knave.",
        "Al and Bo are each either a knave or a knight.",
        "You meet Al and Bo, each a knight or a knave.",
    ],
)
def test_each_is_one_or_the_other(opening):
    result = solve(f'{opening} Al says, "We are both knaves."')
    assert (result.status, [row["role"] for row in result.solutions[0]]) == ("unique", ["knave", "knight"])


def test_custom_is_reported():
    result = solve('Al says, "Bo and I are both knaves."')
    assert result.status == "unique"
    assert "a knave lies" in result.assumptions[0].message


def test_one_culprit_is_assumed_and_reported():
    result = solve(THEFT.replace("One of Al, Bo and Cy stole", "Somebody stole").replace("{}", "Only one is truthful."))
    assert [row["guilt"] for row in result.solutions[0]] == ["innocent", "innocent", "guilty"]
    assert result.status == "unique" and "Exactly one" in result.assumptions[0].message


def test_an_alternator_lies_by_turns():
    result = solve(
        "Seers always tell the truth, cheats always lie, and wobblers alternate between truth and lies."
        ' Bo is a seer. Al says, "Bo is a cheat. Bo is a seer."'
    )
    assert result.status == "unique"
    assert {row["name"]: row["role"] for row in result.solutions[0]} == {"Bo": "seer", "Al": "wobbler"}


@pytest.mark.parametrize(
    ("question", "answers"),
    [
        ("Who is the thief?", ["Cy"]),
        ("Name the culprit.", ["Cy"]),
        ("Who is lying, and who took it?", [["Al", "Cy"], ["Cy"]]),
        ("Is Al telling the truth? Is Bo lying?", ["No", "No"]),
        ("How many of them are lying?", ["2"]),
        ("Is Al guilty or innocent?", ["innocent"]),
        ("Who stole it?\nA) Al\nB) Cy\nC) Bo", ["B"]),
        ("Which of the following is true?\nA) Al is guilty.\nB) Al is lying.", ["B"]),
        ("Who is the thief?\n\nSolution:\nSuppose Al is guilty. Then two are truthful.", ["Cy"]),
        ("Can you tell which one?", ["Cy"]),
        ("Who has the ring?", [["Cy"]]),
        ("Your task is to find the thief.", ["Cy"]),
        ("Can you work it all out?", []),
    ],
)
def test_questions(question, answers):
    result = solve(THEFT.replace("{}", "Only one is truthful.") + "\n" + question)
    assert (result.status, result.unread) == ("unique", [])
    assert [each.answer for each in result.answers] == answers


def test_a_question_that_is_not_understood_is_unread():
    puzzle = read(THEFT.replace("{}", "Only one is truthful.") + "\nIs the thief taller than Bo?")
    assert not puzzle.questions
    assert [each.word for each in puzzle.unread] == ["taller"]


@pytest.mark.parametrize(
    "text",
    [
        "#1 said:\n#2 lies.\n#2 said:\n#1 and #3 both lie.\n# 3 said:\n#2 is a liar.\nIs #2 lying?",
        "Person 1: Person 2 lies.\nPerson 2: Persons 1 and 3 lie.\nPerson 3: Person 2 lies. I am honest.\n"
        "Person 3 is honest. Does Person 2 lie?",
    ],
)
def test_speakers_may_go_by_number(text):
    result = solve(f"Each of them always lies or always tells the truth. Two tell the truth.\n{text}")
    assert (result.status, [each.answer for each in result.answers]) == ("unique", ["Yes"])


def test_kinds_may_go_by_a_letter_and_share_a_habit():
    result = solve(
        "Type A people and type B people always tell the truth, and type C people always lie."
        ' Each of Al, Bo and Cy is of a different type. Al says, "Bo is a type A person."'
        ' Bo says, "Cy is a type C person." Cy says, "Al is a type A person."'
    )
    assert (result.status, [row["role"].upper() for row in result.solutions[0]]) == (
        "unique",
        ["TYPE B", "TYPE A", "TYPE C"],
    )


def test_numbered_lines_are_written_on_the_things_that_the_story_names():
    result = solve(
        "A key is in one of three jars. Only one label is true. The jars have these labels:\n"
        "1. This jar does not hold the key.\n2. This jar holds the key.\n3. The second jar is empty.\n"
        "Choose the jar where the key is hidden."
    )
    assert (result.status, result.answers[0].answer) == ("unique", "jar 1")


def test_an_aside_that_is_not_understood_could_only_narrow():
    result = solve(THEFT.replace("{}", "Only the thief lies.").replace("I did not take it", "I was at the dentist's"))
    assert [each.text for each in result.unread] == ["Cy: I was at the dentist's."]
    assert result.status == "partial" and result.count == 2
    result = solve(THEFT.replace("{}", "Only the thief lies. Al is honest.").replace("did not take it", "was asleep"))
    assert (result.status, len(result.unread)) == ("unique", 1)


def test_a_statement_about_a_stranger_could_undo_the_rest():
    text = THEFT.replace("{}", "Only the thief lies. Al is honest.").replace("I did not take it", "Ask the butler")
    assert solve(text).status == "partial"


def test_a_rule_may_follow_its_question():
    result = solve(
        THEFT.replace("{}", "") + "\nCan you tell who stole it, if you know that only one statement is true?"
    )
    assert (result.status, result.answers[0].answer) == ("unique", ["Cy"])


@pytest.mark.parametrize("question", ["Which of these is a lie?", "Which of the following can be ruled out?"])
def test_options_are_not_taken_to_hold_unless_that_is_asked(question):
    result = solve(THEFT.replace("{}", "Only one is truthful.") + f"\n{question}\nA) Cy is guilty.\nB) Al is guilty.")
    assert (result.status, result.answers, len(result.unread)) == ("unique", [], 1)


def test_numbered_facts_may_follow_the_question():
    result = solve(THEFT.replace("{}", "") + "\nWho is the thief?\n1. Only one is truthful.\n2. Bo is innocent.")
    assert (result.status, [each.answer for each in result.answers]) == ("unique", ["Cy"])


@pytest.mark.parametrize("wording", ["Cy was abroad that week.", "The footprints ruled out Al.", "Al has an excuse."])
def test_evidence_that_is_not_read_leaves_no_result_open(wording):
    result = solve(THEFT.replace("{}", f"At least one is lying. {wording}"))
    assert (result.status, [each.text for each in result.unread]) == ("partial", [wording])


def test_an_exclamation_is_no_title():
    text = 'One of Al and Bo stole it. Al says, "Bo stole it." Bo says, "I stole it." The little imps were all lying!'
    result = solve(text)
    assert not result.ignored and "role" not in [category.name for category in result.categories]


def test_that_whoever_lies_lies_in_every_statement_is_only_offered():
    result = solve(
        "One of Al, Bo and Cy stole the ring. The thief lies, and the others tell the truth.\n"
        "Al: Bo stole it. Cy is innocent.\nBo: Al stole it. I am innocent.\nCy: I am innocent. I am not the thief."
    )
    assert (result.status, result.count) == ("multiple", 2)
    assert "There is one solution if whoever lies is taken to make only false" in result.assumptions[-1].message


@pytest.mark.parametrize(
    ("speech", "status", "told"),
    [
        ('Al says, "One of us is a knave." Bo says nothing.', "multiple", "There is one solution if"),
        ('Al says, "One of us is a knave." Bo says, "One of us is a knave."', "unique", "exactly so many"),
        ('Al says, "I am a knave. Bo is a knave." Bo says nothing.', "unique", "otherwise there is no solution"),
    ],
)
def test_speech_is_reread_only_where_it_has_no_solution(speech, status, told):
    result = solve(f"Knights always tell the truth and knaves always lie. You meet Al and Bo. {speech}")
    assert result.status == status
    assert any(told in each.message for each in result.assumptions)


DOORS = (
    "Behind one of three doors is a {0}.\nDoor 1: The {0} is here.\nDoor 2: The {0} is not here.\n"
    "Door 3: The {0} is not behind door 1.\nOnly one sign is true. {1}"
)


@pytest.mark.parametrize(
    ("thing", "goal", "answers"),
    [("diamond", "", ["Door 2"]), ("parrot", "You want to find the parrot.", ["Door 2"]), ("crocodile", "", [])],
)
def test_a_door_is_advised_only_for_what_is_worth_having(thing, goal, answers):
    result = solve(DOORS.format(thing, f"{goal} Which door should you open?"))
    assert [each.answer for each in result.answers] == answers


@pytest.mark.parametrize("wording", ["Both are true or both are false.", "The signs are all true or all false."])
def test_that_all_are_alike_is_a_rule(wording):
    result = solve(
        f"Each of two boxes holds gold or a snake.\nBox A: Box B has gold.\nBox B: Box A has gold.\n{wording}"
    )
    assert result.count == 2


@pytest.mark.parametrize("question", ["How old is Al?", "What one question would you put to Bo?"])
def test_a_question_about_something_else_leaves_no_result_proven(question):
    assert solve(THEFT.replace("{}", "Only one is truthful.") + f"\n{question}").status == "partial"


def test_a_speaker_who_was_not_found_is_not_passed_over():
    result = solve("Knights tell the truth and knaves lie.\nAl: Bo is a knave.\nBo: Al is a knave.\nCy: Me too.")
    assert [each.text for each in result.unread] == ["Cy: Me too."]


@pytest.mark.parametrize(
    ("sense", "status"), [("inclusive", "unique"), ("not exclusive", "unique"), ("exclusive", "partial")]
)
def test_a_note_on_or_must_agree_with_how_it_is_read(sense, status):
    text = f'Knights tell the truth and knaves lie. Al says, "I am a knave or Bo is a knave." Here "or" is {sense}.'
    assert solve(text).status == status


@pytest.mark.parametrize(
    ("sentence", "status"),
    [("Flo stays quiet.", "partial"), ("Flo just smiles.", "partial"), ("Flo says nothing.", "unique")],
)
def test_a_silent_companion_is_not_passed_over(sentence, status):
    text = f'Knights tell the truth and knaves lie. Ed says, "At least one of us is a knave." {sentence} What are they?'
    assert solve(text).status == status


def test_a_count_with_its_verb_left_out_is_not_passed_over():
    assert solve(THEFT.replace("{}", "Yesterday only one told the truth. Today two did.")).status == "partial"


def test_a_credit_is_no_rule():
    text = 'Knights tell the truth and knaves lie. Ed says, "Flo and I are knaves." This puzzle is by Sue Hart.'
    assert solve(text).status == "unique"


@pytest.mark.parametrize(
    "text",
    [
        'Knights tell the truth and knaves lie. Ed says, "My wife and I are both knaves."',
        "Those who always tell the truth are called Sooths. Those who always lie are called Glibs.\n"
        "Al: Bo is a Glib.\nBo: We are both Sooths.",
        "Good people always tell the truth and wicked people always lie.\nAl: Bo is wicked.\nBo: We are both good.",
    ],
)
def test_people_and_kinds_that_are_named_in_passing(text):
    assert solve(text).status == "unique"


def test_things_that_lie_in_a_row_are_no_liars():
    result = solve(
        "There are 3 farms that lie in a straight line: Ash, Elm and Oak.\n"
        "1. Ash is 2 farms over from Oak.\n2. Oak is the rightmost farm."
    )
    assert (result.kind, result.status) == ("grid", "unique")


@pytest.mark.parametrize(
    "story",
    [
        "The labels have been shuffled.",
        "The labels were put on the wrong boxes.",
        "Somebody has moved the coin since.",
        "The coin may also be under the table.",
        "Another holds a second coin.",
    ],
)
def test_story_that_moves_the_prize_or_the_labels_is_unread(story):
    rule = "One of three boxes holds a coin. Each has a label, and only one label is true."
    labels = "Box 1: The coin is in this box.\nBox 2: The coin is not in this box.\nBox 3: The coin is not in box 1."
    assert cluework.solve(f"{rule}\n{labels}").status == "unique"
    assert cluework.solve(f"{rule} {story}\n{labels}").status == "partial"


@pytest.mark.parametrize(
    ("question", "answers"), [("Who smashed it?", [["Cy"]]), ("Who mended the window?", []), ("Who is the oldest?", [])]
)
def test_the_culprit_answers_only_for_the_deed(question, answers):
    speech = 'Al says, "Bo did it." Bo says, "I did not do it." Cy says, "I did not do it."'
    result = cluework.solve(f"One of three boys broke the window. {speech} Only one is telling the truth. {question}")
    assert [one.answer for one in result.answers] == answers


@pytest.mark.parametrize("clue", ["The ring lies in the blue box.", "The ring lies next to the key."])
def test_a_thing_that_lies_somewhere_makes_no_puzzle_about_liars(clue):
    text = (
        "Three boxes stand in a row. Each is a different colour (red, blue, green) and holds one thing: a ring, a key"
        f" or a map.\n1. The red box is left of the key.\n2. The map is not in the green box.\n3. {clue}"
    )
    result = cluework.parse(text)
    assert result.kind == "grid" and len(result.clues) == 3


@pytest.mark.parametrize(
    "wording", ["Or so we thought.", "The butler is a suspect too.", "The inspector was wrong about that."]
)
def test_story_that_amends_a_whodunit_is_no_mere_evidence(wording):
    told = "One of Al, Bo and Cy stole the ring. Only one of them tells the truth."
    speech = "Al: Bo stole it.\nBo: I am innocent.\nCy: I am innocent."
    assert solve(f"{told}\n{speech}").status == "unique"
    result = solve(f"{told} {wording}\n{speech}")
    assert (result.status, [each.text for each in result.unread]) == ("partial", [wording])


def test_listed_clues_of_which_no_rule_speaks_prove_no_ambiguity():
    lists = "Name: Ada, Ben, Cleo\nPet: cat, dog, fish\n"
    result = solve(f"{lists}1. Ada has the cat.\n2. Ben has the dog.\nClue 2 is false.")
    assert (result.status, [each.text for each in result.unread]) == ("partial", ["Ada has the cat."])


def test_honesty_is_no_order():
    result = solve('Knights never lie and knaves always lie. Al says, "Bo is more honest than I am." Bo says nothing.')
    assert result.status == "partial" and not any(category.ordered for category in result.categories)


PAIR = 'Knights tell the truth and knaves lie. You meet Al and Bo. Al says, "Bo and I are both knaves."\n'


@pytest.mark.parametrize(
    "sentence",
    [
        "Each speaks under the next one's name.",
        "Each one uses the name of the other.",
        "Both were wearing each other's name tags.",
        "That was yesterday.",
        "The same goes for the other pair.",
        "The same is said by the others.",
    ],
)
def test_what_refers_to_the_telling_or_ties_the_speakers_together_is_no_scenery(sentence):
    result = cluework.solve(PAIR + sentence)
    assert result.status == "partial"
    assert [one.text for one in result.unread] == [sentence]


@pytest.mark.parametrize("sentence", ["They smile and go.", "They look at each other.", "This is what you hear."])
def test_scenery_leaves_the_result_standing(sentence):
    assert cluework.solve(PAIR + sentence).status == "unique"
