"""The API's schema, made from the models that check the requests and type the results."""

from importlib.metadata import version
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from cluework.service.protocol import ROUTES, Failure, Route, url_options

_REFERENCE = "#/components/schemas/{model}"
EXAMPLE = """Names: Ada, Bruno, Cleo
Drinks: cocoa, lemonade, tea

1. Ada drinks neither tea nor cocoa.
2. Bruno does not drink tea.

Who drinks tea?
"""
_EXAMPLES: dict[str, dict[str, Any]] = {
    "check": {"text": EXAMPLE, "grid": [{"Names": "Ada", "Drinks": "tea"}]},
    "generate": {"categories": {"Name": ["Ada", "Ben", "Cleo"], "Pet": ["cat", "dog", "fish"]}, "seed": 1},
}
_REFUSALS = {
    "400": "The body is empty, is not text, or is broken JSON.",
    "413": "The body or the text is past its limit.",
    "415": "The body is a form.",
    "422": "An option cannot be used, or the puzzle is past a limit.",
    "503": "The server is busy. Try again after the seconds in Retry-After.",
}


def schema() -> dict[str, Any]:
    _, models = models_json_schema(
        [
            *((route.request, "validation") for route in ROUTES),
            *((route.result, "serialization") for route in ROUTES),
            (Failure, "serialization"),
        ],
        ref_template=_REFERENCE,
    )
    health = {"type": "object", "properties": {"status": {"const": "ok"}}, "required": ["status"]}
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "cluework",
            "version": version("cluework"),
            "description": "Send an English logic puzzle, get its proven solution, or the words that were not read.",
        },
        "paths": {
            **{f"/v1/{route.name}": {"post": _operation(route)} for route in ROUTES},
            "/healthz": {
                "get": {
                    "operationId": "health",
                    "summary": "Check that the server answers",
                    "responses": {
                        "200": {"description": "It does.", "content": {"application/json": {"schema": health}}}
                    },
                }
            },
        },
        "components": {"schemas": models["$defs"]},
    }


def _operation(route: Route) -> dict[str, Any]:
    options = url_options(route.request).model_json_schema()["properties"]
    bodies = _json(route.request, example=_EXAMPLES.get(route.name, {"text": EXAMPLE}))
    if "text" in route.request.model_fields:
        bodies["text/plain"] = {"schema": {"type": "string", "minLength": 1}, "example": EXAMPLE}
    return {
        "operationId": route.name,
        "summary": route.summary,
        "parameters": [
            {"name": option, "in": "query", "description": shape.pop("description"), "schema": shape}
            for option, shape in options.items()
        ],
        "requestBody": {"required": True, "content": bodies},
        "responses": {
            "200": {"description": "The outcome, also for a puzzle that was not read.", "content": _json(route.result)},
            **{status: {"description": cause, "content": _json(Failure)} for status, cause in _REFUSALS.items()},
        },
    }


def _json(model: type[BaseModel], **more: object) -> dict[str, Any]:
    return {"application/json": {"schema": {"$ref": _REFERENCE.format(model=model.__name__)}, **more}}
