"""The combo form: what it makes of a list, of presets, and of each edit on the page."""

from fractions import Fraction
from itertools import permutations
from math import comb
from random import Random

import pytest
from bs4 import BeautifulSoup
from django.core.files.uploadedfile import SimpleUploadedFile

from poker_desk.calculator.desks.combo.entries import MULLIGANS
from poker_desk.calculator.desks.combo.examples import BASICS, STARTER
from poker_desk.calculator.desks.combo.fields import MOST_LABELS
from poker_desk.calculator.desks.combo.form import ComboDesk
from poker_desk.calculator.desks.combo.panels import MOST_GROUPS
from poker_desk.calculator.desks.combo.presets import PLAIN_RULES, PRESETS
from poker_desk.calculator.desks.combo.wording import BOUNDS
from tests.arithmetic import numbers_in
from tests.pages import check_working, errors, exact, receipt, soup, words

TWO = {"list": "4 Gold\n4 Silver\n52 Other", "need1": "Gold", "need2": "Silver"}
EXPORT = "My list\nPokémon: 2\n3 Fox ABC 1\n1 Fox DEF 2\n\nEnergy: 2\n50 Sun ABC 3\n6 Rain ABC 4"
POCKET = "\n".join(f"2 {letter}ox A1 {n}" for n, letter in enumerate("BCDFGHJKLM"))
MAGIC = "Lands\n24 Hill\nCreatures\n4 Fox\n32 Owl"


def sent(page):
    """What a browser would send from a page's fields."""
    data = {}
    for control in page.select(".combo [name]:not([type=file], [type=checkbox]:not([checked]))"):
        if control.name == "select":
            value = (control.select_one("[selected]") or control.option)["value"]
        else:
            value = control.text[1:] if control.name == "textarea" else control.get("value", "")
        data.setdefault(control["name"], []).append(value)
    return data


@pytest.fixture
def edit(client):
    """Changes some fields as the page's script does, and gives what the form then holds."""

    def redraw(data, **changes):
        reply = client.post("/desks/combo/list/", data | changes)
        after = sent(BeautifulSoup(reply.content, "html.parser"))
        figures = [
            desk.is_valid() and desk.receipt.figures.get("chance")
            for desk in (ComboDesk(data | changes), ComboDesk(after))
        ]
        assert figures[0] == figures[1]
        return after

    return redraw


def rules(data):
    """The rules in force."""
    return {name: ComboDesk(data).data[name] for name in PLAIN_RULES}


def closed_panel(client, data):
    page = BeautifulSoup(client.post("/desks/combo/list/", data).content, "html.parser")
    return words(page.select_one("[data-panel=rules] summary"))


def opened(**query):
    return sent(soup("/desks/combo/", **query))


@pytest.mark.parametrize("example", ComboDesk.examples, ids=lambda example: example.name)
def test_the_page_sends_back_the_question_in_its_link(example):
    assert ComboDesk(opened(**example.inputs)).query == ComboDesk(example.inputs).query


def test_needs_from_a_link_are_put_in_order_without_changing_the_question():
    query = {"need1": "Lantern", "given1": 1, "need2": "Old Map", "way2": 4, "need3": "Moss Owl"}
    query |= {"min3": 0, "max3": 2, "need5": "Ember Fox", "way5": 4, "need6": BASICS, "given6": 1}
    data = opened(**query)
    assert [data[f"way{n}"][0] for n in range(1, 6)] == ["and", "and", "or", "given", "and"]
    assert exact("combo", **query)["chance"] == ComboDesk(data).value.combo.chance.fraction


@pytest.mark.parametrize(
    ("bound", "span"),
    [
        ("at least", (2, None)),
        ("at most", (0, 2)),
        ("exactly", (2, 2)),
        ("between", (2, 3)),
        ("none", (0, 0)),
    ],
)
def test_a_bound_sets_both_numbers(edit, bound, span):
    inputs = ComboDesk(edit(opened(**TWO), bound1=bound, min1=2, max1=3)).inputs
    assert (inputs["min1"], inputs["max1"]) == span


