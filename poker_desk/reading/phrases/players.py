"""What players say: outs, bets, decks, hands and boards. Each phrase gives named values.

A topic's `player_not_` phrases rule it out, wherever they stand.
"""

import re
from collections.abc import Callable, Hashable
from fractions import Fraction
from itertools import zip_longest

from poker_desk.maths import Category, read_range
from poker_desk.maths.cards import RANK_LETTERS, SUIT_NAMES
from poker_desk.reading.doubts import WordingError, require
from poker_desk.reading.english import table
from poker_desk.reading.phrases import common, numbers  # noqa: F401
from poker_desk.reading.rules import meanings, rule, wording
from poker_desk.reading.words import Token, Words

# These can stand anywhere in a question on their topic, and never change its answer.
_ALWAYS = """, . ? ! : ; ( ) - a an the i me my we our you your am is are be 's im ive i'd do
    does will would can have has having got get gets getting what whats how to of in on at with for
    from and that there this so just please pls hi hey ok quick question exact say thanks playing
    game tell know calculate find then"""
_POKER = f"{_ALWAYS} poker texas nl nlh nlhe cash tournament hand holding hold"
HARMLESS = {
    "outs": table(f"{_POKER} it them which clean live if when nut draw gives now still"),
    "price": table(
        f"""{_POKER} it if when much many facing face call calling should least make makes good
        profitable profitably justify here time flop turn river preflop was order correct off"""
    ),
    "betting": table(f"{_POKER} it if when as much here river make profitable profitably order"),
    "deck": table(
        f"""{_ALWAYS} it them these those if when deck card cards copy copies run running runs play
        plays draw drawing see seeing open opening hand hit hitting contains containing contain
        holds start starting shuffled shuffle main total random"""
    ),
    "hand": table(f"{_POKER} hands it off being cards random shuffled well when if pick up"),
    "showdown": table(f"{_POKER} it much if when go goes went are percent pot here but"),
}


def phrases_for(*topics: str) -> Callable[[str, str, str], None]:
    """Give a way to add a phrase to some topics. Its slots give values to its names, in order."""

    def add(names: str, pattern: str, example: str) -> None:
        def named(it: list[Hashable]) -> tuple[tuple[str, Hashable], ...]:
            return tuple(zip_longest(names.split(), it))

        for topic in topics:
            rule(f"player_{topic}", pattern, example)(named)

    return add


outs, price, bet, deck, hand, showdown = map(phrases_for, HARMLESS)
call_or_bet = phrases_for("price", "betting")
poker = phrases_for("outs", "price", "betting", "hand", "showdown")
chance = phrases_for("outs", "deck", "hand", "showdown")

wording("player_me", "i/we/you/hero", "I")
wording("player_foe", "[my/the/an/your] (villain/opponent/opp/guy/v | other player) | he/she", "he")
poker("holdem", "[no limit] (hold'em/holdem/nlhe/nlh | hold ['] em)", "no-limit holdem")
poker("all_in", "all in | allin", "all-in")
poker("", "heads up", "heads-up")
chance("ask", "[percent/percentage] chance/probability/prob/likelihood/=odds | p '('", "% chance")
chance("ask", "how often/likely | percent/percentage/fraction [of [the] time/hand]", "% of hands")
chance("", "(in | as a) percent/percentage/fraction", "as a percentage")

# Outs

