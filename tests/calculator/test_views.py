import csv
import io
from unittest.mock import ANY
from urllib.parse import parse_qs, urlsplit

import pytest

from poker_desk.calculator.desks.outs.form import OutsDesk
from poker_desk.calculator.receipts import exports
from poker_desk.courses import VERSION
from tests.pages import errors, receipt, soup


def sheet(response):
    return list(csv.reader(io.StringIO(response.content.decode("utf-8-sig"))))


def test_json_has_its_permanent_shape():
    body = receipt("outs", targets="09")
    assert (body["desk"], body["inputs"]) == ("outs", {"unseen": 47, "targets": 9})
    assert body["figures"]["one_card"] == {
        "label": ANY,
        "exact": "9/47",
        "value": 9 / 47,
        "text": "19.15%",
    }
    assert body["figures"]["after_hit"]["exact"] == "4/23"
    assert body["tables"]["pairs"][0]["pairs"] == {"exact": "703", "value": 703, "text": "703"}
    assert body["steps"][0].endswith("9/47 ≈ 19.15%")


def test_csv_keeps_a_fraction_in_two_columns(client):
    response = client.get("/desks/outs.csv")
    assert sheet(response)[:2] == [
        ["name", "label", "numerator", "denominator", "value", "text"],
        ["one_card", ANY, "9", "47", str(9 / 47), "19.15%"],
    ]
    assert response["Content-Disposition"] == 'attachment; filename="outs.csv"'


def test_csv_gives_a_table_by_name(client):
    assert sheet(client.get("/desks/outs.csv?table=pairs"))[:2] == [
        ["outcome", "pairs", "chance_numerator", "chance_denominator", "chance"],
        ["No target", "703", "703", "1081", str(703 / 1081)],
    ]


def test_a_table_that_does_not_exist_is_refused_with_those_that_do(client):
    response = client.get("/desks/outs.csv?unseen=1&targets=1&table=pairs")
    assert response.status_code == 400
    assert response.json()["errors"]["table"][0].endswith("Choose rules.")


def test_text_that_looks_like_a_formula_stays_text_in_a_spreadsheet():
    response = exports.csv_response([["=1+1", " @a", "+x", "-x", "\tb", -5, "A♠"]], "a.csv")
    assert sheet(response) == [["'=1+1", "' @a", "'+x", "'-x", "\tb", "-5", "A♠"]]
    assert response.content.startswith(b"\xef\xbb\xbf")


def test_data_routes_refuse_an_unknown_field_that_a_page_ignores(client):
    assert "no field called “outs”. Use unseen or targets." in errors("outs", outs=15)["outs"]
    assert client.get("/desks/outs.csv?utm_source=x").status_code == 400
    assert soup("/desks/outs/", utm_source="x").select(".receipt")


def test_markup_in_a_field_stays_text():
    page = soup("/desks/outs/", targets='"><b id=x>')
    assert page.find(id="x") is None
    assert page.find(id="id_targets")["value"] == '"><b id=x>'


def test_the_fragment_has_its_own_address_and_is_small(client):
    fragment = client.get("/desks/outs/result/?unseen=52&targets=26").content
    assert b"<html" not in fragment
    assert b"<input" not in fragment
    assert len(fragment) < 25_000
    assert b"<html" in client.get("/desks/outs/", headers={"HX-Request": "true"}).content


def test_a_problem_report_is_addressed_to_the_contact(settings):
    settings.CONTACT = "maths@school.example"
    mail = urlsplit(
        soup("/desks/outs/report/", targets="x y").select_one("a[href^=mailto]")["href"]
    )
    assert mail.path == "maths@school.example"
    assert parse_qs(mail.query)["body"][0].splitlines()[:2] == [
        "Link: http://testserver/desks/outs/?unseen=47&targets=x+y",
        f"Version: Poker Desk {VERSION}",
    ]


def test_a_contact_on_the_web_is_linked(settings):
    settings.CONTACT = "https://school.example/help"
    links = soup("/desks/outs/report/").select("main a:not([href^='/'])")
    assert [link["href"] for link in links] == ["https://school.example/help"]


@pytest.mark.parametrize("path", ["/nothing/", "/desks/nothing/", "/lessons/nothing/"])
def test_a_missing_page_offers_a_way_on(path):
    assert soup(path, status=404).main.select('a[href="/desks/"]')


def test_a_fault_gets_the_sites_own_page(client, monkeypatch):
    monkeypatch.setattr(OutsDesk, "read", lambda desk: 1 / 0)
    client.raise_request_exception = False
    response = client.get("/desks/outs/")
    assert response.status_code == 500
    assert b"The fault is in the site, not in what you typed." in response.content


def test_a_receipt_has_two_links_under_it_and_the_rest_in_one_fold():
    result = soup("/desks/outs/").select_one(".result")
    assert len(result.select(":scope > .actions a")) == 2
    assert result.select("details[data-fold=teach]:not([open]) a[href$='view=present']")
