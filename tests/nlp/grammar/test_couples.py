import pytest

import cluework
from cluework.solver.relations import TRUE
from tests.nlp.support import assert_means, assert_refused, read_clue, wordings

COUPLES = {"husband": ["Hank", "Ivan", "Joel"], "wife": ["Rita", "Stella", "Tess"], "dish": ["ham", "pie", "salad"]}


@wordings(
    {
        "same(Hank, Rita)": [
            "Hank has a wife named Rita.",
            "Hank and Rita are married.",
            "Hank came with Rita.",
            "Hank and Rita are a couple.",
        ],
        "not same(Hank, Rita)": [
            "Hank and Rita aren't married to each other.",
            "Hank and Rita are not a couple.",
            "Hank is not married to Rita.",
        ],
    }
)
def test_words_of_coupling(clue, meaning):
    assert_means(COUPLES, clue, meaning)


@pytest.mark.parametrize("clue", ["Hank bowled with Rita.", "Hank has never met Rita.", "Hank waved to Rita."])
def test_any_other_verb_is_at_first_no_sign_either_way(clue):
    read = read_clue(COUPLES, clue)[1]
    assert read.readings[0].relation == TRUE and read.doubt


@pytest.mark.parametrize("clue", ["Hank and Rita are cousins.", "Hank and Rita never speak."])
def test_two_who_may_be_no_pair_are_not_taken_for_one(clue):
    assert_refused(COUPLES, clue, None)


MARRIED = {**COUPLES, "surname": ["Lowe", "Marsh", "Nye"], "day": ["Monday", "Tuesday", "Wednesday"]}


@wordings(
    {
        "same(pie, Marsh)": ["The pie was brought by Mr. and Mrs. Marsh.", "The pie came from Mr & Mrs Marsh."],
        "day(Rita) > day(Nye)": ["Rita came later than Mr. and Mrs. Nye."],
        "same(Hank, Rita) and distinct(Hank, Lowe, salad)": [
            "The three couples are Hank and Rita, the Lowes, and the ones who brought salad.",
            "The three couples are: the Lowes; Hank and Rita; and the ones with the salad.",
        ],
        "not same(Hank, Rita) and not same(Hank, ham) and not same(Rita, ham)": [
            "Hank and Rita, who are not married to each other, did not bring ham."
        ],
        "not same(Hank, Rita)": [
            "Hank and his wife drove home with Rita.",
            "Hank and his wife visit Rita and her husband.",
        ],
    }
)
def test_a_couple_is_one_row_wherever_it_stands(clue, meaning):
    assert_means(MARRIED, clue, meaning)


FAMILIES = {**COUPLES, "son": ["Alan", "Bert", "Carl"]}


@wordings(
    {
        "same(Hank, Bert)": ["Hank has a son named Bert.", "Bert is the son of Hank."],
        "not same(Rita, Bert)": ["Rita is not the mother of Bert."],
        "same(Hank, Rita) and not same(Hank, Bert)": ["Hank and Rita's son isn't Bert."],
        "same(Hank, Rita) and same(Hank, pie)": ["Hank and Rita's dish was the pie."],
        "not same(Hank, Bert)": ["Hank's son plays with Bert."],
    }
)
def test_a_child_is_in_the_row_of_its_parents(clue, meaning):
    assert_means(FAMILIES, clue, meaning)


@pytest.mark.parametrize(
    ("task", "status"), [("Which girl did each boy take?", "partial"), ("Who is each boy's sister?", "unique")]
)
def test_a_second_pairing_of_the_same_people_is_not_taken_for_the_first(task, status):
    story = "Boys: Al, Ben, Carl\nGirls: Dot, Eve, Fay\nEach boy took another boy's sister to the dance.\n"
    assert cluework.solve(f"{story}1. Dot is Al's sister.\n2. Ben's sister is not Eve.\n{task}").status == status