MOST_OUTS = 25
TURN, BOTH, RIVER = "The turn alone", "The turn or the river", "The river, after the turn"
STREETS = {TURN: (47, 1), BOTH: (47, 2), RIVER: (46, 1)}  # The cards unseen, and those to come.
USUAL_OUTS = {
    "flush draw": 9,
    "open-ended straight draw": 8,
    "gutshot": 4,
    "double gutshot": 8,
    "two overcards": 6,
    "flush draw and open-ended straight draw": 15,
    "flush draw and gutshot": 12,
    "flush draw and two overcards": 15,
}
meanings(
    "player_draw",
    {
        "flush draw": "flush draw | flushdraw/fd/nfd | 4 [card] to a flush | 4 flush",
        "open-ended straight draw": """(open ended | open ender | openended | up and down)
            [straight] [draw] | oesd""",
        "gutshot": "(gutshot/gutter | gut shot) [straight] [draw] | inside straight [draw]",
        "double gutshot": "double (gutshot/gutter | belly buster) [straight] [draw]",
        "two overcards": "2 (overcards/overs | over cards)",
    },
)
meanings("player_goal", {goal: goal for goal in ("flush", "straight", "set")})
wording("player_hit", "hit/make/complete/improve/catch/fill/land/spike/bink | get there", "hits")
wording("player_left", "to come/go | left/remaining/coming [to come]", "to come")
wording("player_miss", "miss/brick/whiff/blank [=out] | (not | fail to) <player_hit>", "not hit")
outs("outs", "<it:count> [clean/live/total] out/outer", "9 outs")
outs("outs", "=outs :/= <it:count>", "outs: 9")
outs("again", "[[at least] 1 | any] of my/the/those/these <it:count> =outs", "of my 9 outs")
outs("", "[at least] 1 of (them/those/these | my/the/those/these =outs)", "one of them")
outs("", "an/my =out/=outs", "an out")
outs("some_draw", "straight/combo draw", "combo draw")
outs("draw", "[plus/+ [a/an]] <it:player_draw>", "plus an open-ender")
outs("goal", "[or [a/my/the]] <it:player_goal>", "flush")
outs("unseen", "<it:count> (unseen/unknown [card] | card unseen/unknown)", "47 unseen")
outs("hit", "<player_hit> [[at least] 1 | at least once] | come [in] | arrive", "hit one")
outs("miss", "<player_miss> [both]", "miss")
outs("miss both", "<player_miss> [on] <player_both>", "miss turn and river")
outs("flop", "[after [the]] =flop [[<be>] out/dealt/down] | =flopped | postflop", "flop is out")
outs("turn", "(after/at/from | be on) the turn | =turned | go to/into the river", "after the turn")
outs("turn", "turn [card] ['s] [<be>] dealt/out | only [the] river <player_left>", "turn is out")
outs("missed", "<player_miss> [it] [on] the turn", "missed the turn")
outs("missed", "turn ([be] [a] brick/blank | =missed | do not help) [me]", "turn was a brick")
outs("on_turn", "on [the] turn", "on the turn")
outs("by_turn", "by the turn | turn card | [on] [the] turn only/alone", "by the turn")
outs("hit by_turn", "<player_hit> [it] [on] [the] turn [card]", "hit it on the turn")
outs("on_river", "[on] [the] river/last/final card | [on] [the] river", "on the river")
outs("by_river", "by [the] river/showdown/end | to [the] river", "by the river")
outs("next", "[very] next card [only/alone]", "next card")
outs("next last", "[only] 1 [more] card <player_left>", "one card to come")
outs("flop two", "<player_both> <player_left> | see <player_both>", "two cards to come")
wording("player_both", "2/both [more] card | [both] [the] turn and [the] river", "both cards")
outs("both", "[either] [on] [the] turn or [on] [the] river | next 2 card", "turn or river")

wording("player_not_outs", "(=get/=getting | to flop) a/an <player_draw>", "get a flush draw")

# The price of a call


@rule("player_chips", "<token:#number> [<times:player_thousand>] [<player_unit>]", "1.5k chips")
@rule("player_chips", "<token:#money> [<times:player_thousand>]", "$12.50", "$1,200")
@rule("player_chips", "<token:#count> , <rest:#count> [<player_unit>]", "1,200")
def chips(
    words: Words, following: frozenset[str], token: Token, rest: Token | None = None, times: int = 1
) -> Fraction:
    """Give an amount, which “75%” and “3-bet” are not. A comma stands right before three digits."""
    is_raise = len(words) == 1 and token.word in ("2", "3", "4", "5") and "bet" in following
    is_list = rest and (len(rest.text), rest.start) != (3, words[1].end)
    require(token.value > 0 and not (is_raise or is_list or "percent" in following))
    amount = Fraction(token.value, 100 if "#money" in token.forms else 1)
    return amount * 1000 + rest.value if rest else amount * times


