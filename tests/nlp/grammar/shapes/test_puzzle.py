"""Whole puzzles of each shape, and texts whose shape must be declined."""

import pytest

import cluework
from cluework.service.engine import solve
from tests.nlp.grammar.shapes.shaped import SIX, TABLE
from tests.nlp.support import assert_valid

# The text, its one solution row by row, and its answers.
PUZZLES = {
    "round table": (
        "Ann, Bob, Cara and Dan sit at a round table. Ann sits opposite Bob. Cara is on Ann's left. Who is on"
        " Ann's right?",
        "1 Ann, 2 Cara, 3 Bob, 4 Dan",
        ["Dan"],
    ),
    "numbered seats": (
        "Six people - Amit, Bina, Chetan, Dia, Esha and Farid - are seated around a round table. The seats are"
        " numbered 1 to 6 clockwise.\n"
        "Amit is in seat 1. Bina sits directly across from Amit. Chetan is in an even-numbered seat next to Amit."
        " Dia sits immediately to the left of Chetan. Esha is not next to Bina.\n"
        "In which seat is Farid?",
        "1 Amit, 2 Chetan, 3 Dia, 4 Bina, 5 Farid, 6 Esha",
        ["5"],
    ),
    "compass": (
        "Four bridge players, Nora, Omar, Pia and Quin, sit around a square table, one on each side.\n"
        "Nora sits on the north side. Omar is to the left of Nora. Pia does not face Nora. Where does Quin sit?",
        "north Nora, east Omar, south Quin, west Pia",
        ["south"],
    ),
    "men and women": (
        "At a dinner party, three men (Alan, Brian and Carl) and three women (Dora, Emma and Fay) sat around a"
        " circular table. No two women sat next to each other. Alan sat directly across from Dora. Brian was on"
        " Dora's immediate right. Emma did not sit beside Brian. Can you work out the seating plan?",
        "1 Alan, 2 Fay, 3 Brian, 4 Dora, 5 Carl, 6 Emma",
        [],
    ),
    "empty chair": (
        "Ann, Bob, Cy, Di and Ed sit around a table with six chairs. One chair is empty.\n"
        "Ann is opposite Bob. The empty chair is to the left of Ann. Cy sits to the left of Bob. Di is not next"
        " to Bob.\n"
        "Who sits opposite Di?",
        "1 Ann, 3 Ed, 4 Bob, 5 Cy, 6 Di",
        ["Ed"],
    ),
    "facing rows": (
        "Six friends, Ann, Bob, Cy, Di, Ed and Flo, sit in two rows of three, facing each other.\n"
        "Ed is not at the end of any row. Di is second to the left of Flo. Cy, who is next to Ed, sits diagonally"
        " opposite Di. Bob is next to Flo.\n"
        "Who faces Bob?",
        "1 1 Ann, 1 2 Ed, 1 3 Cy, 2 1 Di, 2 2 Bob, 2 3 Flo",
        ["Ed"],
    ),
    "rows listed one by one": (
        "Ten persons are sitting in two parallel rows. Row 1 has A, B, C, D and E, who face south. Row 2 has P,"
        " Q, R, S and T, who face north.\n"
        "C sits in the middle of the row. Q faces an immediate neighbour of C. Two persons sit between Q and T. A"
        " faces T. B sits to the immediate left of C. R is at an extreme end. P faces D.",
        "1 1 A, 1 2 D, 1 3 C, 1 4 B, 1 5 E, 2 1 T, 2 2 P, 2 3 S, 2 4 Q, 2 5 R",
        [],
    ),
    "numbered rooms": (
        "There are six rooms on a hotel corridor, three on each side. Rooms 1, 2 and 3 are on the north side and"
        " rooms 4, 5 and 6 are on the south side, with room 1 opposite room 4. The guests are Ann, Bob, Cy, Di, Ed"
        " and Flo.\n"
        "Ann is in room 1. Bob is opposite Ann. Cy is next to Bob. Di is across from Cy. Ed is not on the north"
        " side.\n"
        "Which room is Flo in?",
        "north 1 Ann 1, north 2 Di 2, north 3 Flo 3, south 1 Bob 4, south 2 Cy 5, south 3 Ed 6",
        ["3"],
    ),
    "shelves": (
        "A cabinet has two shelves, with three toys on each shelf. The toys are a bear, a car, a doll, a kite, a"
        " robot and a train.\n"
        "The bear is directly above the car. The doll is on the top shelf. The kite is immediately to the left of"
        " the car. The robot is directly below the doll. The train is not on the same shelf as the kite. The doll"
        " is to the right of the bear.",
        "top 1 train, top 2 bear, top 3 doll, bottom 1 kite, bottom 2 car, bottom 3 robot",
        [],
    ),
    "map": (
        "A house has five rooms: the hall, kitchen, study, library and lounge. The hall adjoins the kitchen, the"
        " study and the lounge. The library adjoins only the study. The kitchen adjoins the lounge.\n"
        "Ann, Bob, Cy, Di and Ed are each in a different room.\n"
        "Ann is in a room next to Bob's. Bob is in the library. Cy is next to Ann. Di is not in the kitchen.\n"
        "Where is Ed?",
        "hall Cy, kitchen Ed, study Ann, library Bob, lounge Di",
        ["kitchen"],
    ),
    "vacant floor": (
        "A building has six floors. Ann, Bob, Cy, Di and Ed each live on a different floor, and one floor is"
        " vacant.\n"
        "Ann lives on the top floor. The floor immediately below Ann is vacant. Bob lives two floors above Cy."
        " Nobody lives below Di. Ed lives above Cy. Floor 1 is not empty.",
        "1 Di, 2 Cy, 3 Ed, 4 Bob, 6 Ann",
        [],
    ),
    "facing south": (
        "Pupils A, B, C, D and E share a bench, and sit facing south. A is to the immediate left of B. C is at the"
        " extreme right end. D is second to the left of C. E is next to C. Who is in the middle?",
        "1 A, 2 B, 3 D, 4 E, 5 C",
        ["D"],
    ),
    "ties": (
        "Five runners, Ann, Bob, Cy, Di and Ed, ran a race. Ties are possible.\n"
        "Ann and Bob tied. Cy finished ahead of Ann. Di finished immediately after Bob. Ed came last. Di did not"
        " tie with Ed.\n"
        "Who won?",
        "1 Cy, 2 Ann, 2 Bob, 4 Di, 5 Ed",
        ["Cy"],
    ),
    "teams with no names": (
        "Six pupils, Ann, Bob, Cy, Di, Ed and Flo, are split into two teams of three.\n"
        "Ann and Bob are on the same team. Cy is not on the same team as Ann. Di and Ed are on different teams."
        " Di is with Cy.\n"
        "Who is on the same team as Flo?",
        "Ann team 1, Bob team 1, Cy team 2, Di team 2, Ed team 1, Flo team 2",
        [["Cy", "Di"]],
    ),
    "two pools": (
        "Four friends, Ann, Bob, Cy and Di, went out to dinner. Each ordered either soup or salad, and one of"
        " three desserts (cake, pie or sorbet).\n"
        "1. No two had the same combination.\n"
        "2. Each dessert was ordered at least once.\n"
        "3. Ann and the person who ordered salad both had pie.\n"
        "4. Only Bob ordered salad.\n"
        "5. Cy did not have the cake.",
        "Ann soup pie, Bob salad pie, Cy soup sorbet, Di soup cake",
        [],
    ),
    "counted colours": (
        "Five houses stand in a row, owned by Ann, Bob, Cy, Di and Ed. Two of the houses are white, two are red"
        " and one is green.\n"
        "Ann lives in the first house. The green house is in the middle. Bob lives in the green house. The white"
        " houses are at the ends. Cy lives next to Ann. Di's house is the same colour as Cy's.",
        "1 Ann white, 2 Cy red, 3 Bob green, 4 Di red, 5 Ed white",
        [],
    ),
    "shared days": (
        "Five runners, Ann, Bob, Cy, Di and Ed, each ran on one of three days: Monday, Tuesday and Wednesday.\n"
        "Ann ran before Bob. Bob ran before Cy. Di ran on the same day as Ann. Ed ran after Tuesday. More people"
        " ran on Monday than Tuesday.",
        "Ann Monday, Bob Tuesday, Cy Wednesday, Di Monday, Ed Wednesday",
        [],
    ),
    "spare hat": (
        "Ann, Bob, Cy and Di each chose a different one of five hats: red, blue, green, white and black. One hat"
        " was left over.\n"
        "Nobody chose the green hat. Ann did not choose red or blue. The black hat was chosen by Bob. The one"
        " with the red hat is not Cy.\n"
        "What colour is Di's hat?",
        "Ann white, Bob black, Cy blue, Di red",
        ["red"],
    ),
    "two things each": (
        "Ann, Bob and Cy went on a picnic, and each brought two things. The things were a blanket, a kite, a"
        " radio, a cake, a ball and a flask.\n"
        "1. Whoever brought the kite also brought the cake.\n"
        "2. Ann did not bring the ball or the kite.\n"
        "3. Bob brought the radio.\n"
        "4. The blanket and the ball were brought by different people.\n"
        "Who brought the flask?",
        "Ann blanket, Cy kite, Bob radio, Cy cake, Bob ball, Ann flask",
        ["Ann"],
    ),
    "couples": (
        "Three married couples sat around a round table. The men were Al, Bob and Cy, and the women were Di, Eve"
        " and Flo.\n"
        "1. Nobody sat next to their own spouse.\n"
        "2. Men and women alternated.\n"
        "3. Al's wife sat on Bob's left.\n"
        "4. Di is married to Bob.\n"
        "5. Eve did not sit next to Cy.\n"
        "Who is Al's wife?",
        "1 Al couple 1, 2 Eve couple 3, 3 Bob couple 2, 4 Flo couple 1, 5 Cy couple 3, 6 Di couple 2",
        ["Flo"],
    ),
    "pairs": (
        "Six students took part in a quiz: Ann, Bob, Cy, Di, Ed and Flo. They worked in three pairs.\n"
        "Ann did not work with Bob or Cy. Di's partner was Ed. Bob's partner was not Flo.\n"
        "Who was Ann's partner?",
        "Ann pair 1, Bob pair 2, Cy pair 2, Di pair 3, Ed pair 3, Flo pair 1",
        ["Flo"],
    ),
    "back and front": (
        "In a class photo, Ann, Bob and Cy stand in the back row and Di, Ed and Flo sit in the front row. Ann is"
        " directly behind Di. Ed is between Di and Flo. Bob is not behind Ed. Flo is on the far right. Who is"
        " behind Flo?",
        "back 1 Ann, back 2 Cy, back 3 Bob, front 1 Di, front 2 Ed, front 3 Flo",
        ["Bob"],
    ),
    "two storeys": (
        "Ann, Bob, Cy, Di, Ed and Flo live in a two-storey building with three flats on each floor. Ann lives"
        " directly above Bob. Cy lives on the ground floor, in the middle flat. Di lives to the left of Ann. Ed"
        " lives between Di and Ann. Who lives below Di?",
        "1 1 Di, 1 2 Ed, 1 3 Ann, ground 1 Flo, ground 2 Cy, ground 3 Bob",
        ["Flo"],
    ),
    "cat or dog": (
        "Five people - Ann, Bob, Cy, Di and Ed - each own either a cat or a dog. There are three cats and two"
        " dogs. Ann and Bob own the same kind of pet. Cy owns a cat. Di's pet is different from Cy's. Ed does not"
        " own a cat.",
        "Ann cat, Bob cat, Cy cat, Di dog, Ed dog",
        [],
    ),
    "more seats than people": (
        "There are six seats in a row, numbered 1 to 6 from the left, but only five passengers: Ana, Boris, Chen,"
        " Dara and Emil.\n"
        "Ana is in seat 6. Boris is immediately left of Chen. Dara is in seat 1. Nobody sits next to Dara. Emil"
        " is next to Ana.\n"
        "Which seat is empty?",
        "1 Dara, 3 Boris, 4 Chen, 5 Emil, 6 Ana",
        ["2"],
    ),
    "tied for second": (
        "Five contestants, Ana, Boris, Chen, Dara and Emil, finished a quiz. Two of them tied for second place.\n"
        "Ana came first. Boris finished behind Chen. Dara was last. Emil did not come fourth.",
        "1 Ana, 2 Chen, 2 Emil, 4 Boris, 5 Dara",
        [],
    ),
}
IN_A_LINE = "Ada is left of Bruno. Cleo is next to Dev. Elsa is right of Felix."


