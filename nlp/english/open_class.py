"""The few verbs and nouns that bear on a clue's logic."""

from cluework.nlp.english.lexicon import vocabulary

NEGATIVE_VERBS = vocabulary(
    "hate dislike detest loathe despise refuse avoid shun lack reject decline allergic abhor skip fail forget deny"
    " resist unable afraid intolerant banned forbidden"
)
# These deny where a category is of what each did the opposite with: whoever remembered the map did not forget it.
OPPOSITE_VERBS = {"remember": "forget", "pass": "fail", "accept": "refuse"}
# What follows these is somebody's thought, not a fact of the puzzle.
ATTITUDE_VERBS = vocabulary(
    "reckon know think believe say claim suspect guess hope wish doubt pretend dream wonder insist"
)
# These hold between two people, and so do not put them in one row.
SOCIAL_VERBS = vocabulary(
    "meet marry date visit help hire phone call email text invite thank teach tutor coach treat interview greet hug"
    " kiss talk speak chat argue dance work live sit stand share pair team partner engage relate admire envy race"
    " fight owe lend borrow employ"
)
KIN_NOUNS = vocabulary(
    "friend brother sister sibling twin mother father parent son daughter husband wife spouse partner cousin uncle"
    " aunt nephew niece boss colleague coworker roommate flatmate housemate classmate teammate rival opponent enemy"
    " patient client assistant girlfriend boyfriend fiance fiancee companion successor predecessor"
)