meanings("player_thousand", {1000: "k"})
wording("player_unit", "chip/dollar/buck/euro/pound/bb/$/€/£ | big blind", "big blinds")
wording("player_size", "<it:share> [of] [the/a] pot [size/sized]", "3/4 pot", "half the pot")
wording("player_size", "<it:number> x/=times [the] pot", "2x pot")
meanings("player_size", {1: "[full] pot size/sized | full pot | [the] size of the pot | psb"})
meanings("player_size", {2: "twice/double [the] pot"})
wording(
    "player_bets",
    """[<player_foe>] ([over] bet/overbet/lead/fire/cbet | c - bet | (shove/jam/push) [all in]
    | [go/move/be] all in) [out] [for/of/is/:/=] [his/her [last]]""",
    "villain goes all in for",
)
wording("player_bet", "[river/turn/flop] (bet/overbet/shove/jam/cbet | c - bet | all in)", "jam")
wording("player_pot", "pot [size] [be/of/has/:/=] <it:player_chips>", "pot is 100")
wording("player_pot", "<it:player_chips> [in the] pot/middle", "100 in the middle")
price("bet", "<player_bets> <it:player_chips>", "he bets 50")
price("bet faced", "<it:player_chips> <player_bet>", "$50 bet")
price("size", "<player_bets> [a] <it:player_size> [<player_bet>]", "he bets half pot")
price("size", "<it:player_size> [<player_bet>]", "pot-sized bet")
price("pots", "<player_bets> [the] pot | <player_foe> =pots [it] | pot bet", "he bets pot")
price("", "from <player_foe> | <player_foe> make a", "from villain")
call_or_bet("pot", "<it:player_pot>", "100 in the pot")
call_or_bet("before", "into [a/the] (<it:player_chips> | <it:player_pot>)", "into a $120 pot")
price("apart", "(before | not include/count) [<player_whose>] <player_bet>", "before his bet")
price("bet apart", "before <player_bets> <it:player_chips>", "before she bet 15")
price("within", "include/after/count [<player_whose>] <player_bet>", "including the bet")
price("bet within", "after <player_bets> <it:player_chips>", "after he bets 50")
price("bet within", "include/after [<player_whose>] <it:player_chips> [<player_bet>]", "after 50")
price("total", "(pot be now | make/bring the pot [to]) <it:player_chips>", "making the pot 150")
price("total", "(total pot [be/of] | to win [a] [pot of]) <it:player_chips> [pot]", "to win 150")
price("call", "(call [be/of/:] | cost [me]) <it:player_chips> [more]", "call 20")
price("call", "<it:player_chips> [more] (to call | call | to me)", "20 to call")
price("odds against", "<it:number> (to | :) <it:number> [[pot] =odds]", "3 to 1")
wording("player_whose", "<player_foe> ['s] | his/her/the/that/a", "villain's")
price("share", "equity/percent/percentage/chance/probability | win rate", "equity")
price("share", "share [of the pot]", "share of the pot")
price("often", "how often", "how often")
price("win", "win | be right/ahead/good", "be good")
price("need", "need/require/must/minimum/min | have to | to/profitable call", "needed")
price("need share", "break even [point] | breakeven", "break-even")
price("", "pot =odds | as a", "pot odds")
price("ask_odds", "what [be] [my/the] pot =odds", "what are my pot odds")
# One who bets is not the one who calls, and big blinds are not dollars.
wording("player_not_price", "(<player_me> [am/go] | my) <player_bet>", "I bet")
wording("player_not_price", "<player_me> make [a] (<player_size> | <player_chips>)", "I make 50")
wording("player_not_price", "<player_bets> <player_chips> to win", "he bets 50 to win")
wording("player_not_price", "<player_bets> <player_chips> #any* call into", "bets 50, call into")
# Another player's call adds to the pot.
wording("player_not_price", "and/get a call | call [,/and] call", "and a call")
wording("player_not_price", "and/get/be/, =called/=calls", "gets called")
for _veto in ("player_not_price", "player_not_betting"):
    wording(_veto, "#money #any* bb/blind | bb/blind #any* #money", "$5 into 20bb")

