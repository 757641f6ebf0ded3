"""Who may not cross alone, and who may not go back."""

import pytest

from tests.nlp.plans.crossings.support import DROVER, HIKERS, declined, task

CARGO = ["stoat", "pigeon", "peas"]


@pytest.mark.parametrize(
    ("frame", "wording", "escorted", "staying"),
    [
        (HIKERS, "Max cannot cross alone.", ["Max"], []),
        (HIKERS, "Max is too scared to cross by himself.", ["Max"], []),
        (HIKERS, "Max needs a guide.", ["Max"], []),
        (HIKERS, "Ida and Ned must be accompanied.", ["Ida", "Ned"], []),
        (DROVER, "The boat cannot cross with only the drover.", ["drover"], []),
        (HIKERS, "Max never brings the torch back.", [], ["Max"]),
        (DROVER, "The drover never brings the pigeon back.", [], ["pigeon"]),
        (DROVER, "The drover cannot take anything back.", [], CARGO),
        (DROVER, "Nothing may be taken back.", [], CARGO),
        (DROVER, "She always rows back empty-handed.", [], CARGO),
    ],
)
def test_a_limit_on_trips(frame, wording, escorted, staying):
    travellers = task(frame, more=wording).crossing.travellers
    assert [one.name for one in travellers if not one.goes_alone] == escorted
    assert [one.name for one in travellers if not one.goes_back] == staying


@pytest.mark.parametrize(
    ("frame", "wording"),
    [
        (DROVER, "The pigeon cannot be left alone."),
        (HIKERS, "Max cannot go back alone."),
        (HIKERS, "Max will not go back with Ida."),
        (HIKERS, "Max always returns alone."),
    ],
)
def test_a_near_miss_is_unread(frame, wording):
    assert declined(frame, more=wording) == [wording]
