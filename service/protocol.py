"""What a client may send, and how a request that cannot be served is refused."""

import json
import re
from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, Literal, TypeAlias, TypeVar

from flask import Request
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError, create_model
from pydantic_core import ErrorDetails
from werkzeug.exceptions import RequestEntityTooLarge

from cluework.corpora.formats.pages import page_text
from cluework.corpora.text import BadInput, plain_text, whole_characters
from cluework.service.results import Check, Export, Generated, Parse, Result, Trim
from cluework.service.settings import DEFAULT_MAX_SOLUTIONS, DEFAULT_TIME_LIMIT, Settings
from cluework.solver.reasoning.steps import Level

HOW_TO_SEND = 'Send the puzzle as the body (curl --data-binary @puzzle.txt), or as JSON: {"text": "..."}.'

Text: TypeAlias = Annotated[str, AfterValidator(whole_characters)]

_IN_URL = ("explain", "max_solutions", "time_limit", "to")
_JSON_REQUEST = re.compile(r'\s*\{\s*"\w+"\s*:')
_FORM = re.compile(r"text=\S*\Z")


class Refusal(Exception):
    """An HTTP error. The message names the cause and the remedy."""

    def __init__(self, status: int, code: str, message: str) -> None:
        super().__init__(message)
        self.status = status
        self.code = code

    def to_dict(self) -> dict[str, Any]:
        return Failure(error=Problem(code=self.code, message=whole_characters(str(self)))).model_dump()


class Problem(BaseModel):
    code: str = Field(description="A fixed word for programs to test.")
    message: str = Field(description="The cause and the remedy.")


class Failure(BaseModel):
    error: Problem


class Timed(BaseModel):
    model_config = ConfigDict(extra="forbid")

    time_limit: float = Field(
        DEFAULT_TIME_LIMIT, gt=0, allow_inf_nan=False, description="Seconds. The server caps it at its own limit."
    )


class TextRequest(Timed):
    """A puzzle's text, and how to read its words."""

    text: Text = Field(description="The whole puzzle: story, lists, clues, questions.")
    categories: dict[Text, list[Text | int]] | None = Field(
        None, description="Name to values, in place of those found."
    )
    words: dict[Text, Text] | None = Field(None, description="A phrase to the known wording that it means.")


class CluesRequest(TextRequest):
    text: Text = Field("", description="The whole puzzle. It may be left out if `categories` is given.")
    relations: dict[Annotated[str, Field(pattern=r"^[0-9]{1,9}$")], Text | None] | None = Field(
        None, description="Clue index to a relation, in place of the one read. null switches the clue off."
    )
    constraints: list[Text] | None = Field(None, description="Relations that hold as further clues.")


class PuzzleRequest(CluesRequest):
    """A puzzle's text, and options."""

    questions: list[Text] | None = Field(None, description="English questions, answered after the text's own.")
    explain: bool = Field(False, description="Add the reasoning, step by step.")
    max_solutions: int = Field(DEFAULT_MAX_SOLUTIONS, ge=1, description="The most solutions to return.")


class CheckRequest(CluesRequest):
    """A puzzle, and an attempt at it."""

    grid: list[dict[Text, Text | int | None] | None] = Field(
        [], description="Rows as in `solutions`. Any cell or row may be missing."
    )
    crosses: list[Annotated[list[Text], Field(min_length=2, max_length=2)]] = Field(
        [], description="Pairs of values that are marked as not together."
    )


class ExportRequest(CluesRequest):
    """A puzzle, and the form to write it in."""

    to: Literal["smtlib"] = Field("smtlib", description="The form.")


class GenerateRequest(Timed):
    """What to make a puzzle from."""

    categories: dict[Text, list[Text | int]] = Field(description="Name to values; all have the same number.")
    seed: int | None = Field(None, ge=0, description="The same seed gives the same puzzle. By default one is picked.")
    difficulty: Level = Field("medium", description="The hardest kind of reasoning that it needs.")


@dataclass(frozen=True)
class Route:
    """`POST /v1/name` calls the engine's function of that name with the request's fields, but for the `unused`."""

    name: str
    summary: str
    request: type[Timed]
    result: type[BaseModel]
    unused: frozenset[str] = frozenset()