# Copies in an opening hand

_OF_PLAY = HARMLESS["deck"] | table(
    """opener turn mulligan mull scry prize sideboard side extra search tutor top bottom discard go
    exile ban banish cut add keep want need cost odds miss whiff remove different pair set mill"""
)


@rule("player_name", "#content [#content]", "basic lands")
@rule("player_title", "#capital+", "Sol Ring")
@rule("player_name", "#capital ([of/the/'s] [the] #capital)+", "Pot of Greed")
def name(words: Words) -> frozenset[str]:
    """Give the words of a card's name. None of them may say anything about the draw."""
    named = [word for word in words if "#small" not in word.forms and "#word" in word.forms]
    is_plain = all("#story" in word.forms and not word.forms & _OF_PLAY for word in named)
    require(is_plain and words[0] in named and words[-1] in named)
    return frozenset(word.stem for word in named)


meanings(
    "player_game",
    {
        "Magic": "mtg | magic [[:] the gathering]",
        "Commander": "commander/edh",
        "Pokémon": "pokemon/pokémon [tcg] | ptcg",
        "Yu-Gi-Oh!": "yugioh/ygo | yu gi oh",
    },
)
meanings("player_name", {frozenset(["trap"]): "hand trap", frozenset(["drop"]): "1 drop"})
wording("player_see", "draw/open/see/get/have/hit/find/start [with]", "opening")
wording("player_opener", "[opening/starting/first/initial] hand | opener", "opening hand")
deck("game", "<it:player_game>", "Yu-Gi-Oh")
deck("size", "<it:count> [card] [<player_format>] deck/library/list", "60-card deck")
deck("size game", "<it:count> card <it:player_game> [deck]", "60 card Magic deck")
deck("size", "deck/library [size] [of/be/has/:/=] <it:count> [card]", "deck of 40")
deck("cards", "<it:count> card", "60 cards")
deck("size", "<it:count> card in [my/the] deck | (in | out of) [my/a] <it:count>", "in 60")
wording("player_format", "main/limited/draft/standard/modern/sealed/constructed", "draft")
deck("copies named copy", "<it:count> [x] (copy [of] | of) [my/a/the] [<it:player_name>]", "4-of")
deck("copies named", "<it:count> [x | [card] be] <it:player_name> [card]", "24 lands")
deck("copies named copy", "run/play <it:count> [<it:player_name>]", "run 4")
deck("copies named copy", "=copies [:/=] <it:count>", "copies: 3")
deck("copies named own", "my <it:count> of [<it:player_name>]", "my one-of")
deck("query", "?", "?")
deck("mention title", "<it:player_title>", "Bolt")
deck("mention", "<it:player_name>", "land")
wording("player_drawn", "<it:count> card <player_opener>", "7-card hand")
wording("player_drawn", "<player_opener> [size] [of/be/:/=] ['('] <it:count> [card]", "hand of 7")
wording("player_drawn", "=opening/=starting/first/top <it:count> card", "first 7 cards")
wording("player_drawn", "my/the/an/your =opening/first/top <it:count>", "my opening 7")
deck("drawn opening", "<it:player_drawn>", "5 card opening hand")
deck("drawn inside opening", "in [#determiner] <it:player_drawn>", "in my first 7")
deck("drawn inside opening", "in =opening <it:count>", "in opening 7")
deck("inside opening", "in [#determiner] <player_opener>", "in hand")
deck("drawn", "draw/see <it:count> card | <it:count> card =drawn", "draw 7 cards")
deck("drawn bare", "draw <it:count>", "draw 7")
deck("opening", "=opening/=starting hand | opener", "opener")
wording("player_of", "copy [of] | of (them/those/these | my/the)", "copies of")
deck("want sign", "[<player_see>] <it:count> <it:beyond> [<player_of>]", "2 or more")
deck("sign want", "[<player_see>] <it:sign> <it:count> [<player_of>]", "exactly 2")
deck("want", "[<player_see>] <it:count> [<player_of>]", "2 of them")
deck("want all", "all <it:count> [<player_of>]", "all 3")
deck("both", "both [<player_of>]", "both of them")
deck("none", "no/none/neither | not <player_see> [any/either | a single]", "not drawing any")
deck("wish", "[i/we] want/need", "I want")
wording("player_not_deck", "if/when #any [#any] (it | a/an #word) | on the draw", "on the draw")

