"""The HTTP API, on the real server where its own settings will do."""

import json
import logging
import re
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urljoin

import pytest

import cluework
from cluework.service import engine
from cluework.service.app import create_app
from cluework.service.settings import Settings
from cluework.solver.limits import Limits
from tests.service.client import CLASHING, OPEN, PARTIAL, UNIQUE, call, varied

ACCENTED = UNIQUE.replace("Cleo", "Zoë")


@pytest.mark.parametrize(
    ("body", "content_type"),
    [
        ({"text": ACCENTED}, None),
        (json.dumps({"text": ACCENTED}), None),
        (ACCENTED, None),
        (ACCENTED, "text/plain; charset=utf-8"),
        (f"<nav>Home</nav><pre>{ACCENTED}</pre>", "text/html"),
        (ACCENTED.encode("utf-8-sig"), None),
        (ACCENTED.encode("utf-16"), "application/octet-stream"),
        (ACCENTED.encode("cp1252"), "text/plain; charset=windows-1252"),
    ],
)
def test_every_way_to_send_a_puzzle_gives_the_result_of_the_python_api(server_url, body, content_type):
    result = call(server_url, "/v1/solve", body, content_type).json
    assert result == cluework.solve(ACCENTED).to_dict()
    assert result["answers"] == [{"question": "Who drinks tea?", "answer": "Zoë", "paraphrase": "Who drinks tea?"}]
    assert list(result["solutions"][0][0]) == [category["name"] for category in result["categories"]]


@pytest.mark.parametrize(
    ("text", "status"), [(OPEN, "multiple"), (CLASHING, "none"), (PARTIAL, "partial"), ("50% & more", "unread")]
)
def test_every_status_is_200(server_url, text, status):
    reply = call(server_url, "/v1/solve", text)
    assert (reply.status, reply.json["status"]) == (200, status)


def test_half_of_an_emoji_costs_nothing(server_url):
    result = call(server_url, "/v1/solve", {"text": f"{UNIQUE}Enjoy \ud83d"}).json
    assert result == cluework.solve(f"{UNIQUE}Enjoy \ufffd").to_dict()


def test_parse(server_url):
    assert call(server_url, "/v1/parse", UNIQUE).json == cluework.parse(UNIQUE).to_dict()


def test_options(server_url):
    mended = call(server_url, "/v1/solve", {"text": CLASHING, "relations": {"2": None, "1": 'same("Bruno", "tea")'}})
    assert ["Bruno", "tea"] in [list(row.values()) for row in mended.json["solutions"][0]]
    categories = {"who": ["Ada", "Bruno"], "what": ["tea", "cocoa"]}
    assert call(server_url, "/v1/solve", {"text": "Ada drinks tea.", "categories": categories}).json["count"] == 1
    assert len(call(server_url, "/v1/solve?max_solutions=1", OPEN).json["solutions"]) == 1
    assert call(server_url, "/v1/solve?explain=true", UNIQUE).json["steps"]
    assert call(server_url, "/v1/solve", {"text": UNIQUE, "time_limit": 1e-9}).json["status"] == "timeout"


