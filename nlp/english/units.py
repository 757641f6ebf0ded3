"""Units of measure, each as a dimension and a size."""

from fractions import Fraction
from typing import NamedTuple


class Unit(NamedTuple):
    dimension: str
    size: Fraction  # in metres, grams, minutes, months, litres, bytes, or the main coin


def _units(dimension: str, sizes: dict[str, str]) -> dict[str, Unit]:
    return {name: Unit(dimension, Fraction(size)) for names, size in sizes.items() for name in names.split()}


UNITS = {
    **_units("money", {"$ € £ ¥ ₹ dollar buck euro yen rupee quid usd": "1", "cent penny pence p ¢": "1/100"}),
    **_units(
        "length",
        {
            "mm millimeter millimetre": "0.001",
            "cm centimeter centimetre": "0.01",
            "m meter metre": "1",
            "km kilometer kilometre": "1000",
            "inch inches": "0.0254",
            "ft foot feet": "0.3048",
            "yd yard": "0.9144",
            "mi mile": "1609.344",
        },
    ),
    **_units(
        "weight",
        {
            "mg milligram": "0.001",
            "g gram gramme": "1",
            "kg kilo kilogram": "1000",
            "oz ounce": "28.349523125",
            "lb lbs pound": "453.59237",
            "ton tonne": "1000000",
        },
    ),
    **_units(
        "duration",
        {
            "sec second": "1/60",
            "min minute": "1",
            "hr hour": "60",
            "day night": "1440",
            "week wk": "10080",
            "fortnight": "20160",
        },
    ),
    # Months and years are no fixed number of days.
    **_units("calendar", {"month": "1", "year yr": "12", "decade": "120", "century": "1200"}),
    **_units("volume", {"ml milliliter millilitre": "0.001", "liter litre": "1", "gal gallon": "3.785411784"}),
    **_units("storage", {"kb": "1", "mb megabyte": "1000", "gb gigabyte": "1000000", "tb terabyte": "1000000000"}),
    **_units("share", {"% percent": "1"}),
    **_units("temperature", {"° degree": "1"}),
    **_units("speed", {"mph": "1.609344", "kph": "1", "knot": "1.852"}),
}
CURRENCY_SIGNS = frozenset("$€£¥₹")
MINUTES_A_DAY = 1440
