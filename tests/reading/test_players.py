"""Players' short questions reach their own desks, or are asked about, or are declined."""

from fractions import Fraction
from random import Random

import pytest

from poker_desk.calculator.registry import DESKS
from poker_desk.maths import Category
from poker_desk.reading.chart import Chart
from poker_desk.reading.doubts import every_reading
from poker_desk.reading.players import player_answer
from poker_desk.reading.problems import Answer
from poker_desk.reading.rules import RULES, Role
from poker_desk.reading.words import tokens_of

ANSWERED = {
    "I flopped a flush draw in hold'em, so 9 outs. Chance I hit by the river?": "378/1081",
    "I have 4 outs after the flop. What is the chance that the turn card is one of them?": "4/47",
    "Flush draw on the turn, what are the odds I hit the river?": "9/46",
    "I have an open-ender after the flop. Chance of making my straight on the turn?": "8/47",
    "Flush draw plus a gutshot, two cards to come. How often do I get there?": "486/1081",
    "I have 9 outs on the flop. What's the chance I miss both the turn and river?": "703/1081",
    "Flopped a flush draw, turn was a brick. Chance on the river?": "9/46",
    "8 outs on the turn - how often do I miss the river?": "19/23",
    "4 outs, one card to come. Probability I hit?": "2/23",
    "Villain bets $40 into a $120 pot. How much equity do I need to call?": "1/5",
    "facing a 3/4 pot bet on the river, what equity do i need to break even": "3/10",
    "Pot is 100 and my opponent bets 50. How often do I need to win?": "1/4",
    "The pot is $150 including his $50 bet. What equity do I need to call?": "1/4",
    "He shoves $1,200 into a pot of $3,000, break-even equity?": "2/9",
    "Pot is 100, he bets two thirds of the pot. Required equity?": "2/7",
    "I have to call 12.5bb to win 50bb. What equity do I need?": "1/5",
    "I'm getting 3 to 1, what equity do I need?": "1/4",
    "40 card deck with 3 copies of my starter, 5 card hand. Chance of exactly 2 of them?": "35/988",
    "I run 3 Ash Blossom in 40 cards. Chance to open it in a 5 card hand?": "667/1976",
    "MTG: 24 lands in a 60-card deck. Chance of exactly 3 lands in my opener?": "30107/97527",
    "4-of in a 60 card deck, chance of not drawing any in the first 7 cards": "58565/97527",
    "Chance of Sol Ring in my opening 7, 99 card deck, one copy": "7/99",
    "17 lands, 40 cards, 7 card opener. More than 1 land?": "2152/2405",
    "What's the probability of a full house in five cards from a standard deck?": "6/4165",
    "Probability of a flush (excluding straight flushes) in five-card poker?": "1277/649740",
    "Five cards off a deck, chance of a straight flush including royals?": "1/64974",
    "20 card deck, two copies of Mew, draw 5. Chance of getting both?": "1/19",
    "The pot was £45 before she bet £15. What share of the pot do I need to call?": "1/5",
    "I shove JcTc on 9c 8d 2h and get called by 9s9h. What's my equity?": "91/330",
    "Probability of four of a kind in 7 cards": "1/595",
    "How often do you get dealt a pocket pair in Texas hold'em?": "1/17",
    "Chance of pocket aces or kings": "2/221",
    "How often am I dealt ace-king, suited or not, in hold'em?": "8/663",
    "How often are my two hole cards suited?": "4/17",
    "I have KdQd against 8s8h, all in on a flop of Jd 7d 2c. What's my equity?": "277/495",
    "Villain has 8s8h and I have K♦Q♦. Board is Jd 7d 2c 3s. Chance I win?": "15/44",
    "ahkh vs qsqd on 2h 7h 9c, equity of qsqd?": "227/495",
    "A♠Q♠ vs K♦K♣, board 8♠ 3♠ J♥ 2♦. Equity for AQ?": "3/11",
}
ASKED_ABOUT = {
    "I have 9 outs. Chance to hit?": "9/47 378/1081 9/46",
    "Gutshot on the flop, chance I hit on the river?": "178/1081 2/23",
    "Pot is 150, 50 to call, equity needed?": "1/4 1/5",
    "He bets 50 and the pot is 150, equity needed?": "1/4 1/5",
    "He bets 50 into 100, what are my pot odds?": "1/4 3",
    "60 cards, 4 copies, draw 7. Chance of 2?": "10276/162545 9646/162545",
    "One copy in a 40 card deck. Chance that it is in my opening hand?": "7/40 1/8",
    "Probability of a straight in 5 cards": "5/1274 128/32487",
    "Probability of a straight flush in 5 cards": "3/216580 1/64974",
}
DECLINED = """\
A bag has 7 red and 5 blue counters. Two are taken. Find the probability that both are red.
Two cards are dealt from a pack. What is the probability of a pair?
Two dice are rolled. What is the chance of a total of 7?
What is the chance of flopping a flush draw?
What's the chance of making a flush draw by the turn?
I have a flush draw on the flop. Chance of a gutshot on the turn?
I have a flush draw and a straight draw on the flop. Chance to hit by the river?
I have a flush draw and 4 outs on the flop. Chance by the river?
Flush draw on the flop, chance of a straight by the river?
I have 9 outs on the flop, chance I miss the turn and hit the river?
I have 9 outs on the flop, chance I hit on the turn and on the river?
I have 9 outs on the flop in Omaha. Chance I hit by the river?
I bet 50 into 100, what equity do I need?
Pot is 100, I make a half pot bet, what equity do I need?
Pot is 100, he bets 50 and villain bets 50, what equity do I need?
Villain bets 200 into 100 but I only have 60 behind. What equity do I need to call?
Villain bets $5 into 20bb. What equity do I need?
Pot is 100, he bets 50, what equity do I have?
Pot is 100, he bets 50, how often do I need to call?
Pot is 100, he bets 50, what percentage of hands do I need to call with?
60 card deck, 4 copies, 7 card hand, chance of bricking?
60 card deck, 4 copies of Bolt, 7 card hand, chance of Shock?
60 card deck, 4 copies of Bolt. I have a Bolt in my 7 card hand. Chance to draw a Bolt?
60 card deck, chance of 4 copies in 7 cards?
60 card deck, chance of 1 copy in 7 cards?
60 card deck, 24 lands. My 7 card hand has at least 2 lands.
100 card Commander deck with 37 lands, chance of no lands in my opening 7?
60 card deck, 4 copies, 7 card hand, chance of both?
Chance of a full house in 5 cards, including quads
Chance of a pair in hold'em
Chance of a flush in hold'em
Chance of AK and AQ in hold'em
I have a pocket pair, what are the odds?
Chance of two pair in 5 cards from a 32 card deck
AsKs vs QhQd on As 7c 2d, what's my equity?
AhKh vs QsQd, all in on the flop. What's my equity?
AhKh vs QsQd on 2h 7h 9c, chance to win on the turn?""".splitlines()


