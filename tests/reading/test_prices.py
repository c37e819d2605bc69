"""Players' questions about bets and calls. A bet is never read as a call, nor a call as a bet."""

from fractions import Fraction

import pytest

from poker_desk.reading.rules import Role
from tests.reading.test_players import figure_of, readings

ANSWERED = {
    "I bet 75 into 100 as a pure bluff. How often does he need to fold?": "3/7",
    "How often does a half pot bluff need to work?": "1/3",
    "If I shove 300 into a pot of 200 with air, what fold percentage do I need?": "3/5",
    "What's the break-even fold frequency for a 2x pot overbet bluff?": "2/3",
    "Hero bluffs 12bb into 18bb. Required fold %?": "2/5",
    "Villain bets 50 into 100. I have 30% equity. What's the EV of calling?": "10",
    "He bets 40 into 80. What's the minimum defense frequency?": "2/3",
    "MDF vs a pot sized bet?": "1/2",
    "I bet 60 into 100, he calls 40% of the time, I never win when called. EV?": "36",
    "Bluffing 45 into 90 on the river - what % of the time does villain have to fold?": "1/3",
    "I'm going to bet 2/3 pot with nothing. How often does it need to get through?": "2/5",
    "Pot's 150. If I bluff for 100, how many folds do I need to break even?": "2/5",
    "What fold equity does a pot sized bluff need?": "1/2",
    "EV of a $30 bluff into $60 if he folds 50%?": "15",
    "I semi-bluff 50 into 100 with 15% equity. How often does he have to fold?": "1/6",
    "Facing a $25 bet into $75 with 20% equity, what's the EV of a call?": "0",
    "Pot is 200 including his 50 bet. I win 1/4 of the time. Expected value of calling?": "25/2",
    "Villain bets 20 into 40 and I can win 60 more on the river. What equity do I need?": "1/7",
    "How often do I have to defend against a 3/4 pot bet?": "4/7",
    "What is the MDF when villain bets 75 into 100?": "4/7",
    "On the turn I have 9 outs and bet 60 into 90. He folds half the time. EV?": "1635/46",
    "I call 10 to win 30 with 30% equity. Chance I'm down after 3 hands?": "343/1000",
    "AhKh vs QsQd vs 7c7d on Jh Th 2c, what's my equity?": "506/903",
    "He bets 20 into 60, I win 15% and win another 100 when I hit. EV of the call?": "10",
    "I bet 50 and the pot is 150. How often must he fold?": "1/3 1/4",
    "He bets 10 into 30 on the flop, I have 9 outs. EV of calling?": "-20/47 8090/1081",
    "What's the EV of calling 50 into a pot of 150 with 30% equity?": "10 25",
    "Pot is 150, I'm facing a 50 bet. What equity do I need?": "1/4 1/5",
    "The pot is now 150 and he bets 50. What equity do I need?": "1/4 1/5",
    "Pot is 100 after the flop bet and he bets 50. What equity do I need?": "1/3 1/4",
    "Facing a $3 bet into $9, what equity do I need?": "1/5",
}
DECLINED = """\
I bet 50 into 100 and he raises to 150. How often does he need to fold?
He bets 50 into 100, how often does he need to fold?
I bet 50 into 100 against two opponents. How often do they each need to fold?
I bet 50 into 100, he folds 40%. What's the EV of calling?
He bets 50 into 100 and I raise to 200 as a bluff. How often must he fold?
I bet 50 into 100. How often will he fold?
Should I bluff 50 into 100 if he folds 30%?
Villain bets 50 into 100 and I have 30% equity. What's the chance I'm ahead after 100 hands?
I bet 50 into 100 with 30% equity. What's the EV?
He bluffs 50 into 100, how often does it need to work?
Villain makes a half pot bet. How often do I need to fold?
I bet 50 into 100. What's his MDF?
Half pot bet into 100, 30% equity, EV?
I bet 50 into 100, he has 30% equity and folds 20%. EV?
He bets 50 into 100 with 30% equity. What's the EV of calling?
I call 50 into 100 as a bluff catcher, how often does he need to fold?
I bluff 50 into 100 twice. How often does he need to fold?
I bet 50 into 100 as a bluff. How often does he need to call?
Villain bets 50 into 100, I have 30% equity. What's villain's EV?
I bluff 50 into 100, he folds 40%. Chance I'm down after 100 hands?
I bet 50 into 100, he folds 40% and has 30% equity when called. EV?
I bet 50 into 100 and I fold 40%. EV of the bluff?
Half pot bluff from villain, how often does it need to work?
Villain's half pot bluff, how often must it work?
He bets 50 into 100, I have 30% equity. EV of betting?
He bets 50 into 100, I have 30% equity, EV of folding?
Call 50 to win 150, need 25% equity, EV?
I bluff 50 into 100, how often do I need to win?
I bet 50 into 100, he folds 120%, I never win. EV?
Villain bets 50 into 100 with air, I win 30%. EV of a call?
Pot is 60, he bets 75%. Equity needed?
Pot is 20 and I face a 3bet, equity needed?
Pot is 4.5bb. How often does a 3-bet bluff need to work?
He bets 50 into 100 and gets a call, how much equity do I need?
Pot 100, bet 50, call, call. What equity do I need?
He bets 50 to win 100. What equity do I need?
He bets 50. 50 to call into 150. Equity needed?
Pot odds are 1:4, what equity do I need?
I bluff 50 into 100 on the turn and bluff the river. How often does he need to fold?
He bets half pot and the pot is 150. I have 30% equity. EV of calling?
AhKh vs QQ, JJ on Th 7c 2d, what's my equity?
AhKh vs QQ-AK, what's my equity?
AA vs KK vs QQ, my equity?
AhKh vs QsQd, three way. My equity?
AhKh vs QsQd AK equity?""".splitlines()


