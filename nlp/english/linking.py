"""The words that are evidence that two values belong together. No list of words that deny could be complete."""

from cluework.nlp.english.lexicon import vocabulary

# Plain verbs of being, having or doing, as lemmas: whoever does this with a thing has it, or is at it.
LINKING_VERBS = vocabulary(
    "be have do become belong remain get go come take make use own keep hold carry bring contain include feature"
    " boast display show bear sport possess receive earn win gain obtain acquire buy purchase order book reserve rent"
    " hire borrow adopt inherit collect gather pick choose select opt decide settle request grab find discover catch"
    " land pay cost spend charge weigh measure score total last run span cover reach rank place finish end start"
    " begin open close arrive leave depart launch happen occur fall live reside dwell stay lodge sleep sit stand lie"
    " park occupy inhabit locate situate position seat station base set put hang lay store move travel fly sail"
    " drive ride row cycle walk hike climb swim ski skate surf jump dive race commute visit tour explore head hail"
    " originate bind eat drink sip taste munch dine snack smoke serve cook bake brew roast fry grill prepare mix pour"
    " wear dress don model paint draw sketch write pen author compose design build construct create craft carve sew"
    " knit weave fold print produce publish release record film shoot photograph direct edit develop invent found"
    " establish grow plant raise rear breed tend feed groom train herd farm harvest fish hunt dig mine play perform"
    " sing dance act star portray recite read study learn teach lecture major specialise specialize practise practice"
    " research speak present host lead manage operate head captain coach pilot steer command supervise handle"
    " organise organize represent support follow join attend enter compete work employ assign schedule hold plan"
    " name call title label mark number nickname dub know colour color decorate flavour flavor fill top stuff wrap"
    " pack send deliver ship post donate give contribute offer supply provide award watch see spot observe view hear"
    " listen look wash clean repair fix mend restore install push pull lift throw kick hit roll ring blow beat"
    " marry celebrate age turn bear graduate appear sign register file list rate value price sell add log"
    " ask talk discuss focus form shape suffer treat investigate interview report describe expect"
)
# These link too, but one can well have a thing without liking it, so their denial is no evidence.
LIKING_VERBS = vocabulary("like love enjoy prefer adore favour favor fancy want")
# A sentence that holds one of these may take back what others say, or say how they are to be read.
REVISING_WORDS = vocabulary(
    "then now later afterwards afterward subsequently since anymore longer originally initially formerly previously"
    " eventually actually instead again however correction mistake error typo sorry wrong false untrue lie lies lied"
    " true clue clues statement statements above previous rule rules means reverse reversed backwards vice"
    " mirror numbered numbering counting count counted shared share both twice empty nobody"
)


UNDOING_WORDS = vocabulary(
    "swap switch exchange trade rotate shuffle reverse backwards versa mistake typo false untrue clue statement"
)