def cells(rows):
    return [sorted(" ".join(row.values()).casefold().split()) for row in rows]


def assert_solved(text, name, **options):
    _, rows, answers = PUZZLES[name]
    result = cluework.solve(text, **options)
    assert_valid(text, result)
    assert result.status == "unique", result.unread
    assert cells(result.solutions[0]) == [sorted(row.casefold().split()) for row in rows.split(", ")]
    assert str([answer.answer for answer in result.answers]).casefold() == str(answers).casefold()
    return result


@pytest.mark.parametrize("name", PUZZLES)
def test_a_puzzle_is_solved_and_explained(name):
    text = PUZZLES[name][0]
    result = assert_solved(text, name, explain=True)
    assert result.steps_complete
    passages = (*result.clues, *result.lists, *result.questions, *result.ignored)
    covered = {at for passage in passages for at in range(*passage.span)}
    assert all(at in covered for at, character in enumerate(text) if character.isalpha())


@pytest.mark.parametrize("name", PUZZLES)
def test_capitals_and_line_ends_give_no_other_result(name):
    text = PUZZLES[name][0]
    assert_solved(text.replace("\n", "\r\n\r\n"), name)
    for retyped in text.lower(), text.upper():
        if (result := cluework.solve(retyped)).status not in ("partial", "unread"):
            rows = zip(PUZZLES[name][1].casefold().split(", "), cells(result.solutions[0]), strict=True)
            assert result.status == "unique" and all(set(row.split()) <= set(found) for row, found in rows)


