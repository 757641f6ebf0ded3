"""The drawing of a table, and of the lanes of a block."""

TABLE = (
    "Ann, Bob, Cy, Di and Ed sit around a table with six chairs. One chair is empty. Ann is opposite Bob."
    " The empty chair is to the left of Ann. Cy sits to the left of Bob. Di is not next to Bob."
)
SHELVES = (
    "A cabinet has two shelves, with two toys on each shelf. The toys are a bear, a car, a doll and a kite."
    " The bear is directly above the car. The doll is on the top shelf. The kite is immediately to the left of the car."
)


def test_a_round_table_is_drawn_clockwise_with_its_empty_chair(visitor):
    visitor.page.set_viewport_size({"width": 320, "height": 640})
    visitor.solve(TABLE)
    assert visitor.texts(".seating .who") == ["Ann", "empty", "Ed", "Bob", "Cy", "Di"]
    ann, empty, _, bob, *_ = (seat.bounding_box() for seat in visitor.page.locator(".seat circle").all())
    assert ann["y"] < empty["y"] < bob["y"] and ann["x"] < empty["x"]
    assert visitor.page.evaluate("document.documentElement.scrollWidth") <= 320


def test_shelves_are_drawn_from_the_top(visitor):
    visitor.solve(SHELVES)
    assert visitor.table() == [["top", "doll", "bear"], ["bottom", "kite", "car"]]