@pytest.mark.parametrize(("text", "values"), ANSWERED.items())
def test_each_reading_gives_its_figure(text, values):
    assert list(map(figure_of, readings(text))) == list(map(Fraction, values.split()))


@pytest.mark.parametrize(
    ("text", "theirs"),
    [
        ("AKs vs QQ+ equity", "QQ+"),
        ("What's my equity with JJ against a range of TT, AK?", "TT,AK"),
        ("AhKh vs QQ-JJ on Th 7c 2d, what's my equity?", "QQ-JJ"),
        ("I have AhKh, he has AQ, 99-22, A5s+. Board Th 7c 2d. My equity?", "AQ,99-22,A5s+"),
    ],
)
def test_a_range_is_one_opponent(text, theirs):
    [answer] = readings(text)
    inputs = dict(answer.inputs)
    assert (inputs["player2"], inputs.get("player3")) == (theirs, None)
    assert 0 < figure_of(answer) < 1


@pytest.mark.parametrize("text", DECLINED)
def test_any_other_question_is_declined(text):
    assert not readings(text)


@pytest.mark.parametrize(
    "text", [text for text in ANSWERED if text.startswith(("I bet", "He bets"))]
)
def test_changing_who_bets_leaves_no_reading(text):
    bettor, rest = text.split(" ", 2)[::2]
    assert not readings(f"{'He bets' if bettor == 'I' else 'I bet'} {rest}")


@pytest.mark.parametrize(
    ("text", "worked_as"),
    [
        ("He bets half pot. What equity do I need?", "a call of 1 to win a pot of 3, which holds"),
        ("I'm getting 3 to 1, what equity do I need?", "a call of 1 to win a pot of 3"),
        ("Pot is 100, he bets 1/3 pot. Equity needed?", "a call of 1 to win a pot of 4"),
        ("How often does a half pot bluff need to work?", "a bet of 1 into a pot of 2"),
    ],
)
def test_amounts_that_only_stand_for_a_ratio_are_explained(text, worked_as):
    [answer] = readings(text)
    assert f"Only the ratio matters, so this is worked as {worked_as}" in " ".join(answer.assumed)


def test_amounts_that_were_given_need_no_explaining():
    [answer] = readings("He bets half pot into 100. What equity do I need?")
    assert answer.assumed == ()


@pytest.mark.parametrize(
    "asked", ["do I need to win against a half pot bet", "must a 2x pot bluff work"]
)
def test_how_often_is_marked_as_what_to_find(asked):
    [answer] = readings(f"How often {asked}?")
    assert answer.marks[0][:3] == (0, len("How often"), Role.FIND)