@pytest.mark.parametrize("name", ["round table", "facing rows", "empty chair", "two pools", "spare hat"])
def test_the_categories_of_a_result_can_be_sent_back(name):
    text = PUZZLES[name][0]
    assert_solved(text, name, categories={one.name: one.values for one in cluework.parse(text).categories})


@pytest.mark.parametrize(
    "story",
    [
        f"{SIX} sit at two round tables.",
        f"{SIX} sit around a square table.",
        f"{SIX} sit around a rectangular table.",
        f"{SIX} ride on a merry-go-round.",
        f"{SIX} live in a block of four floors.",
        f"{SIX} stand in two concentric circles.",
        f"{TABLE} All face the centre except Dev.",
        f"{SIX} sit in two rows.",
        f"{SIX} live in a row of houses. The houses face south.",
        f"{SIX} sit around a table. Each faces the window.",
    ],
)
def test_a_shape_that_is_not_understood_is_never_read_as_a_line(story):
    assert cluework.solve(f"{story}\n{IN_A_LINE}").status in ("unread", "partial")


@pytest.mark.parametrize(
    ("story", "form"),
    [
        ("hold hands to make a ring", "round"),
        ("are playing poker round the kitchen table", "round"),
        ("live on a circular street", "round"),
        ("stand at the vertices of a hexagon", "round"),
        ("stand around a pond", "round"),
        ("sit around a dinner table, with one at each end", "oblong"),
        ("sit in a car, three in the front and three in the back", "block"),
        ("have desks in two rows and three columns", "block"),
        ("have lockers in a 2 by 3 grid", "block"),
        ("sit three to a side at a picnic table", "block"),
        ("sit in a row of seven seats", "row"),
        ("sit in a row. There is one spare seat", "row"),
    ],
)
def test_each_way_to_state_a_shape_gives_it(story, form):
    assert cluework.parse(f"{SIX} {story}.\n{IN_A_LINE}").layout.form == form