def readings(text):
    words = tokens_of(text)
    found = every_reading(lambda doubts: player_answer(words, doubts))
    return [each for each, _ in found if isinstance(each, Answer)]


def figure_of(answer):
    desk = DESKS[answer.desk](dict(answer.inputs))
    assert desk.is_valid(), desk.errors
    return desk.receipt.figures[answer.figure].exact


@pytest.mark.parametrize(("text", "values"), (ANSWERED | ASKED_ABOUT).items())
def test_each_reading_gives_its_figure(text, values):
    found = readings(text)
    assert list(map(figure_of, found)) == list(map(Fraction, values.split()))
    assert not any(found[0].agrees_with(other) for other in found[1:])


@pytest.mark.parametrize("text", DECLINED)
def test_any_other_question_is_declined(text):
    assert not readings(text)


def test_what_is_assumed_is_said_and_the_phrases_are_marked():
    text = "Gutshot on the turn, chance?"
    [answer] = readings(text)
    assert answer.assumed == ("The usual 4 outs are counted for the gutshot.",)
    marked = [(text[mark.start : mark.end], mark.role) for mark in answer.marks]
    assert marked == [("Gutshot", Role.THINGS), ("on the turn", Role.THINGS), ("chance", Role.FIND)]


@pytest.mark.parametrize("kind", Category)
def test_the_seven_cards_that_stand_for_a_hand_make_it(kind):
    [answer] = readings(f"Chance of exactly {kind.words} in 7 cards")
    receipt = DESKS["hand"](dict(answer.inputs)).receipt
    assert receipt.figures["strength"].exact == kind


def test_every_rule_reads_its_examples():
    for category in [each for each in RULES if each.startswith("player_")]:
        for rule in RULES[category]:
            for example in rule.examples:
                words = tokens_of(example.replace("-", " "))
                ends = [reading.end for reading in Chart(words).applied(rule, 0)]
                assert len(words) in ends, (category, example)


@pytest.mark.parametrize(
    "added", ["2", "3", "7", "9", "50", "half", "not", "no", "never", "without"]
)
@pytest.mark.sweep
def test_an_added_number_or_negation_never_leaves_a_reading_unchanged(added):
    random = Random(added)
    for text in ANSWERED:
        [before] = readings(text)
        words = text.split()
        for at in random.sample(range(len(words) + 1), 6):
            changed = " ".join([*words[:at], added, *words[at:]])
            after = [(each.inputs, each.figure, each.assumed) for each in readings(changed)]
            assert after != [(before.inputs, before.figure, before.assumed)], changed


def test_shuffled_questions_are_declined_or_fit_their_desks():
    random = Random(20)
    texts = [text.split() for text in ANSWERED | ASKED_ABOUT]
    answered = 0
    for _ in range(1000):
        words, other = list(random.choice(texts)), random.choice(texts)
        words[random.randrange(len(words))] = random.choice([*other, "0", "0%", "1/0", "-3", ""])
        for answer in readings(" ".join(words)):
            assert DESKS[answer.desk](dict(answer.inputs)).is_valid(), words
            answered += 1
    assert answered > 100