@pytest.mark.parametrize(
    ("path", "body", "content_type", "status", "code", "named"),
    [
        ("/v1/solve", "", None, 400, "empty_body", "--data-binary"),
        ("/v1/solve", '{"text": ', None, 400, "invalid_json", "column"),
        ("/v1/solve", "[" * 100_000, "application/json", 400, "invalid_json", "nested"),
        ("/v1/solve", b"\x89PNG\0\0", None, 400, "not_text", "UTF-8"),
        ("/v1/solve", "text=Ada+drinks", None, 415, "unsupported_media_type", "form"),
        ("/v1/solve", "--x--", "multipart/form-data; boundary=x", 415, "unsupported_media_type", "form"),
        ("/v1/solve", "[]", "application/json", 422, "invalid_request", "not an object"),
        ("/v1/solve", {"puzzle": "x"}, None, 422, "invalid_request", '"text" is missing'),
        ("/v1/solve", {"text": 5}, None, 422, "invalid_request", "string"),
        ("/v1/solve", {"text": "x", "\ud800": 1}, None, 422, "invalid_request", "string"),
        ("/v1/solve", {"text": "x", "explian": True}, None, 422, "invalid_request", "explain"),
        ("/v1/solve", {"text": "x", "time_limit": float("nan")}, None, 422, "invalid_request", "time_limit"),
        ("/v1/solve", {"text": "x", "relations": {"one": None}}, None, 422, "invalid_request", "index of a clue"),
        ("/v1/solve?max_solutions=some", "x", None, 422, "invalid_request", "max_solutions"),
        ("/v1/parse", {"text": UNIQUE, "relations": {"0": 'same("Ada", "tee")'}}, None, 422, "invalid_option", "tee"),
        ("/v1/solve", "x" * 200_001, None, 413, "too_large", "CLUEWORK_MAX_CHARACTERS"),
        ("/v1/solve", "x" * 4_000_001, None, 413, "too_large", "CLUEWORK_MAX_BODY_BYTES"),
        ("/v1/solve", None, None, 405, "method_not_allowed", "POST"),
        ("/v2/solve", "x", None, 404, "not_found", "/docs"),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_a_bad_request_is_told_the_cause(server_url, path, body, content_type, status, code, named):
    reply = call(server_url, path, body, content_type)
    assert (reply.status, reply.json["error"]["code"]) == (status, code)
    assert named in reply.json["error"]["message"]


@pytest.mark.parametrize(("length", "status"), [("999999999", 413), ("some", 400)])
def test_what_the_server_refuses_by_itself_is_json_too(server_url, length, status):
    reply = call(server_url, "/v1/solve", "", headers={"Content-Length": length})
    assert reply.status == status and set(reply.json["error"]) == {"code", "message"}


@pytest.mark.parametrize("page", ["/", "/docs"])
def test_a_page_needs_nothing_inline_and_nothing_from_another_host(server_url, page):
    reply = call(server_url, page)
    policy = reply.headers["Content-Security-Policy"]
    assert reply.status == 200 and "default-src 'none'" in policy and "unsafe" not in policy
    assets = re.findall(r'(?:src|href)="([^"]+\.(?:js|css))"', reply.body.decode())
    assert assets and all(urljoin(page, asset).startswith("/") for asset in assets)
    assert {call(server_url, urljoin(page, asset)).status for asset in assets} == {200}


def test_sixteen_clients_get_the_serial_answers(server_url):
    serial = [call(server_url, "/v1/solve", varied(number)).json for number in range(12)]
    assert {result["status"] for result in serial} == {"unique", "multiple", "none"}
    with ThreadPoolExecutor(16) as clients:
        replies = clients.map(lambda number: call(server_url, "/v1/solve", varied(number)).json, range(2_000))
        assert [number for number, result in enumerate(replies) if result != serial[number % 12]] == []


def test_the_settings_reach_the_engine():
    client = create_app(Settings(Limits(clues=1), max_time_limit=30)).test_client()
    reply = client.post("/v1/solve", data=UNIQUE)
    assert reply.status_code == 422 and "CLUEWORK_MAX_CLUES" in reply.json["error"]["message"]
    client = create_app(Settings(max_time_limit=1e-9)).test_client()
    assert client.post("/v1/solve", json={"text": UNIQUE, "time_limit": 60}).json["status"] == "timeout"


def test_one_log_line_a_request_and_never_the_text(caplog, monkeypatch):
    caplog.set_level(logging.INFO, "cluework")
    client = create_app(Settings()).test_client()
    client.post("/v1/solve", data=UNIQUE)
    client.get("/Bruno?text=Bruno")
    assert [re.sub(r" [\d.]+ ms$", "", line) for line in caplog.messages] == [
        "POST /v1/solve 200 unique",
        "GET (unknown) 404 not_found",
    ]
    monkeypatch.setattr(engine, "solve", lambda text, **options: {}[text])
    reply = client.post("/v1/solve", data=UNIQUE)
    assert (reply.status_code, reply.json["error"]["code"]) == (500, "internal_error")
    assert "KeyError" in caplog.text and "Bruno" not in caplog.text