def test_turnings_count_once_and_mirror_images_twice():
    clues = "Ada is opposite Dev. Bruno is next to Ada. Bruno is opposite Elsa. Cleo is next to Bruno."
    assert cluework.solve(f"{TABLE} {clues}").count == 2
    assert cluework.solve(f"{TABLE} The seats are numbered 1 to 6 clockwise. {clues}").count == 12


def test_a_seat_that_nothing_tells_apart_is_no_answer():
    result = cluework.solve(f"{TABLE} Ada is opposite Dev. Bruno is next to Ada. In which seat is Dev?")
    assert not result.answers and result.unread


def test_an_attempt_is_right_however_it_is_turned():
    def verdict(*names):
        rows = [{"seat": str(seat), "name": name} for seat, name in enumerate(names, 1)]
        return cluework.check(PUZZLES["round table"][0], rows).verdict

    assert verdict("Bob", "Dan", "Ann", "Cara") == "solved"
    assert verdict("Bob", "Cara", "Ann", "Dan") == "wrong"


def test_two_things_named_side_by_side_may_have_one_owner():
    story = "Ada, Bruno and Cleo each brought two things: a kite, a rug, a radio, a cake, a ball and a flask."
    assert cluework.solve(f"{story} Neither the kite nor the rug is Ada's. Bruno brought the cake.").count == 9


