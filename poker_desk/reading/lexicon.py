"""Tables of words, by what they do in a question. Each word is in its dictionary form."""

from poker_desk.reading.english import table

COLOURS = table(
    """amber aqua beige black blue bronze brown cream crimson cyan gold golden green grey indigo
    lilac magenta maroon mauve navy orange pink purple red scarlet silver teal turquoise violet
    white yellow"""
)
SEXES = table("boy girl man woman male female lady gentleman")
DAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
# The values of one property, of which nothing has two.
FAMILIES = (
    COLOURS,
    SEXES,
    frozenset(DAYS),
    table("win draw lose loss tie"),
    table("heads tails"),
    table("freshman sophomore junior senior"),
    table("small medium large big"),
    table(
        """apple banana blackcurrant caramel cherry chocolate coffee cola dark fudge grape lemon
        lime milk mint orange peach plain plum raspberry strawberry toffee vanilla white"""
    ),
)
# Whatever is not on one side of a pair is on the other.
OPPOSITES = [
    (table(one), table(other))
    for one, other in (
        ("heads", "tails"),
        ("boy son", "girl daughter"),
        ("man", "woman"),
        ("male", "female"),
        ("hit", "miss"),
        ("make score", "miss"),
        ("pass", "fail"),
        ("success", "failure"),
        ("correct right correctly", "wrong incorrect incorrectly"),
        (
            "defective defect faulty bad rotten broken dead damaged spoiled spoilt",
            "good working nondefective acceptable",
        ),
    )
]
OPPOSITES_BOTH_WAYS = [way for pair in OPPOSITES for way in (pair, pair[::-1])]
RIVALS = (*FAMILIES, *(one | other for one, other in OPPOSITES))

PEOPLE = table(
    """person pupil student member child adult guest friend employee worker customer player
    candidate passenger resident patient individual teenager family household"""
)
YOUNG_PEOPLE = table("student pupil child kid")
# Nouns for some sorts of people, each with the sorts that it is sure to cover.
SORTS_OF_PEOPLE = {
    **dict.fromkeys(YOUNG_PEOPLE, table("boy girl male female freshman sophomore junior senior")),
    **dict.fromkeys(table("adult teacher parent"), SEXES - {"boy", "girl"}),
}
ANY_PEOPLE = PEOPLE | SEXES | frozenset(SORTS_OF_PEOPLE)
# People name what they draw, even if they did not when they filled the bag.
EVERYDAY_NOUNS = table(
    """ball bead block book bulb button candy card child chip chocolate counter crayon cube disc
    disk member marble pen pencil person piece pupil section sector slip sock student sweet ticket
    tile token"""
)
GENERAL_NOUNS = table("person item thing object unit animal fruit card sweet ticket")
GOES = table(
    """attempt choice coin die draw flip go pick roll selection spin spinner throw time toss trial
    try turn occasion"""
)
CONTAINERS = table(
    """bag basket bin bottle bowl box bucket carton case container crate cup cupboard drawer drum
    envelope hat jar packet pile pocket pot pouch purse sack shelf stack tin tray tub urn"""
)
GROUPS = table(
    """batch class club collection committee consignment council crew delegation group hand jury lot
    panel party pool sample selection set shipment squad sub-committee subcommittee team"""
)
SIDES = table("space side face section sector part segment region slot compartment")
MEASUREMENTS = table(
    "second minute hour year dollar pound cent rupee mile metre meter percent point"
)
DRAWING = table(
    "take pick pull draw drawn choose select remove grab sample extract withdraw withdrawn deal"
)
COMMANDS = table("find calculate compute determine work")
HABITS = table("play like own speak wear take study")

PRONOUNS = table("i you u we he she they someone")
DETERMINERS = table("a an the this that these those my your our his her its their")
PREPOSITIONS = table(
    """about according across along among amongst around as at by during for from in inside into
    near of off on onto out over per through to under up upon with within"""
)
CONTRARIES = {"over": "under", "on": "off", "in": "out", "inside": "outside", "to": "from"}
CONTRARIES |= {other: one for one, other in CONTRARIES.items()}
AUXILIARIES = table("be do have will would shall should can could may might must")
SMALL_WORDS = (
    PRONOUNS
    | DETERMINERS
    | PREPOSITIONS
    | AUXILIARIES
    | table("and or also there here which who whom whose where it them him me us 's '")
)

# A word in any of these four may change an answer, so none is ever passed over as story.
QUANTITIES = table(
    """all another any both couple different double each either else equal every extra few fewer
    half identical last least less many more most much next one only other pair percent quarter
    ratio remain remainder rest same several some than thrice total triple twice once even odd
    higher highest lower lowest larger largest smaller smallest greater bigger biggest older oldest
    younger youngest minus plus between times everyone everybody everything sum product duplicate
    triplicate handful fistful scoop joker difference average consecutive respectively single
    whole"""
)
NEGATIONS = table(
    """not no non none never neither nor nobody nothing without except excluding unless but instead
    however apart cannot otherwise although though lack dislike hate oppose avoid
    rarely seldom hardly barely"""
)
CHANGES = table(
    """add after again already away back before break change continue discard disappear drop eat
    empty escape exchange fall give hide ignore insert join keep later leave lose mislay miss modify
    move now paint put refill remove repeat replace replacement reroll restore return sell spill
    steal stick stop swallow swap switch then throw transfer until vanish take draw pick choose
    select pull deal roll toss flip spin"""
)
KNOWING = table(
    """always announce assume bias biased chance cheat condition correlate correlated crooked depend
    dependent discover fair favour favourite feel find fix fixed given guarantee guess heavier if
    independent independently know learn likelihood likely link linked loaded look magnet notice
    observe odds peek possible prefer prob probability probable random randomly refuse remember
    reveal rig rigged say see show suppose tell tend trick unfair unlikely usually weighted when
    whenever whether wrongly falsely mistakenly"""
)
# These are not loaded in a sentence that comes before the experiment and shares no word with it.
OPENING_WORDS = table(
    "after before choose deal draw fair give join last next now pick roll select take then throw"
)
LOADED = QUANTITIES | NEGATIONS | CHANGES | KNOWING
LOADED_NAMES = table("even odd single broken lose")  # They are no nouns, yet they can name things.

# These would change the sum, so they are never part of a thing's name.
NEVER_A_NAME = (
    (SMALL_WORDS | QUANTITIES | NEGATIONS) - table("can even odd single whole quarter may will")
) | table(
    """added altogether biased chosen containing contains drawn eaten given hold holding holds
    including includes labelled left lost marked numbered overall picked placed put removed replaced
    selected sided sold taken then rolled thrown tossed x if random coloured made having probability
    chance find what together now while cm mm kg ml inch gram"""
)