def test_a_removed_need_hands_its_joint_to_the_next(edit):
    data = opened(need1="Lantern", need2="Old Map", way2=2, need3="Moss Owl", way3=2)
    data = edit(data, remove=2)
    assert (data["need2"], data["way2"], "need3" in data) == (["Moss Owl"], ["or"], False)


@pytest.mark.parametrize(
    ("text", "warnings"),
    [
        ("4 Fox\n56 Hill", 0),
        ("4 Fox\n16 Hill", 0),
        ("Deck\n4 Fox\n56 Hill\nSideboard\n15 Owl", 0),
        ("4 Fox\n55 Hill", 1),
        ("4 Fox\n116 Hill", 1),
        ("Pokémon\n4 Fox\nEnergy\n36 Sun", 1),
        ("4 Fox\n56 Hill\nTotal: 61", 1),
        ("4 Fox\n56 Hill\nOwl", 1),
        ("4 Fox\n56 Hill\n\n15 Owl", 1),
        ("Deck\n4 Fox\n56 Hill\nRelics\n15 Owl", 1),
        ("1 Fox\n" + "\n".join(f"1 Card {n}" for n in range(99)), 1),
    ],
)
def test_a_doubt_about_the_list_is_a_warning_beside_the_answer(text, warnings):
    notes = ComboDesk({"list": text, "need1": "Fox", "keep": "Fox", "mulligans": 1}).receipt.notes
    assert sum(note.warning for note in notes) == warnings


def test_a_section_is_overruled_by_its_title_or_its_tick(edit):
    query = {"list": "Lands\n24 Hill\nCreatures\n36 Fox\nSideboard\n15 Owl", "need1": "Fox"}
    assert exact("combo", **query, include="SIDEBOARD", exclude="Lands")["size"] == 51
    data = edit(opened(**query), include="sideboard", included="creatures")
    assert ComboDesk(data).deck.size == 51
    cut = edit(data, list="Creatures\n36 Fox")
    assert ComboDesk(edit(cut, list=query["list"])).deck.size == 51


@pytest.mark.parametrize(("last", "choice", "size"), [(15, "deck", 63), (12, "sideboard", 48)])
def test_a_link_can_overrule_the_last_block(last, choice, size):
    query = {"list": f"48 Fox\n\n{last} Owl", "last_block": choice}
    assert exact("combo", **query)["size"] == ComboDesk(opened(**query)).deck.size == size


def deck_of(numbers, heading=""):
    return heading + "\n".join(f"3 Card {n}" for n in numbers)


ASKED = {"list": deck_of(range(20)), "need1": "Card 0", "keep": ["Card 1", "Card 19"], "prizes": 6}


@pytest.mark.parametrize(
    ("numbers", "same"),
    [
        (range(22), True),
        (range(3), True),
        (range(2, 22), True),
        ([], True),
        ([*range(14), *range(30, 36)], False),
        (range(30, 50), False),
    ],
)
def test_the_question_outlasts_an_edit_and_comes_back_with_its_deck(edit, numbers, same):
    data = edit(opened(**ASKED), list=deck_of(numbers))
    assert ("need1" in data, "keep" in data, rules(data)["prizes"] == "6") == (same, same, same)
    assert ComboDesk(edit(data, list=ASKED["list"])).query == ComboDesk(ASKED).query


@pytest.mark.parametrize(
    ("text", "preset"),
    [
        ("Pokémon\n60 Fox", "pokemon-turn"),
        ("Lands\n60 Hill", "magic-play"),
        ("Commander\n1 Vix\n\n99 Hill", "commander"),
        ("# 30x (1) Owl", "hearthstone-first"),
        (POCKET, "pocket"),
        ("60 Hill", "pokemon-turn"),
    ],
)
def test_a_new_deck_gets_its_own_games_rules(edit, text, preset):
    data = edit(edit(opened(list=EXPORT, need1="Sun"), preset="pokemon-turn"), list=text)
    assert rules(data) == PRESETS[preset].rules