@pytest.mark.parametrize(
    ("way", "count"), [("", "1"), (" when counted from the left of Bruno", "1"), (" counting clockwise from Ada", "3")]
)
def test_those_between_two_seats_are_counted_the_shorter_way_unless_one_is_given(way, count):
    text = f"{TABLE} Ada sits second to the left of Bruno. How many people sit between Ada and Bruno{way}?"
    assert [answer.answer for answer in cluework.solve(text).answers] == [count]


def test_the_teller_is_none_of_those_who_are_named():
    result = cluework.solve(
        "I sat at a round table with the cook, the nurse and the pilot. Ada was on my left. Bruno sat opposite me."
        " Cleo sat opposite the cook. Bruno is the pilot. Who is the nurse?"
    )
    assert (result.status, result.answers[0].answer) == ("unique", "Cleo")


BENCH = "Ada, Bruno, Cleo and Dev sit on a bench. {} Ada is at the far left. Bruno is not next to Ada. Cleo is last."


@pytest.mark.parametrize(
    "wording",
    [
        "There is a gap somewhere.",
        "There may be gaps.",
        "Not every seat is taken.",
        "The bench seats five.",
        "There are more seats than people.",
        "The bench curves so that its ends meet.",
    ],
)
def test_a_line_that_may_not_be_full_is_not_taken_for_one(wording):
    result = solve(BENCH.format(wording))
    assert result.status in ("partial", "unread")
    assert wording in [one.text for one in result.unread]


def test_a_line_that_is_said_to_be_full_is_one():
    assert solve(BENCH.format("There are no gaps in the row.")).status == "unique"


ROUND = "Ada, Bruno, Cleo and Dev sit at a round table. {} Ada is opposite Bruno. Cleo is on Ada's left."


@pytest.mark.parametrize(
    "wording",
    [
        "After the soup everybody moves one place.",
        "The chairs are turned around.",
        "The host has a seat too.",
        "Two more guests join them.",
    ],
)
def test_story_that_may_move_them_is_unread(wording):
    result = solve(ROUND.format(wording))
    assert (result.status, [one.text for one in result.unread]) == ("partial", [wording])


@pytest.mark.parametrize("wording", ["The soup is cold.", "Each of them sits in a different chair."])
def test_other_story_at_a_table_is_passed_over(wording):
    assert solve(ROUND.format(wording)).status == "unique"


@pytest.mark.parametrize(
    "text",
    [
        "Ada, Bruno and Cleo sit in a row facing you. Ada is on the far left. Bruno is on Ada's left.",
        "Ada, Bruno and Cleo sit in a row. Ada is on the far left. Cleo is last. Seen from the stage, who is leftmost?",
    ],
)
def test_a_line_is_not_read_from_two_sides(text):
    result = solve(text)
    assert (result.status, result.answers) == ("partial", [])


@pytest.mark.parametrize(
    ("text", "count"),
    [
        (
            "Ada, Bruno, Cleo and Dev live in a house with five floors. The ground floor is numbered 0."
            " One floor is empty. Ada lives on floor 1. Bruno lives on floor 2. Cleo lives just above Bruno."
            " Dev lives above Cleo.",
            1,
        ),
        (
            f"{SIX} sit in two rows of three. Each person in one row faces someone in the other. Ada faces Bruno."
            " Cleo is between Ada and Dev. Elsa is next to Bruno.",
            2,
        ),
        (
            "Ada, Bruno, Cleo and Dev sit round a table. Two of them face the centre and two face outward."
            " Ada is opposite Bruno. Cleo is on Ada's left.",
            6,
        ),
    ],
)
def test_the_story_may_number_pair_or_count_the_places(text, count):
    result = solve(text)
    assert (result.count, result.unread) == (count, [])


def test_a_grid_in_which_no_list_names_every_row_is_declined():
    text = (
        "Four hounds, Ace, Bolt, Comet and Dash, ran a race in which there may have been ties.\n"
        "1. Ace finished before Bolt.\n2. Bolt tied with Comet.\n3. Dash finished after Comet.\nWho finished last?"
        " They brought a clock, a vase, a doll, a kite name a painting, which were valued at $5, $10, $20, $40 and $80."
    )
    assert cluework.solve(text).status in ("partial", "unread")


