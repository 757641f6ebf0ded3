from cluework.solver.notation import read
from cluework.solver.puzzle import Passage
from cluework.solver.questions import Candidate, Question
from tests.service.made_puzzles import NONSENSE, ROW, clue, parsed, puzzle, seating, solved

ANN_FIRST, ANN_LAST = 'same("Ann", "1")', 'same("Ann", "3")'
BO_FIRST, BO_SECOND, BO_LAST = (f'same("Bo", "{seat}")' for seat in "123")
BEFORE = 'rank("seat", "Ann") < rank("seat", "Bo")'
JUST_BEFORE = 'rank("seat", "Ann") + 1 == rank("seat", "Bo")'
LEFT_OF = clue(BEFORE, JUST_BEFORE, topic="left")


def messages(result):
    return [(assumption.clue, assumption.message) for assumption in result.assumptions]


def question(**candidates):
    return Question(Passage("?", (0, 1)), tuple(Candidate(k, read(text, ROW)) for k, text in candidates.items()))


def test_the_usual_reading_stands_when_it_gives_one_solution():
    result = solved(puzzle(BO_SECOND, LEFT_OF, LEFT_OF))
    assert (result.status, messages(result)) == ("unique", [(1, "left is 0.")])
    assert [other.relation for other in result.clues[1].alternatives] == [JUST_BEFORE]


def test_a_change_that_gives_one_solution_is_taken_throughout_and_says_why():
    made = puzzle(ANN_FIRST, LEFT_OF, LEFT_OF)
    result = solved(made)
    assert (result.status, seating(result)) == ("unique", "Ann Bo Cy")
    assert messages(result) == [(1, "left is 1; otherwise there are 2 solutions.")]
    assert [shown.relation for shown in parsed(made).clues] == [ANN_FIRST, JUST_BEFORE, JUST_BEFORE]


def test_a_routine_choice_is_reported_only_when_changed():
    routine = clue(BEFORE, JUST_BEFORE, topic="left", routine=True)
    assert not solved(puzzle(BO_SECOND, routine)).assumptions
    assert solved(puzzle(ANN_FIRST, routine)).assumptions


def test_two_topics_change_only_when_one_is_not_enough():
    result = solved(puzzle(clue("False", ANN_FIRST, topic="a"), clue("False", BO_LAST, topic="b")))
    assert seating(result) == "Ann Cy Bo"
    assert messages(result)[1] == (1, "b is 1; otherwise there is no solution.")


def test_several_solutions_stay_when_no_change_gives_one():
    result = solved(puzzle(LEFT_OF))
    assert (result.status, result.count, messages(result)) == ("multiple", 3, [(0, "left is 0.")])


def test_equally_cheap_changes_that_disagree_are_not_picked_between():
    made = puzzle(ANN_FIRST, clue("True", BO_SECOND, topic="a"), clue("True", BO_LAST, topic="b"))
    result = solved(made)
    assert (result.status, result.count) == ("partial", 2)
    assert [entry.index for entry in result.unread] == [1, 2]
    assert parsed(made).status == "partial"
    assert seating(solved(made, {1: result.unread[0].alternatives[1].relation})) == "Ann Bo Cy"


def test_equally_cheap_changes_that_agree_are_no_ambiguity():
    assert solved(puzzle(ANN_FIRST, LEFT_OF, clue("True", BO_SECOND, topic="b"))).status == "unique"


def test_several_solutions_are_preferred_to_none():
    result = solved(puzzle(ANN_FIRST, clue(BO_FIRST, BEFORE, topic="a")))
    assert (result.status, result.count) == ("multiple", 2)


def test_with_a_clue_missing_readings_change_only_to_escape_no_solution():
    assert solved(puzzle(ANN_FIRST, LEFT_OF, unread=(NONSENSE,))).status == "partial"
    assert solved(puzzle(ANN_FIRST, LEFT_OF, BO_LAST), {2: None}).status == "multiple"
    assert solved(puzzle(ANN_FIRST, clue(BO_FIRST, BO_LAST, topic="a"), unread=(NONSENSE,))).status == "unique"


def test_settled_options_need_no_unique_solution():
    assert solved(puzzle(ANN_FIRST, LEFT_OF, questions=(question(A=BEFORE, B=ANN_LAST),))).status == "multiple"
    assert solved(puzzle(ANN_FIRST, LEFT_OF, questions=(question(A=BO_SECOND, B=ANN_LAST),))).status == "unique"
    assert solved(puzzle(ANN_FIRST, LEFT_OF, questions=(question(Ann=ANN_FIRST, Bo=BO_FIRST),))).status == "unique"


def test_the_one_change_that_gives_the_question_an_answer_is_taken():
    just_after = question(Ann='rank("seat", "Ann") + 1 == rank("seat", "Bo")', Cy='same("Cy", "2")')
    result = solved(puzzle(LEFT_OF, questions=(just_after,)))
    assert (result.status, result.answers[0].answer) == ("multiple", "Ann")
    assert messages(result) == [(0, "left is 1; otherwise there are 3 solutions.")]


def test_the_fewest_doubtful_clues_are_set_aside():
    result = solved(puzzle(ANN_FIRST, clue(BO_FIRST, doubt="odd"), clue(BO_LAST, doubt="strange")))
    assert (result.status, seating(result)) == ("partial", "Ann Cy Bo")
    assert [(entry.index, entry.reason) for entry in result.unread] == [(1, "odd")]
    assert [shown.index for shown in result.clues] == [0, 2]


def test_doubtful_clues_that_are_equally_to_blame_all_go():
    result = solved(puzzle(clue(BO_SECOND, doubt="odd"), clue(BO_LAST, doubt="odd"), clue(ANN_FIRST, doubt="odd")))
    assert (result.status, [entry.index for entry in result.unread]) == ("partial", [0, 1])


def test_a_doubtful_clue_is_never_the_proof_of_no_solution():
    result = solved(puzzle(ANN_FIRST, clue(ANN_LAST, doubt="odd"), BO_FIRST))
    assert (result.status, result.conflict) == ("none", [0, 2])
    result = solved(puzzle(ANN_FIRST, clue(ANN_LAST, doubt="odd"), clue(BO_FIRST, BEFORE, topic="a")))
    assert (result.status, result.count) == ("partial", 2)
