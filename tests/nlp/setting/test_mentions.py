"""Values in other forms than the list's."""

import pytest

import cluework
from tests.nlp.support import assert_means, assert_refused

NAMES = ["Ada", "Bruno", "Cleo"]


def about(values):
    return {"name": NAMES, "other": values.split("; ")}


@pytest.mark.parametrize(
    ("values", "clue", "value"),
    [
        ("cherry; peach; plum", "Ada grows cherries.", "cherry"),
        ("geese; mice; wolves", "Ada keeps a goose.", "geese"),
        ("painting; sailing; chess", "Ada paints.", "painting"),
        ("painting; sailing; chess", "The painter is Ada.", "painting"),
        ("dancing; weaving; chess", "Ada is the dancer.", "dancing"),
        ("swimming; rowing; chess", "Ada swam.", "swimming"),
        ("harp; cello; piano", "Ada is the harpist.", "harp"),
        ("bees; hens; goats", "Ada is the beekeeper.", "bees"),
        ("accounting; sales; legal", "Ada is the accountant.", "accounting"),
        ("mother; father; uncle", "Ada rang Dad.", "father"),
        ("harp; cello; piano", "The pianist is Ada.", "piano"),
        ("swede; dane; pole", "Ada is Swedish.", "swede"),
        ("Denmark; France; Peru", "Ada is the Dane.", "Denmark"),
        ("British; Dutch; Spanish", "Ada comes from Spain.", "Spanish"),
        ("jan; feb; mar", "Ada was born in February.", "feb"),
        ("Monday; Tuesday; Wednesday", "Ada came on Wed.", "Wednesday"),
        ("blue; grey; red", "Ada wears gray.", "grey"),
    ],
)
def test_inflected_and_derived(values, clue, value):
    assert_means(about(values), clue, f"same(Ada, {value})")


@pytest.mark.parametrize(
    ("values", "clue", "value"),
    [
        ("10 kg; 20 kg; 30 kg", "Ada lifted 20 kilograms.", "20 kg"),
        ("10 points; 20 points; 30 points", "Ada scored 20.", "20 points"),
        ("10; 20; 30", "Ada scored twenty points.", "20"),
        ("$5; $10; $15", "Ada paid 10 dollars.", "$10"),
        ("$1,000; $2,000; $3,000", "Ada paid $2000.", "$2,000"),
        ("9:00 am; 10:00 am; 11:00 am", "Ada came at 10 a.m.", "10:00 am"),
        ("June 3; June 10; June 17", "Ada came on the 10th of June.", "June 10"),
        ("Dr. Amin; Mr. Boyle; Mrs. Costa", "Ada chose Boyle.", "Mr. Boyle"),
        ("Amin; Boyle; Costa", "Ada chose Mrs. Costa.", "Costa"),
        ("Elm Street; Oak Street; Yew Street", "Ada lives on Oak.", "Oak Street"),
        ("pea soup; steak pie; fruit salad", "Ada had the soup.", "pea soup"),
        ("ice cream; hot dog; cake", "Ada had the ice-cream.", "ice cream"),
        ("Marseille; Toulouse; Bordeaux", "Ada went to Marsielle.", "Marseille"),
        ("Omlet; Waffle; Toast", "Ada had the omelet.", "Omlet"),
        ("Málaga; Cádiz; León", "Ada went to Malaga.", "Málaga"),
    ],
)
def test_shortened_lengthened_or_misspelt(values, clue, value):
    assert_means(about(values), clue, f"same(Ada, {value})")


@pytest.mark.parametrize(
    ("values", "clue", "value"),
    [
        ("fish and chips; pie; soup", "Ada ordered fish and chips.", "fish and chips"),
        ("fish and chips; pie; soup", "Ada ordered fish & chips.", "fish and chips"),
        ("St. Ives; St. Just; Truro", "Ada lives in St. Just.", "St. Just"),
        ("short; tall; very tall", "Ada is very tall.", "very tall"),
        ("short; tall; very tall", "Ada is tall.", "tall"),
        ("tea; green tea; milk", "Ada drinks green tea.", "green tea"),
        ("Never Again; Left Behind; Last Orders", "Ada read Never Again.", "Never Again"),
        ("Never Again; Left Behind; Last Orders", "Left Behind was read by Ada.", "Left Behind"),
    ],
)
def test_values_that_hold_other_words(values, clue, value):
    assert_means(about(values), clue, f"same(Ada, {value})")


@pytest.mark.parametrize(
    ("clue", "meaning"),
    [
        ("Will will travel in May.", "same(Will, May)"),
        ("Bill will not travel in June.", "not same(Bill, June)"),
        ("Mark will march in April.", "same(Mark, April)"),
        ("The May traveller is not Will.", "not same(Will, May)"),
    ],
)
def test_values_that_are_common_words(clue, meaning):
    assert_means({"name": ["Bill", "Mark", "Will"], "month": ["April", "May", "June"]}, clue, meaning)


@pytest.mark.parametrize(
    ("clue", "meaning"),
    [
        ("Ada wears the red hat.", "same(Ada, hat:red)"),
        ("Ada's car is red.", "same(Ada, car:red)"),
        ("Ada drives the blue car.", "same(Ada, car:blue)"),
        ("Ada's car is either red or blue.", "not same(Ada, car:green)"),
    ],
)
def test_a_word_in_two_categories(clue, meaning):
    colours = ["blue", "green", "red"]
    assert_means({"name": NAMES, "hat": colours, "car": colours}, clue, meaning)


@pytest.mark.parametrize(
    ("values", "clue"),
    [
        ("cat; dog; rat", "Ada keeps a bat."),
        ("Austria; Brazil; Chile", "Ada is from Australia."),
        ("Mobilex; Dynatra; Pegasus", "Ada has a mobile."),
        ("$5; $10; $15", "Ada paid $12."),
        ("10 kg; 20 kg; 30 kg", "Ada ran 20 miles."),
        ("pea soup; leek soup; pie", "Ada had the onion soup."),
        ("Elm Street; Oak Street; Yew Street", "Ada lives on Ash Street."),
    ],
)
def test_a_look_alike_is_not_the_value(values, clue):
    assert_refused(about(values), clue, None)


def test_mentions_point_at_the_words_as_written():
    text = "Names: Zoë, Bruno\r\nNationalities: dane, swede\r\n\r\n1. **Zoe** isn&#39;t Swedish."
    (clue,) = cluework.parse(text).clues
    assert [(one.value, text[slice(*one.span)]) for one in clue.mentions] == [("Zoë", "Zoe"), ("swede", "Swedish")]