# Cards and hands

meanings("player_rank", {RANK_LETTERS[n]: f"={n}" for n in range(2, 10)} | {"T": "=10/t"})
meanings("player_rank", {"J": "=jack/j", "Q": "=queen/q", "K": "=king/k", "A": "=ace/a"})
meanings("player_suit", SUIT_NAMES)
meanings("player_suited", {"s": "suited", "o": "offsuit/unsuited | off [suit]"})
meanings("player_ranks", {RANK_LETTERS[n]: f"={n}s" for n in range(2, 11)})
meanings("player_ranks", {"J": "=jacks", "Q": "=queens", "K": "=kings", "A": "=aces"})


@rule("player_card", "<parts:player_rank> [of] <parts:player_suit>", "K♥")
@rule("player_two", "<parts:player_rank> [-] <parts:player_rank>", "ace-king")
@rule("player_start", "<parts:player_two> [[,] <parts:player_suited>]", "AK suited")
def spelling(parts: list[str]) -> str:
    return "".join(parts)


@rule("player_two", "<token:#any>", "AK", "77")
def two_ranks(token: Token) -> str:
    """Take a word for two ranks, unless it is the English “at”."""
    require(re.fullmatch("[2-9TJQKA]{2}", token.text.upper()) and token.text not in ("at", "At"))
    return token.text.upper()


@rule("player_card", "<token:#card>", "Kh")
@rule("player_start", "<token:#hand>", "AKs")
def shorthand(token: Token) -> str:
    """Write a card or a hand with its ranks in capitals, and T for ten."""
    return token.text[:-1].upper().replace("10", "T") + token.text[-1].lower()


@rule("player_start", "[pocket | [pocket] pair of] <rank:player_ranks>", "pocket aces")
def pair(rank: str) -> str:
    return rank * 2


@rule("player_holding", "<cards:player_card> [,/and] <cards:player_card>", "Ah Kh")
@rule("player_board", "<cards:player_card> ([,/-] <cards:player_card>)*", "Jd 7d 2c")
def some_cards(cards: list[str]) -> str:
    return " ".join(cards)


@rule("player_term", "<player_start> [+ | - <player_start>]", "QQ+")
@rule("player_span", "<player_start> (+ | - <player_start>)", "QQ+")
@rule("player_terms", "<player_term> (, <player_term>)*", "QQ, AK")
@rule("player_range", "(<player_term> ,)* <player_span> (, <player_term>)*", "AK, QQ+")
def range_text(words: Words) -> str:
    """Give a range in the showdown desk's notation. Bare hands in a list may be several players."""
    text = "".join(word.text for word in words)
    try:
        read_range(text)
    except ValueError:
        raise WordingError("") from None
    return text


