import json

import pytest

import cluework

LISTS = "Students: Ada, Ben, Cleo\nPrizes: $10, $20, $30\nSubjects: Botany, Law, Music\nYears: 2001, 2002, 2003\n"


@pytest.mark.parametrize(
    ("clues", "relation", "expected"),
    [
        ("Ada will major in Law.", 'not same("Ben", "Music")', "Ben will not major in Music."),
        ("Ada teaches Law.", 'not same("Ben", "Music")', "Ben does not teach Music."),
        ("Ada hates Law.", 'not same("Ben", "Music")', "Ben does not study Music."),
        ("The student who chose Law won $10.", 'same("Music", "$20")', "The student who chose Music won $20."),
        ("Ada won $10.", 'number("Prizes", "Ben") == number("Prizes", "Ada") + 10', "Ben won $10 more than Ada."),
        (
            "Ada was born in 2001.",
            'number("Years", "Ben") + 2 == number("Years", "Cleo")',
            "Ben was born two years before Cleo.",
        ),
    ],
)
def test_a_paraphrase_takes_the_texts_own_plain_verbs(clues, relation, expected):
    assert cluework.parse(f"{LISTS}\n1. {clues}", constraints=[relation]).clues[-1].paraphrase == expected


def test_left_of_is_not_taken_for_a_verb():
    parse = cluework.parse("Name: Ada, Ben\nSeat: 1, 2\nToy: ball, kite\n1. Ada is directly left of the kite.")
    assert parse.clues[0].paraphrase == "The person with the kite sits directly to the right of Ada."


def test_paraphrases_sent_back_as_clues_give_the_same_grid(shared_corpora):
    same = []
    for line in (shared_corpora / "baron.jsonl").read_text(encoding="utf-8").splitlines()[::25]:
        text = json.loads(line)["text"]
        if (result := cluework.solve(text)).status == "unique" and not result.unread:
            for clue in sorted(result.clues, key=lambda clue: clue.span, reverse=True):
                text = text[: clue.span[0]] + clue.paraphrase + text[clue.span[1] :]
            same.append(cluework.solve(text).solutions == result.solutions)
    assert len(same) > 50 and sum(same) >= 0.98 * len(same)
