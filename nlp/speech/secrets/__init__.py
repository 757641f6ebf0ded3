"""What is to be found out besides who lies: who did the deed, what is in each box, or who is the werewolf."""

from cluework.nlp.speech.cast.model import Cast
from cluework.nlp.speech.roles.search import Roles
from cluework.nlp.speech.secrets.contents import find_contents
from cluework.nlp.speech.secrets.deeds import find_deed
from cluework.nlp.speech.secrets.identities import find_identity
from cluework.nlp.speech.secrets.model import Secret, Text


def find_secret(told: Text, said: Text, roles: Roles, cast: Cast) -> Secret | None:
    """From the narrator's sentences and the speakers' statements. A puzzle has one at most."""
    if not cast.of_sort(True):
        return find_deed(told, said) or find_contents(told, said, False) or find_identity(told, said, roles, cast)
    contents = find_contents(told, said, True)
    if contents and any(contents.concerns(word) or word.key == "it" for words in said for word in words):
        return contents
    return find_identity(told, said, roles, cast) or contents