meanings(
    "player_category",
    {
        Category.HIGH_CARD: "high card",
        Category.ONE_PAIR: "(1 | single) pair",
        Category.TWO_PAIR: "2 pair",
        Category.THREE_OF_A_KIND: "3 of a kind | =trips",
        Category.STRAIGHT: "straight",
        Category.FLUSH: "flush",
        Category.FULL_HOUSE: "full house | boat",
        Category.FOUR_OF_A_KIND: "4 of a kind | =quads",
        Category.STRAIGHT_FLUSH: "straight flush",
        Category.ROYAL_FLUSH: "royal/royals [flush]",
    },
)
meanings("player_dealt", {"a pair": "[any] pair", "at least one ace": "at least 1 ace"})
meanings("player_dealt", {"suited": "suited | [any] 2 suited card | [2 card of] the same suit"})
wording("player_better", "[a/the] <it:player_category> [or/and [a] royal [flush]]", "a royal")
hand("category", "<it:player_category>", "full house")
hand("category no_better", "exactly [a] <it:player_category>", "exactly two pair")
hand("no_better", "no/nothing better", "nothing better")
hand(
    "but", "(exclude/no | not count/include | [but] not) <it:player_better> [or =quads]", "no royal"
)
hand("also", "include/count <it:player_better>", "including a royal")
hand("size", "<it:count> [random] card [draw/stud]", "5-card")
hand("", "[standard/regular/normal/full] [52 card] deck/pack [of 52 [card]]", "52-card deck")
hand("start", "<it:player_start>", "AKs")
hand("or", "or", "or")
hand("start pocket", "pocket <it:player_start>", "pocket aces")
hand("dealt pocket", "[any] pocket <it:player_dealt>", "pocket pair")
hand("dealt", "<it:player_dealt>", "suited")
hand("dealing", "deal", "dealt")
hand("pocket", "[2] hole card | =starting hand | preflop | pre flop", "pre-flop")
hand("any_suits", "any suit | suited or (not/offsuit/unsuited)", "any suits")
hand("", "before [the/any] draw | (no | without) (draw | wild card | joker)", "no draws")
hand("best", "best [5 card] hand | make", "best hand")

wording("player_holding", "<it:player_start>", "QQ")
showdown("mine", "<player_me> [have/hold/shove/jam/with/:] [got] <it:player_holding>", "I jam AA")
showdown("mine", "my [hand [be/:]] <it:player_holding>", "my AhKh")
wording("player_rival", "<it:player_holding> | <it:player_range>", "QQ+")
wording("player_rival", "[a/the] range [of/be/:] <it:player_terms>", "a range of QQ, AK")
showdown("theirs", "[against/vs/versus [.]] <player_holds> <it:player_rival>", "he has QQ")
wording("player_holds", "<player_foe> [have/hold/show/with/'s/:] | his/her", "villain shows")
wording("player_holds", "<player_foe> call/shove/jam [me] with | =called by", "he calls with")
showdown("versus", "[up] against/vs/versus/v [.] <it:player_rival>", "vs QQ")
showdown("versus win", "beat <it:player_holding>", "beats QQ")
showdown("three_way", "3 way/handed", "three-way")
showdown("holding", "<it:player_holding>", "AhKh")
showdown("board", "board/on [be/of/come/read] [a/:] <it:player_board> [board]", "on Jd 7d 2c")
showdown("board three", "flop [be/of/come] [:] <it:player_board>", "flop Jd 7d 2c")
showdown("board three", "[on [a/the]] <it:player_board> flop", "on a Jd7d2c flop")
showdown("turn_card", "turn [be/come] [the/a/:] <it:player_card>", "turn is the 2c")
showdown("preflop", "preflop/pre | pre flop | before the flop", "preflop")
showdown("flop", "on/after the flop | 2 card <player_left>", "on the flop")
showdown("turn", "on/after the turn | (1 card | [the] river) <player_left>", "on the turn")
showdown("equity", "equity | share of the pot", "equity")
showdown("win", "win [outright]", "wins")
showdown("tie", "tie/chop/split", "chop")
showdown("for_them equity", "(<player_foe> 's | his/her) equity", "his equity")
showdown("for_them win", "<player_foe> win", "he wins")
showdown("me", "my/hero ['s] | i/we", "my")
