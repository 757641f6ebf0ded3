import cluework

STORY = "A courier will deliver four parcels (K, L, M and N), one at a time. The rules are as follows:\n- K is first.\n"


def test_whoever_does_it_all_is_in_no_row():
    said = cluework.solve(STORY + "- The courier delivers L before M.\n- The courier does not deliver N last.")
    plain = cluework.solve(STORY + "- L is before M.\n- N is not last.")
    assert (said.status, said.solutions) == ("multiple", plain.solutions)


def test_someone_whom_the_story_does_not_bring_on():
    assert cluework.solve(STORY + "- The courier is before M.").status == "partial"