def test_a_place_counted_from_the_last_among_ties_is_not_two_places():
    race = "Five runners, Al, Bo, Cy, Di and Ed, ran a race. Ties are possible.\n"
    clues = "Al won, and nobody tied with Al. Bo tied with Cy. Di finished behind Bo. Di was second to last."
    assert [row["name"] for row in solve(race + clues).solutions[0]][-2:] == ["Di", "Ed"]


def test_the_noun_for_a_lane_need_not_be_said_again():
    text = "Al, Bo, Cy, Di, Ed and Flo live on three floors, with two flats on each{}. Al lives directly above Bo."
    short, whole = solve(text.format("")), solve(text.format(" floor"))
    assert short.layout.form == "block" and short.solutions == whole.solutions


def test_the_numbers_of_seats_are_no_category_beside_the_seats():
    row = "Five people, Al, Bo, Cy, Di and Ed, sit in a row of six seats, numbered 1 to 6 from left to right.\n"
    clues = "Al sits in seat 1. Bo sits in seat 2. Cy sits in seat 4. Di sits in seat 5. Ed sits in seat 6.\n"
    result = solve(f"{row}{clues}How many people sit to the left of Di?")
    assert ([one.name for one in result.categories], result.answers[0].answer) == (["seat", "name"], "3")


def test_story_about_a_spare_value_gives_it_to_nobody():
    hats = "Al, Bo and Cy each chose a different one of four hats: red, blue, green and white. One hat is left over.\n"
    result = solve(f"{hats}1. Al chose blue.\n2. Bo chose green.\n3. The red hat was not chosen.")
    assert ["Cy", "white"] in [list(solution[-1].values()) for solution in result.solutions]
    assert result.status != "multiple"


CHAIN = " Al is next to Bo. Bo is next to Cy. Cy is next to Di. Is Di next to Al?"


@pytest.mark.parametrize(
    "story",
    [
        "Al, Bo, Cy and Di are having dinner at a table.",
        "Al, Bo, Cy and Di are playing poker.",
        "Al, Bo, Cy and Di dance round a maypole.",
        "Al, Bo, Cy and Di surround a statue.",
        "Al, Bo, Cy and Di sit around a U-shaped table.",
        "Al, Bo, Cy and Di sit in a row, with an aisle between two of the seats.",
        "Al, Bo, Cy and Di are among twenty people in a queue.",
        "Al, Bo, Cy and Di stand in a line with many others.",
    ],
)
def test_places_that_may_be_no_plain_line_are_not_taken_for_one(story):
    result = solve(story + CHAIN)
    assert result.status in ("partial", "unread")
    assert story in [one.text for one in result.unread]


@pytest.mark.parametrize("story", ["sit in a row at a table", "sit along one side of a table", "sit on a bench"])
def test_a_word_of_a_line_makes_a_table_one(story):
    result = solve(f"Al, Bo, Cy and Di {story}.{CHAIN}")
    assert (result.status, result.answers[0].answer) == ("multiple", "No")


@pytest.mark.parametrize("story", ["Repeats are allowed.", "Their drinks are not necessarily different."])
def test_values_that_may_be_repeated_are_not_paired_one_to_one(story):
    lists = "Al, Bo and Cy each ordered a drink: tea, coffee, juice."
    assert solve(f"{lists} {story} Bo ordered juice. Cy ordered tea. What did Al order?").status == "unread"


def test_a_dead_heat_is_a_tie():
    assert solve("Al, Bo, Cy and Di raced. There was a dead heat for second. Al won. Di was last.").status == "partial"


@pytest.mark.parametrize(("one", "other"), [("north of", "east of"), ("above", "right of"), ("behind", "left of")])
def test_two_ways_across_a_plane_are_not_one_line(one, other):
    story = "Four friends, Al, Bo, Cy and Di, stand in a field."
    result = solve(f"{story} Al is {one} Bo. Cy is {other} Bo. Di is {one} Al.")
    assert (result.status, [one.text for one in result.unread]) == ("partial", [f"Cy is {other} Bo."])
    assert not solve(f"{story} Al is {one} Bo. Di is {one} Al.").unread
