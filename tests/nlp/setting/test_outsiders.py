"""People who stand in the line and in no list."""

import pytest

import cluework


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        (
            "A mother and her three sons, Jack, Kyle and Liam, stand in a line. The mother is first. Jack is "
            "behind Kyle. Liam is last. Who is second?",
            "Kyle",
        ),
        (
            "A teacher and three pupils, Amy, Ben and Cal, stand in a queue. The teacher is at the front. Amy is "
            "behind Ben. Cal is last. Who is second?",
            "Ben",
        ),
        (
            "Amy, Ben and Cal stand in a queue with their father. Their father is first. Amy is behind Ben. Cal "
            "is last. Who is second?",
            "Ben",
        ),
        ("Dad lines up with Amy, Ben and Cal. Dad is first. Amy is behind Ben. Cal is last. Who is second?", "Ben"),
        (
            "Amy, Ben and Cal sit on a bench with the coach.\n1. The coach is on the far left.\n2. Amy is to the "
            "right of Ben.\n3. Cal is on the far right.\nWho is second from the left?",
            "Ben",
        ),
        (
            "I stood in line with Amy, Ben and Cal. I was first. Amy was behind Ben. Cal was last. Who was second?",
            "Ben",
        ),
        (
            "A mother and her three sons, Jack, Kyle and Liam, went to the fair. The sons stood in a line. Jack "
            "was behind Kyle. Liam was last. Who was second?",
            "Jack",
        ),
    ],
)
def test_whoever_comes_with_the_list_and_is_placed_is_a_row(text, answer):
    result = cluework.solve(text)
    assert (result.status, result.answers[0].answer) == ("unique", answer)


@pytest.mark.parametrize(
    "text",
    [
        (
            "Amy, Ben and Cal queue for ice cream. A stranger is at the front of the queue. Amy is behind Ben. "
            "Cal is last. Who is second in the queue?"
        ),
        (
            "The captain leads Amy, Ben and Cal up the hill in single file. Amy is behind Ben. Cal is last. Who "
            "is third in the line?"
        ),
        (
            "Amy, Ben and Cal were among the five runners in a race. Amy finished directly behind Ben. Cal was "
            "last. Ben won. In what place did Cal finish?"
        ),
        (
            "Amy, Ben and Cal and two other children are in a line. Ben is first. Amy is directly behind Ben. Cal"
            " is last. In what position is Cal?"
        ),
        (
            "Amy, Ben and Cal are in a line. There is a baby at the front. Amy is behind Ben. Cal is last. Who is"
            " second?"
        ),
        (
            "Ann, Ben and Cy stand in a line behind Di. Ann is ahead of Ben. Cy is behind Ben. Who is second in "
            "the line?"
        ),
        (
            "Ann, Ben and Cy stand in a line behind a policeman. Ann is ahead of Ben. Cy is behind Ben. Who is "
            "second in the line?"
        ),
        (
            "Ann, Ben and Cy stand in a line. Later Di joins the front of the line. Ann is ahead of Ben. Cy is "
            "behind Ben. Who is second?"
        ),
    ],
)
def test_a_line_that_may_be_longer_gives_no_confident_result(text):
    result = cluework.solve(text)
    assert result.status == "partial"
    assert any("more than 3 in the line" in one.reason for one in result.unread)
