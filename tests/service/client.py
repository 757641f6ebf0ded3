"""Small puzzles, and a plain HTTP client, for the tests of the commands and the server."""

import http.client
import json
import sys
from contextlib import closing
from dataclasses import dataclass

import psutil

HELD = (sys.executable, "-m", "tests.service.held_command")

LISTS = "Names: Ada, Bruno, Cleo\nDrinks: cocoa, lemonade, tea\n\n"
OPEN = LISTS + "1. Ada drinks neither tea nor cocoa.\n"
UNIQUE = OPEN + "2. Bruno does not drink tea.\n\nWho drinks tea?\n"
CLASHING = OPEN + "2. Bruno does not drink tea.\n3. Ada drinks tea.\n"
UNREADABLE_CLUE = "Bruno is snorfier than the tea drinker."
PARTIAL = OPEN + f"2. {UNREADABLE_CLUE}\n"


def varied(number):
    """One of twelve puzzles, with three statuses among them."""
    name = ("Ada", "Dora", "Ewan", "Zoë")[number % 4]
    return (UNIQUE, OPEN, CLASHING)[number % 3].replace("Ada", name)


def is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@dataclass
class Reply:
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def json(self):
        assert self.headers["Content-Type"] == "application/json"
        return json.loads(self.body)


def call(url, path, body=None, content_type=None, method=None, headers=()):
    """A dict goes as JSON. Anything else is called a form unless said otherwise, as curl does."""
    if isinstance(body, dict):
        body, content_type = json.dumps(body), content_type or "application/json"
    headers = {"Content-Type": content_type or "application/x-www-form-urlencoded", **dict(headers)}
    with closing(http.client.HTTPConnection(url.removeprefix("http://"), timeout=60)) as connection:
        data = body.encode() if isinstance(body, str) else body
        connection.request(method or ("GET" if body is None else "POST"), path, data, headers)
        response = connection.getresponse()
        return Reply(response.status, response.headers, response.read())