def test_a_game_chosen_before_the_first_list_stays(edit):
    data = edit(edit(opened(), preset="lorcana-first"), list="60 Hill")
    assert rules(data) == PRESETS["lorcana-first"].rules


def test_a_deck_beside_the_sample_replaces_it_but_a_card_joins_it(edit):
    assert edit(opened(), list=STARTER + EXPORT)["list"] == [EXPORT]
    assert ComboDesk(edit(opened(), list=STARTER + "\n40 Comet")).deck.size == 100


@pytest.mark.parametrize("name", PRESETS)
def test_a_game_replaces_a_links_rules_but_not_a_typed_number(edit, name):
    data = edit(opened(need1="Lantern", drawn=20, prizes=3), preset=name)
    assert rules(data) == PRESETS[name].rules
    data = edit(data, drawn=9, keep=BASICS)
    assert (ComboDesk(data).inputs["drawn"], data["preset"]) == (9, [name])
    assert rules(edit(data, preset="", drawn="")) == PLAIN_RULES | {"drawn": "20", "prizes": "3"}


def random_edits(random):
    """A list, the ticks in it, and other edits, each to a control of its own."""
    text, cards = random.choice(
        [
            (MAGIC, ["Fox", "Hill"]),
            (POCKET, ["Fox", "Box"]),
            (EXPORT, ["Fox", "Rain"]),
            ("Monsters\n3 Fox\nTraps\n37 Net", ["Fox", "Net"]),
            (TWO["list"], ["Gold", "Silver"]),
        ]
    )
    choices = {
        "preset": [*PRESETS],
        "drawn": [7, 10],
        "opening": [5, 7],
        "prizes": [0, 2],
        "mulligan": [*MULLIGANS],
        "mulligans": [0, 2],
        "free": [0, 1],
        "keep_min": [1, 2],
        "keep_max": [3, 5],
    }
    of_the_deck = {"bound1": BOUNDS, "min1": [1, 2], "max1": [2, 3], "keep": cards}

    def some(fields, most):
        names = random.sample([*fields], random.randint(1, most))
        return [{name: random.choice(fields[name])} for name in names]

    return {"list": text}, [{"need1": cards[0]}, *some(of_the_deck, 4)], some(choices, 4)


@pytest.mark.parametrize(
    "seed", [*range(8), *(pytest.param(n, marks=pytest.mark.sweep) for n in range(8, 60))]
)
@pytest.mark.sweep
def test_every_order_of_the_same_edits_gives_one_result(client, seed):
    random, outcomes = Random(seed), []
    paste, ticks, others = random_edits(random)
    start = opened(**random.choice(ComboDesk.examples).inputs)
    for _ in range(4):
        # A card can be ticked only once its list is there.
        order = [paste, *random.sample(ticks, len(ticks))]
        for change in others:
            order.insert(random.randint(0, len(order)), change)
        data = start
        for change in order:
            data = data | change
            # On a slow line, the next edit comes before the fields are drawn again.
            if change is paste or random.random() < 0.7:
                reply = client.post("/desks/combo/list/", data)
                data = sent(BeautifulSoup(reply.content, "html.parser"))
        desk = ComboDesk(data)
        outcomes.append((desk.inputs, dict(desk.errors), closed_panel(client, data)))
    assert outcomes == outcomes[:1] * 4


def test_a_typed_number_does_not_stop_the_rule_from_suiting_a_rare_card(edit, client):
    data = edit(edit(opened(), list=MAGIC), need1="Fox")
    for first, second in permutations([{"drawn": 10}, {"keep": "Fox"}]):
        after = edit(edit(data, **first), **second)
        assert ComboDesk(after).receipt.figures["chance"].text == "89.77%"
        assert "at least 1 Fox" in closed_panel(client, after)
    assert "2 to 5 Hill" in closed_panel(client, edit(after, keep="Hill"))


