import cluework
from tests.nlp.support import AGES, PEOPLE, assert_means, assert_refused, near_misses, wordings

CLASS = {
    "seat": ["1", "2", "3", "4"],
    "name": ["Anna", "Mary", "John", "Peter"],
    "hat": ["cap", "fez", "beret", "bowler"],
}


@wordings(
    {
        "not same(Anna, cap) and not same(Mary, cap)": [
            "The girls do not wear the cap.",
            "Neither girl wears the cap.",
            "A boy wears the cap.",
        ],
        "seat(Anna) + seat(Mary) == 5 and abs(seat(Anna) - seat(Mary)) == 1": ["Both girls sit in the middle."],
        "abs(seat(John) - seat(Peter)) != 1": ["No two boys sit next to each other.", "The boys are not neighbours."],
        "not same(Anna, cap) and not same(Mary, cap) and not same(Anna, fez) and not same(Mary, fez)": [
            "Boys wear the cap and the fez."
        ],
    }
)
def test_words_of_gender_choose_among_the_names(clue, meaning):
    assert_means(CLASS, clue, meaning)


@near_misses([("No two girls wear.", None)])
def test_near_misses(clue, word):
    assert_refused(CLASS, clue, word)


def test_a_rule_about_genders_is_a_clue_wherever_it_stands():
    text = "Four children sit in a row: Adam, Beth, Carl and Emily. Boys and girls alternate. Adam is on the far left. "
    result = cluework.solve(text + "Emily is next to Adam. Who is third?")
    assert (result.status, result.answers[0].answer) == ("unique", "Carl")


def test_a_name_of_unknown_gender_is_no_proof_of_several_solutions():
    text = "Names: Adam, Beth, Robin\nPets: cat, dog, fish\n1. A girl has the cat.\n2. Adam has the dog."
    result = cluework.solve(text)
    assert result.status == "partial"
    assert "Robin" in result.unread[0].reason


WOMAN = "(same({0}, Ada) or same({0}, Clara) or same({0}, Elsa))".format


@wordings(
    {
        f"{WOMAN('vet')} and {WOMAN('cat')} and distinct(vet, cat)": ["The vet and the cat owner are both women."],
        f"{WOMAN('vet')} and distinct(vet, Ada)": ["The vet is the same gender as Ada."],
        f"{WOMAN('vet')} != {WOMAN('baker')}": ["The vet and the baker are of opposite sexes."],
    }
)
def test_two_of_a_gender(clue, meaning):
    assert_means(PEOPLE | {"name": ["Ada", "Bruno", "Clara", "David", "Elsa"]}, clue, meaning)


def test_a_rare_or_short_name_among_first_names_has_its_gender():
    names = {"name": ["Hattie", "Stu", "Sven", "Mary", "John"], "pet": PEOPLE["pet"]}
    assert_means(names, "A girl has the cat.", "same(cat, Hattie) or same(cat, Mary)")


@wordings(
    {
        "seat(Anna) < seat(John) and seat(Mary) < seat(John)": [
            "Two girls sit left of John.",
            "Two of the girls sit left of John.",
        ],
        "(seat(Anna) < seat(John)) != (seat(Mary) < seat(John))": ["Exactly one girl sits left of John."],
        "seat(Anna) > seat(John) or seat(Anna) > seat(Peter)": ["Anna sits right of at least one of the boys."],
        "(same(John, cap) and same(Peter, fez)) or (same(John, fez) and same(Peter, cap))": [
            "One of the boys wears the cap; the other wears the fez."
        ],
    }
)
def test_a_counted_gender_is_never_passed_over(clue, meaning):
    assert_means(CLASS, clue, meaning)


@wordings(
    {
        "same(cap, John) or same(cap, Peter)": ["A boy wears the cap."],
        "same(Anna, Mr. Hill) or same(Anna, Mr. Lopez)": [
            "The pupil Anna's teacher is a man.",
            "Anna is the pupil with a male teacher.",
        ],
    }
)
def test_pupils_and_their_teachers_have_each_their_own_genders(clue, meaning):
    assert_means({**CLASS, "teacher": ["Mr. Hill", "Mrs. Jones", "Ms. King", "Mr. Lopez"]}, clue, meaning)


@wordings(
    {
        "not same(Anna, cap) and not same(Mary, cap)": [
            "Neither girl wears the cap.",
            "None of the girls wears the cap.",
        ],
    }
)
def test_nobody_of_unknown_gender_is_ruled_out(clue, meaning):
    assert_means({**CLASS, "name": ["Anna", "Mary", "John", "Sam"]}, clue, meaning)


def test_the_names_of_dogs_give_their_owners_no_gender():
    dogs = {
        "owner": ["Mr. Hill", "Mrs. Jones", "Mr. Lopez"],
        "dog name": ["Max", "Bella", "Lucy"],
        "breed": ["pug", "collie", "boxer"],
    }
    assert_means(dogs, "The pug belongs to a woman.", "same(pug, Mrs. Jones)")


@wordings(
    {
        "seat(Anna) < seat(Mary)": ["Anna sits left of the other girl."],
        "abs(seat(John) - seat(Peter)) == 1": ["John sits next to the other boy."],
    }
)
def test_the_other_of_a_gender(clue, meaning):
    assert_means(CLASS, clue, meaning)


@near_misses([("The other girl wears the cap.", None)])
def test_near_misses_of_the_other_of_a_gender(clue, word):
    assert_refused(CLASS, clue, word)


@wordings(
    {
        "same(King, cap) and (same(King, Anna) or same(King, Mary))": ["Ms. King wears the cap."],
        "same(King, cap)": ["King wears the cap."],
    }
)
def test_a_surname_is_no_title(clue, meaning):
    assert_means({**CLASS, "surname": ["King", "Lowe", "Marsh", "Nye"]}, clue, meaning)


@wordings(
    {
        "age(Ada) > age(cat) and age(Elsa) > age(cat)": [
            "All of the girls are older than the cat owner.",
            "Each of the girls is older than the cat owner.",
        ],
    }
)
def test_all_of_a_gender_or_two_of_them(clue, meaning):
    assert_means(AGES, clue, meaning)
