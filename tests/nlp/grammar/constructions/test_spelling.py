from tests.nlp.support import ROW, assert_means, assert_refused, near_misses, wordings


@wordings(
    {
        "same(vet, Bruno)": [
            "The vet's name begins with B.",
            'The vet has a name that starts with the letter "B".',
            "The vet has the longest name.",
            "The vet's name has five letters.",
        ],
        "not same(vet, Ada) and not same(vet, Elsa)": ["The vet's name does not start with a vowel."],
        "same(cat, Ada) or same(cat, Elsa)": ['The person whose name ends in "a" keeps the cat.'],
        "abs(house(cat) - house(dog)) != 1": ["The two pets that have three letters are not next to each other."],
    }
)
def test_letters(clue, meaning):
    assert_means(ROW, clue, meaning)


@near_misses([("The vet's name begins with Q.", None), ("The vet's name rhymes with tea.", "rhymes")])
def test_near_misses(clue, word):
    assert_refused(ROW, clue, word)


@wordings(
    {
        "same(Ada, ferret) or same(Ada, parrot) or same(Ada, rabbit)": [
            "Ada's pet has an R in it.",
            "Ada's pet has a double letter.",
            "Ada's pet has more than four letters.",
        ],
        "same(Ada, cat)": ["Ada's pet comes first in the alphabet."],
        "same(cat, Dev) or same(cat, Elsa)": ["The cat owner's name comes after Cleo's in the alphabet."],
    }
)
def test_letters_inside_and_the_alphabet(clue, meaning):
    assert_means(ROW, clue, meaning)


@wordings({"same(Ada, cat)": ["The cat owner's name is a palindrome."]})
def test_palindromes(clue, meaning):
    assert_means(ROW, clue, meaning)


@wordings({"same(cat, Bruno)": ["The cat's owner has five letters in his name."]})
def test_letters_in_a_name(clue, meaning):
    assert_means(ROW, clue, meaning)
