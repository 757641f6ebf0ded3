"""The words that are evidence that two values belong together. No list of words that deny could be complete."""

from cluework.nlp.english.lexicon import vocabulary, word_pairs

# The verbs of being, having or getting that suit any thing, as lemmas.
HAVING_VERBS = vocabulary(
    "be have do become belong remain get go come take make use own keep hold carry bring contain include feature"
    " boast sport possess receive earn win gain obtain acquire buy purchase order book reserve rent hire adopt inherit"
    " pick choose select opt decide settle"
)
# With the plain verbs of doing: whoever does this with a thing has it, or is at it.
LINKING_VERBS = HAVING_VERBS | vocabulary(
    "display show born borrow collect gather request grab find discover catch"
    " land pay cost spend charge weigh measure score total last run span cover reach rank place finish end start begin"
    " open close arrive leave depart launch happen occur fall live reside dwell stay lodge sleep sit stand lie park"
    " occupy inhabit locate situate position seat station base set put hang lay store move travel fly sail drive ride"
    " row cycle walk hike climb swim ski skate surf jump dive race commute visit tour explore head hail originate bind"
    " eat drink sip taste munch dine snack smoke serve cook bake brew roast fry grill prepare mix pour wear dress don"
    " model paint draw sketch write pen author compose design build construct create craft carve sew knit weave fold"
    " print produce publish release record film shoot photograph direct edit develop invent found establish grow plant"
    " raise rear breed tend feed groom train herd farm harvest fish hunt dig mine play perform sing dance act star"
    " portray recite read study learn teach lecture major specialise specialize practise practice research speak"
    " present host lead manage operate captain coach pilot steer command supervise handle organise organize represent"
    " support follow join attend enter compete work employ assign schedule plan name call title label mark number"
    " nickname dub know colour color decorate flavour flavor fill top stuff wrap pack send deliver ship post donate"
    " give contribute offer supply provide award listen wash clean repair fix"
    " mend restore install push pull lift throw kick hit roll ring blow beat marry celebrate age turn graduate appear"
    " sign register file list rate value price add log ask talk discuss focus form shape suffer treat investigate"
    " interview report describe expect need require demand claim secure retrieve recover rescue fetch yield net bag"
    " snag nab clock amass accumulate unwrap unveil reveal exhibit demonstrate depict illustrate concern involve"
    " comprise consist sponsor back fund endorse promote advertise introduce propose suggest recommend submit nominate"
    " elect appoint allocate allot grant issue dispense bestow bequeath dedicate devote rise wake awake retire rest"
    " nap doze perch recline lounge lean kneel crouch lurk hide haunt roam wander stroll march trek jog sprint dash"
    " gallop trot crawl hop leap bounce slide glide float drift soar paddle pedal navigate cruise camp vacation"
    " holiday emerge moor dock anchor mount erect assemble manufacture forge weld mould mold sculpt engrave etch"
    " stitch embroider crochet quilt glue tape pin nail tie fasten attach seal coat line trim adorn garnish season"
    " spice sprinkle spread dip slice chop peel boil steam simmer toast barbecue whip stir blend nibble chew gobble"
    " devour gulp swallow slurp consume lunch breakfast feast savour savor sample relish crave cherish treasure wield"
    " brandish clutch grip grasp haul drag tow lug tote load unload stack pile shelve stock stash bury sow prune mow"
    " rake weed water sweep mop scrub dust vacuum polish iron rinse tidy wipe shovel guide tutor instruct advise"
    " counsel nurse guard protect patrol defend govern rule reign chair oversee administer conduct referee judge"
    " umpire narrate translate interpret review examine inspect test analyse analyze survey track trail shop deal"
    " import export market fight battle slay defeat conquer capture arrest tackle face rehearse audition strum hum"
    " whistle chant squawk croak rattle clank moan wail howl juggle pitch bat bowl shine glow"
    " excel succeed achieve accomplish complete solve master qualify enrol enroll enlist volunteer intern apprentice"
    " break sprain twist bruise burn injure hurt crack smash shatter spill tear rip stain dent scratch chip crash"
    " hatch bloom blossom date time amount average lease charter specify prescribe diagnose cure heal type mail email"
    " unearth phone text broadcast air screen premiere debut stage strike"
)
# Those that tell where someone is, and not when they did something.
PLACING_VERBS = vocabulary("be sit seat stand live park lie hang finish come place rank")
# Verbs that link together with a particle. Many a particle turns its verb round: "turn down", "leave out".
LINKING_PHRASALS = word_pairs(
    "pick up, end up, wind up, show up, turn up, sign up, line up, dress up, start up, grow up, make up, set up,"
    "come up, sit up, bring up, do up, serve up, cook up, whip up, dig up, put up, take up, stay up, get up, wake up,"
    "pull up, wrap up, clean up, fix up, team up, meet up, rack up, snap up, eat up, drink up, hang up, load up,"
    "pick out, start out, set out, come out, check out, try out, lay out, fill out, hand out, work out, turn out,"
    "deck out, carry out, hang out, stand out, act out, take out, go out, head out, camp out, help out, point out,"
    "show off, finish off, start off, set off, drop off, head off, polish off, top off, kick off, doze off,"
    "sit down, write down, settle down, lie down, come down, touch down, track down, gulp down, get away, walk away,"
    "send out, come off, set down, put down"
)
# Adjectives and nouns that link what follows them: "is fond of", "is in charge of".
LINKING_COMPLEMENTS = vocabulary(
    "fond keen partial proud famous known noted responsible charge full devoted addicted crazy mad passionate"
    " interested busy expert skilled good native home bound clad complete lucky happy glad pleased delighted thrilled"
    " excited ready due present available popular fluent"
)
# Adverbs that leave a statement as true as it was, unlike "supposedly" and "formerly".
PLAIN_ADVERBS = vocabulary(
    "obviously clearly evidently naturally surely truly undoubtedly absolutely completely entirely totally fully"
    " wholly thoroughly perfectly simply merely mainly mostly chiefly especially particularly specifically finally"
    " fortunately unfortunately luckily unluckily sadly happily oddly strangely curiously surprisingly interestingly"
    " amazingly ironically incidentally coincidentally appropriately predictably unsurprisingly thankfully"
    " currently presently recently lately regularly frequently generally normally typically constantly daily"
    " quickly slowly promptly easily carefully proudly gladly eagerly quietly loudly neatly nicely beautifully"
    " gracefully successfully accidentally secretly personally solely exclusively strictly heavily lightly"
    " still nevertheless nonetheless moreover furthermore additionally course lastly"
    " lol haha hahaha hehe btw fyi omg ugh yay"
)
# These link too, but one can well have a thing without liking it, so their denial is no evidence.
LIKING_VERBS = vocabulary("like love enjoy prefer adore favour favor fancy want")
LATER_WORDS = vocabulary("then now today tonight afterwards afterward subsequently eventually instead anymore")
# A sentence that holds one of these may take back what others say, or say how they are to be read.
REVISING_WORDS = LATER_WORDS | vocabulary(
    "later since longer originally initially formerly previously"
    " actually again however correction mistake error typo sorry kidding joking wrong false untrue lie lies lied"
    " true clue clues statement statements above previous rule rules means reverse reversed backwards vice"
    " mirror numbered numbering counting count counted shared share both twice empty nobody"
)


UNDOING_WORDS = vocabulary(
    "swap switch exchange trade rotate shuffle reverse backwards versa mistake typo false untrue clue statement"
)
