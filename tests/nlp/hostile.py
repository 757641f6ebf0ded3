"""Texts within the limits that are made to be slow, or to break something."""

LISTS = (
    "Five houses stand in a row.\nNames: Ada, Bruno, Cleo, Dev, Elsa\n"
    "Pets: cat, dog, ferret, parrot, rabbit\nFees: $1, $2, $3, $4, $5\n\n"
)
NAMES = ["Ada", "Bruno", "Cleo", "Dev", "Elsa"]
PETS = ["cat", "dog", "ferret", "parrot", "rabbit"]


def hostile_texts(size):
    """By name. Those that only repeat something are about `size` characters long."""

    def repeated(piece):
        return piece * (size // len(piece))

    joined = " ".join(f"{NAMES[n % 5]} {'and' if n % 3 else 'or'}" for n in range(150))
    vague = (
        f"{n + 1}. {NAMES[n % 5]} is left of the {PETS[n // 5 % 5]} or between {NAMES[n % 4]} and Elsa."
        for n in range(200)
    )
    pieces = {
        "commas": ",",
        "digits": "7",
        "numbers": "1, 22 ",
        "open brackets": "(",
        "brackets": "([{}]) ",
        "quotes": "\"' ",
        "full stops": "a. ",
        "one-word lines": "cat\n",
        "list markers": "1. ",
        "headings": "Pets:\n",
        "empty lines": "\n",
        "entities": "&amp;",
        "accents": "\u0301",
        "names": "Ada, Bruno and ",
        "negations": "not ",
        "questions": "Who keeps the cat? ",
    }
    return {
        "ands and ors": f"{LISTS}1. {joined} Ada keeps the cat.",
        "nested descriptions": f"{LISTS}1. Ada is {'next to the one who is ' * 60}Bruno.",
        "nested conditions": f"{LISTS}1. {'If Ada keeps the cat then ' * 60}Bruno keeps the dog.",
        "ambiguous clues": LISTS + "\n".join(vague),
        "one long word": f"{LISTS}1. Ada keeps the {'a' * (size // 2)}.",
        "huge numbers": f"{LISTS}1. Ada paid $999999999999999999 billion more than Bruno.",
        **{name: repeated(piece) for name, piece in pieces.items()},
        **{f"{name} after lists": LISTS + repeated(piece) for name, piece in pieces.items()},
    }