@pytest.mark.parametrize(
    ("name", "other"),
    [("mulligan", "swap"), ("mulligan", "redraw"), ("preset", "yugioh-first"), ("bound1", "none")],
)
@pytest.mark.parametrize("typed", [{}, {"keep_max": 4, "free": 1}])
def test_a_choice_that_is_changed_back_loses_nothing(edit, name, other, typed):
    data = edit(edit(opened(), list=MAGIC), need1="Hill", keep="Hill", **typed)
    data = edit(data, bound1="between", min1=2, max1=4)
    assert edit(edit(data, **{name: other}), **{name: data[name]}) == data


def test_a_links_refused_rule_is_in_its_box_and_can_be_cleared(edit):
    data = opened(need1="Lantern", keep="Lantern", keep_min=3, keep_max=2, mulligans=1)
    assert data["keep_max"] == ["2"]
    assert ComboDesk(edit(data, keep_max="")).inputs["keep_max"] is None


def test_without_a_script_a_post_stays_while_the_rules_follow_a_game(client):
    assert client.post("/desks/combo/", opened(**TWO)).status_code == 302
    assert client.post("/desks/combo/", opened(**TWO) | {"preset": "magic-play"}).status_code == 200


def test_a_pocket_list_gets_five_cards_a_basic_and_no_prizes(edit):
    data = edit(edit(opened(), list=POCKET), need1="Fox")
    assert any(note.warning for note in ComboDesk(data).receipt.notes)
    desk = ComboDesk(edit(data, keep=["Fox", "Box"]))
    assert [desk.inputs[name] for name in ("drawn", "opening", "prizes")] == [5, 5, 0]
    # A hand with none of the 4 Basics gets a Fox half of the time.
    fox, no_basic = 1 - Fraction(comb(18, 5), comb(20, 5)), Fraction(comb(16, 5), comb(20, 5))
    assert desk.value.combo.chance.fraction == fox + no_basic / 2
    assert check_working(desk) > 0
    assert not any(note.warning for note in desk.receipt.notes)
    assert soup(desk.link + "&ask=chance").select_one("[name=guess]")


@pytest.mark.parametrize(
    ("name", "drawn", "prizes"),
    [("pokemon-turn", 8, 6), ("magic-draw", 8, 0), ("yugioh-first", 5, 0)],
)
def test_a_preset_in_a_link_means_what_it_always_did(name, drawn, prizes):
    inputs = receipt("combo", need1="Lantern", keep=BASICS, drawn=20, preset=name)["inputs"]
    assert (inputs["drawn"], inputs["prizes"]) == (drawn, prizes)
    assert inputs["keep"] == (BASICS if prizes else [])


def test_the_first_hand_is_kept_by_the_whole_rule_even_with_no_need():
    query = {"list": "2 Fox\n2 Owl", "drawn": 2, "opening": 2, "keep": "Fox", "keep_max": 1}
    assert exact("combo", **query)["kept"] == Fraction(4, 6)


def test_a_limit_on_names_or_groups_is_said():
    numbers = [str(10_000 + n) for n in range(MOST_LABELS + 1)]
    query = {"list": "\n".join(numbers), "need1": numbers[-1], f"label_{numbers[-1]}": "Imp"}
    assert "Imp" in receipt("combo", **query)["question"]
    page = soup("/desks/combo/", **query)
    assert len(page.select("[name^=label_]")) == MOST_LABELS
    assert str(MOST_LABELS) in page.select_one("details details .hint").text
    assert "list" in errors("combo", **query | {f"label_{card}": "Imp" for card in numbers})
    tagged = "\n".join(f"1 Card {n} #Tag{n}" for n in range(MOST_GROUPS + 1))
    assert str(MOST_GROUPS) in soup("/desks/combo/", list=tagged).select_one(".groups .hint").text


def test_the_link_carries_the_cards_in_the_question_and_counts_the_rest():
    assert ComboDesk({"list": EXPORT, "need1": "fox"}).query == (
        "list=4+Fox%0A56+Other+cards&drawn=7&need1=Fox"
    )
    clash = ComboDesk({"list": "4 other cards\n3 Fox\n3 Owl", "need1": "Other cards"})
    assert clash.inputs["list"] == "4 other cards\n6 Other cards too"


