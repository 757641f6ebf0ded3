"""The short forms that people go by."""

from cluework.nlp.english.lexicon import first_name_gender

# Those that are not simply the start of the name.
_IRREGULAR = (
    "abigail:abby albert:bert alexander:sandy,xander alfred:fred andrew:andy,drew anthony:tony catherine:kate,katie"
    " charles:charlie,chuck david:dave deborah:debbie dorothy:dot,dottie edward:eddie,ted,ned"
    " elizabeth:liz,lizzie,beth,betty,betsy eleanor:ellie,nell francis:frank harold:harry,hal henry:hank,harry"
    " jacob:jake james:jim,jimmy,jamie john:jack,johnny joseph:joe,joey katherine:kate,katie,kitty lawrence:larry"
    " margaret:maggie,meg,peggy michael:mike,mick nicholas:nick patricia:trish,patty rebecca:becky,becca"
    " richard:dick,rick robert:bob,bobby stephen:steve susan:sue,susie theodore:ted,teddy thomas:tom,tommy"
    " victoria:vicky,tori virginia:ginny william:bill,billy"
)
_NICKNAMES = {name: short.split(",") for name, _, short in (pair.partition(":") for pair in _IRREGULAR.split())}


def is_nickname(short: str, name: str) -> bool:
    """Ben or Benny for Benjamin, Bill for William. Both are in lower case."""
    if short in _NICKNAMES.get(name, ()):
        return True
    start = short.removesuffix("ie").removesuffix("y") if len(short) > 4 else short
    start = start[:-1] if start != short and start[-1] == start[-2] else start
    return len(start) > 2 and len(name) > len(start) + 2 and name.startswith(start) and bool(first_name_gender(name))
