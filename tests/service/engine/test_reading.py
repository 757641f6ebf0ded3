import pytest

import cluework

CATEGORIES = {"name": ["Ann", "Ben", "Cal"], "pet": ["cat", "dog", "fish"]}
LISTS = "Name: Ann, Ben, Cal\nPet: cat, dog, fish\nDrink: tea, milk, juice\n"


def test_constraints_need_no_text_and_can_be_blamed():
    constraints = ['same("Ann", "cat")', 'not same("Ben", "dog")']
    result = cluework.solve(categories=CATEGORIES, constraints=constraints, questions=["Who has the dog"])
    assert (result.status, result.answers[0].answer, result.questions[0].span) == ("unique", "Cal", (0, 0))
    assert cluework.solve(categories=CATEGORIES, constraints=[*constraints, 'same("Ben", "cat")']).conflict == [0, 2]


def test_constraints_and_questions_follow_the_texts_own():
    text = LISTS + "1. Ann has the cat.\n2. Ben is grumpier than Cal.\nWho has the cat?"
    result = cluework.solve(
        text, relations={1: None}, constraints=['same("Cal", "dog")'], questions=["Who has the fish?"]
    )
    assert [(clue.index, clue.cited_as) for clue in result.clues] == [(0, "1"), (1, "2"), (2, "3")]
    assert [one.answer for one in result.answers] == ["Ann", "Ben"]


def test_words_teach_a_wording_and_spans_count_the_text_as_sent():
    text = LISTS + "1. Ann ESCHEWS the cat.\n2. Ben is done\nwith tea"
    parsed = cluework.parse(text, words={"eschews": "does not have", "is done with": "does not drink"})
    assert [clue.relation for clue in parsed.clues] == ['not same("Ann", "cat")', 'not same("Ben", "tea")']
    assert [text[slice(*clue.span)] for clue in parsed.clues] == ["Ann ESCHEWS the cat.", "Ben is done\nwith tea"]
    assert [text[slice(*mention.span)] for mention in parsed.clues[0].mentions] == ["Ann", "cat"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"constraints": ['same("Ann", "cow")']}, "constraints, number 1: No category has"),
        ({"constraints": 'same("Ann", "cat")'}, "constraints: give a list"),
        ({"questions": [" "]}, "questions: give a list"),
        ({"questions": ["Ben has the dog."]}, "questions: .* states a fact"),
        ({"words": {"": "has"}}, "words: .* need 1 to 12 words"),
        ({"words": {"shuns": None}}, "words: map each phrase"),
    ],
)
def test_a_bad_option_is_refused_by_name(options, message):
    with pytest.raises(cluework.InvalidOption, match=message):
        cluework.solve(LISTS + "Ann has the cat.", **options)


@pytest.mark.parametrize(
    ("marker", "labels"),
    [
        *((marker, "1 2 3 4") for marker in ("{}. ", "#{} ", "{} - ", "Clue {}: ", "{}\t")),
        ("{}. ", "i ii iii iv"),
        ("({}) ", "5 6 7 8"),
    ],
)
def test_clues_go_by_the_texts_own_labels(marker, labels):
    labels = labels.split()
    clues = "Ann has the cat. She drinks tea.", "Ben has the dog.", "Ben drinks milk.", "Cal has the dog."
    result = cluework.solve(LISTS + "\n".join(marker.format(n) + clue for n, clue in zip(labels, clues, strict=True)))
    assert [clue.label for clue in result.clues] == [labels[0], *labels]
    assert [clue.cited_as for clue in result.clues if clue.index in result.conflict] == labels[1::2]


def test_an_unread_clue_keeps_its_label_and_steps_cite_the_others():
    result = cluework.solve(LISTS + "1. Ben is grumpier than Cal.\n2. Ann has the cat.", explain=True)
    assert [entry.label for entry in result.unread] == ["1"]
    assert result.steps[0].text.startswith("By clue 2,")
