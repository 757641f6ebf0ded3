"""How a request's bytes become a puzzle, and which pages may send one."""

import http.client
import json
import socket
import subprocess
import sys
from contextlib import closing

import pytest

import cluework
from cluework.service.app import create_app
from cluework.service.settings import BadSetting, Settings
from tests.service.client import UNIQUE

CURLY = UNIQUE.replace("Cleo", "Zoë").replace("does not", "doesn’t")


def post(body, content_type):
    return create_app(Settings()).test_client().post("/v1/solve", data=body, content_type=content_type)


@pytest.mark.parametrize(
    ("encoding", "charset"), [("mac_roman", "macintosh"), ("utf-16-be", '"UTF-16BE"'), ("cp1252", "ISO-8859-1")]
)
def test_a_declared_charset_is_honoured(encoding, charset):
    assert post(CURLY.encode(encoding), f"text/plain; charset={charset}").json == cluework.solve(CURLY).to_dict()


def test_an_unknown_charset_is_named():
    reply = post(UNIQUE, "text/plain; charset=rot13")
    assert reply.status_code == 400 and "rot13" in reply.json["error"]["message"]


def test_json_sent_as_plain_text_is_json():
    body = json.dumps({"explain": True, "text": UNIQUE})
    assert post(body, "text/plain;charset=UTF-8").json == cluework.solve(UNIQUE, explain=True).to_dict()
    assert post(body[:-2], "text/plain").json["error"]["code"] == "invalid_json"


def test_under_gunicorn_a_chunked_body_is_whole_or_refused(monkeypatch):
    monkeypatch.setenv("CLUEWORK_MAX_BODY_BYTES", str(len(UNIQUE)))
    with socket.create_server(("127.0.0.1", 0)) as listener:

        def status(text):
            with closing(http.client.HTTPConnection(*listener.getsockname(), timeout=120)) as connection:
                connection.request("POST", "/v1/solve", iter([text.encode()]))
                return connection.getresponse().status

        options = ["--bind", f"fd://{listener.fileno()}", "--timeout", "120", "--no-control-socket"]
        command = [sys.executable, "-m", "gunicorn", "cluework.service.wsgi:app", *options]
        with subprocess.Popen(command, pass_fds=[listener.fileno()]) as server:
            try:
                assert (status(UNIQUE), status(UNIQUE + "\n")) == (200, 413)
            finally:
                server.terminate()


@pytest.mark.parametrize("method", ["OPTIONS", "POST"])
@pytest.mark.parametrize(
    ("setting", "allowed"),
    [("", False), ("https://example.org", False), ("http://a.test, HTTPS://App.example.org:443/", True)],
)
def test_only_a_listed_origin_may_call_from_a_browser(method, setting, allowed):
    client = create_app(Settings.from_environment({"CLUEWORK_ALLOW_ORIGIN": setting})).test_client()
    reply = client.open("/v1/solve", method=method, data=UNIQUE, headers={"Origin": "https://app.example.org"})
    assert reply.status_code == 200
    assert reply.access_control_allow_origin == ("https://app.example.org" if allowed else None)


@pytest.mark.parametrize("address", ["*", "null", "example.org", "https://example.org/page"])
def test_an_origin_is_a_scheme_and_a_host(address):
    with pytest.raises(BadSetting, match="not an origin"):
        Settings.from_environment({"CLUEWORK_ALLOW_ORIGIN": address})