ROUTES = (
    Route("solve", "Solve a puzzle", PuzzleRequest, Result),
    Route("parse", "Show how a puzzle is read", PuzzleRequest, Parse, frozenset({"explain", "max_solutions"})),
    Route("check", "Judge a whole or partial attempt", CheckRequest, Check),
    Route("trim", "Leave out the clues that a puzzle does not need", TextRequest, Trim),
    Route("generate", "Make a new puzzle", GenerateRequest, Generated),
    Route("export", "Write a puzzle for another solver", ExportRequest, Export),
)

Options = TypeVar("Options", bound=BaseModel)


@cache
def url_options(model: type[Timed]) -> type[BaseModel]:
    """The options that may also stand in the URL, for use with a body of bare text."""
    fields: dict[str, Any] = {
        name: (field.annotation, field) for name, field in model.model_fields.items() if name in _IN_URL
    }
    return create_model("QueryOptions", __config__=ConfigDict(extra="forbid"), **fields)


def body_too_large(allowed: int) -> Refusal:
    message = f"Too large: the body is over {allowed:,} bytes. Send less, or raise CLUEWORK_MAX_BODY_BYTES."
    return Refusal(413, "too_large", message)


def read_request(request: Request, route: Route) -> dict[str, Any]:
    """The arguments for the route's function. Options in the body win over those in the URL."""
    fields = _body_fields(request)
    in_url = _validated(url_options(route.request), request.args.to_dict(), strict=False)
    if issubclass(route.request, TextRequest) and "text" not in fields and fields.get("categories") is None:
        raise Refusal(422, "invalid_request", f'"text" is missing. {HOW_TO_SEND}')
    return _validated(route.request, in_url.model_dump() | fields, strict=True).model_dump(exclude=set(route.unused))


def _body_fields(request: Request) -> dict[str, Any]:
    body = _body_text(request)
    body = page_text(body) if request.mimetype == "text/html" else body
    if not body.strip():
        raise Refusal(400, "empty_body", f"The body is empty. {HOW_TO_SEND}")
    if request.mimetype.startswith("multipart/") or (not request.is_json and _FORM.match(body)):
        raise Refusal(415, "unsupported_media_type", f"The body is a form. {HOW_TO_SEND}")

    # curl calls every body a form, so the header alone cannot tell JSON from bare text.
    meant_as_json = request.is_json or _JSON_REQUEST.match(body)
    try:
        fields = json.loads(body)
    except (ValueError, RecursionError) as error:
        if meant_as_json:
            cause = error if isinstance(error, json.JSONDecodeError) else "it is nested too deeply or a number is huge"
            raise Refusal(400, "invalid_json", f"The body is not valid JSON: {cause}. {HOW_TO_SEND}") from None
        return {"text": body}
    if isinstance(fields, dict):
        return fields
    if meant_as_json:
        raise Refusal(422, "invalid_request", f"The JSON is not an object. {HOW_TO_SEND}")
    return {"text": body}


def _body_text(request: Request) -> str:
    allowed = request.max_content_length or Settings.max_body_bytes
    request.max_content_length = allowed + 1  # Werkzeug cuts a chunked body at its limit, and does not say so
    try:
        data = request.get_data()
    except RequestEntityTooLarge:
        raise body_too_large(allowed) from None
    if len(data) > allowed:
        raise body_too_large(allowed)
    try:
        return plain_text(data, "The body", request.mimetype_params.get("charset"))
    except BadInput as error:
        raise Refusal(400, "not_text", str(error)) from None


def _validated(model: type[Options], fields: dict[str, Any], *, strict: bool) -> Options:
    try:
        return model.model_validate(fields, strict=strict)
    except ValidationError as error:
        faults = [_describe(fault, list(model.model_fields)) for fault in error.errors()[:5]]
        raise Refusal(422, "invalid_request", " ".join(faults)) from None


def _describe(fault: ErrorDetails, known: list[str]) -> str:
    name = ".".join(str(part)[:40] for part in fault["loc"] if part != "[key]")
    match fault["type"]:
        case "missing":
            return f'"{name}" is missing. /docs shows how to call this route.'
        case "extra_forbidden":
            return f'"{name}" is not known here. Use only: {", ".join(known)}.'
        case "string_pattern_mismatch":
            return f'"{name}": each key is the index of a clue, such as "0".'
        case _:
            return f'"{name}": {fault["msg"]}.'