def test_numbered_cards_can_be_named():
    desk = ComboDesk({"list": "#main\n111\n222", "drawn": 1, "need1": "111", "label_111": "Imp"})
    assert "at least 1 Imp" in ComboDesk(desk.query).receipt.question


def upload(data):
    return {"file": SimpleUploadedFile("deck.txt", data), "need1": "Fox"}


def test_a_file_stands_in_for_the_list(client):
    reply = client.post("/desks/combo.json", upload(EXPORT.encode("utf-16")) | {"list": "9 Owl"})
    assert reply.json()["figures"]["chance"]["exact"] == "38962/97527"


@pytest.mark.parametrize(
    ("data", "says"),
    [(b"4 Fox\n" * 11_000, "64 KB"), (b"PK\3\4\x14\0\0\0", "plain text")],
    ids=["long", "zip"],
)
def test_a_bad_file_is_refused_and_the_typed_list_stays(client, data, says):
    reply = client.post("/desks/combo/", upload(data) | {"list": "9 Owl"})
    assert says in BeautifulSoup(reply.content, "html.parser").select_one("#id_file_error").text
    assert b"9 Owl</textarea>" in reply.content


def test_a_post_moves_to_its_link_unless_that_would_lose_some_of_the_list(client):
    assert client.post("/desks/combo/", TWO).url == ComboDesk(TWO).link
    reply = client.post("/desks/combo/", {"list": EXPORT, "need1": "Fox"})
    assert b"6 Rain ABC 4</textarea>" in reply.content
    assert b"list=4+Fox%0A56+Other+cards" in reply.content


def test_every_card_of_the_longest_list_can_be_ticked(client):
    names = [f"Card {n}" for n in range(1000)]
    query = {"list": "\n".join(f"1 {name}" for name in names), "need1": names, "keep": names}
    assert client.post("/desks/combo.json", query).json()["figures"]["chance"]["exact"] == "1"


@pytest.mark.parametrize("tail", ["(First Edition)", "(1-41)", "$0.25", "xy 12"])
def test_ticking_one_of_two_printings_that_were_not_merged_gets_a_warning(tail):
    question = {"list": f"3 Fox\n1 Fox {tail}\n2 Fox Cub\n54 Moor", "need1": ["Fox"]}
    (warning,) = (note for note in ComboDesk(question).receipt.notes if note.warning)
    assert tail in warning.title
    both = question | {"need1": ["Fox", f"Fox {tail}"]}
    assert not any(note.warning for note in ComboDesk(both).receipt.notes)


def test_a_magic_preset_keeps_two_to_five_lands_but_any_one_of_a_rare_card(edit):
    def span(data):
        return [*data["preset"], rules(data)["keep_min"], rules(data)["keep_max"]]

    data = edit(opened(list="1 Ring\n37 Land\n61 Spell", need1="Ring"), preset="commander")
    ring = edit(data, keep=["Ring"])
    assert span(edit(ring)) == ["commander", "1", ""]
    # Five hands of seven from 99, and then one card from the other 92.
    missed = Fraction(92, 99) ** 5 * Fraction(91, 92)
    assert ComboDesk(ring).value.combo.chance.fraction == 1 - missed
    assert span(edit(ring, keep=["Land"])) == ["commander", "2", "5"]
    own = edit(ring, keep_min="2", keep_max="5")
    assert span(edit(own)) == ["commander", "2", "5"]
    warnings = [sum(note.warning for note in ComboDesk(each).receipt.notes) for each in (ring, own)]
    assert warnings == [0, 1]


@pytest.mark.parametrize(
    ("text", "figures"),
    [
        ("### Foxes\n# Class: Fox\n# 2x (1) Fox\n# 28x (2) Owl\n# Copy this", {30, 2}),
        ("Qty,Name,Board\n4,Fox,main\n56,Owl,main\n15,Hare,side", {60, 2, 15}),
        ("4 Fox\n56 Owl\nHare", {60, 2, 1}),
    ],
)
def test_the_read_back_counts_only_what_could_have_been_in_the_deck(text, figures):
    assert numbers_in(ComboDesk({"list": text}).panels.summary) == figures
