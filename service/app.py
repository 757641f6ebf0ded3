"""The Flask application: the API, its reference and the page."""

import logging
import time
import traceback
from functools import partial
from importlib.resources import files
from urllib.parse import quote

from flask import Blueprint, Flask, Response, g, jsonify, redirect, request
from flask.json.provider import DefaultJSONProvider
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from cluework.service import engine, openapi
from cluework.service.admission import Admission, Overloaded
from cluework.service.protocol import ROUTES, Refusal, Route, read_request
from cluework.service.settings import Settings
from cluework.solver.grid import InvalidOption
from cluework.solver.limits import TooLarge

_RETRY_AFTER = 2  # seconds
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}


class _OrderedJSON(DefaultJSONProvider):
    sort_keys = False  # a solution's rows follow the order of its categories
    ensure_ascii = False


def create_app(settings: Settings) -> Flask:
    app = Flask(__name__)
    app.json = _OrderedJSON(app)
    app.config["MAX_CONTENT_LENGTH"] = settings.max_body_bytes
    _add_api(app, settings)
    _add_pages(app)
    app.before_request(_start_clock)
    app.after_request(_finish)
    if settings.allowed_origins:
        app.after_request(partial(_allow_origin, settings.allowed_origins))
    app.register_error_handler(Exception, _refuse)
    return app


def start_logging() -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("cluework").setLevel(logging.INFO)


def warm_up() -> None:
    """Load the word tables now, not on the first request's clock."""
    engine.solve(openapi.EXAMPLE)


def _add_api(app: Flask, settings: Settings) -> None:
    admission = Admission(settings)

    def answer(route: Route) -> Response:
        asked = read_request(request, route)
        settings.limits.check("characters", len(asked.get("text", "")))  # refuse this without a wait in the queue
        asked |= {"time_limit": min(asked["time_limit"], settings.max_time_limit), "limits": settings.limits}
        result = admission.run(lambda: getattr(engine, route.name)(**asked).to_dict())
        g.outcome = result.get("status")
        return jsonify(result)

    for route in ROUTES:
        app.add_url_rule(f"/v1/{route.name}", route.name, partial(answer, route), methods=["POST"])

    @app.get("/healthz")
    def health() -> Response:
        return jsonify(status="ok")


def _add_pages(app: Flask) -> None:
    schema = openapi.schema()
    reference = Blueprint("reference", __name__, static_folder="reference", static_url_path="/docs")
    swagger_files = str(files("flask_openapi_swagger") / "templates" / "swagger")
    app.register_blueprint(reference)
    app.register_blueprint(Blueprint("swagger", __name__, static_folder=swagger_files, static_url_path="/docs/swagger"))
    app.add_url_rule("/", "page", lambda: app.send_static_file("index.html"))
    app.add_url_rule("/docs", "docs", lambda: reference.send_static_file("index.html"))
    app.add_url_rule("/docs/", "docs_folder", lambda: redirect("../docs"))
    app.add_url_rule("/openapi.json", "schema", lambda: jsonify(schema))


def _start_clock() -> None:
    g.start = time.perf_counter()


def _finish(response: Response) -> Response:
    response.headers.update(_HEADERS)
    # Only the route: a client may have put its puzzle in the URL.
    path = quote(request.path[:80]) if response.status_code != NotFound.code else "(unknown)"
    milliseconds = 1000 * (time.perf_counter() - g.start)
    outcome = g.get("outcome") or "-"
    logging.getLogger("cluework").info(
        "%s %s %d %s %.1f ms", request.method[:10], path, response.status_code, outcome, milliseconds
    )
    return response


def _allow_origin(allowed: frozenset[str], response: Response) -> Response:
    response.vary.add("Origin")
    if request.origin in allowed:
        response.access_control_allow_origin = request.origin
        response.headers["Access-Control-Allow-Headers"] = "Content-Type"
        response.headers["Access-Control-Expose-Headers"] = "Retry-After"
    return response


def _refuse(error: Exception) -> Response:
    refusal = _as_refusal(error)
    g.outcome = refusal.code
    response = jsonify(refusal.to_dict())
    response.status_code = refusal.status
    if isinstance(error, Overloaded):
        response.headers["Retry-After"] = _RETRY_AFTER
    if isinstance(error, MethodNotAllowed):
        response.allow.update(sorted(error.valid_methods or ()))
    return response


def _as_refusal(error: Exception) -> Refusal:
    match error:
        case Refusal():
            return error
        case TooLarge():
            return Refusal(413 if error.limit == "characters" else 422, "too_large", str(error))
        case InvalidOption():
            return Refusal(422, "invalid_option", str(error))
        case Overloaded():
            return Refusal(503, "overloaded", f"The server is busy. Try again in {_RETRY_AFTER} seconds.")
        case NotFound():
            return Refusal(404, "not_found", "There is nothing at this address. /docs lists the routes.")
        case MethodNotAllowed():
            method = "POST" if "POST" in (error.valid_methods or ()) else "GET"
            return Refusal(405, "method_not_allowed", f"This route takes {method}. /docs shows how to call it.")
        case HTTPException():
            return Refusal(error.code or 400, error.name.lower().replace(" ", "_"), error.description or error.name)
    # The exception's own message may quote the puzzle, which stays out of the log.
    frames = "".join(traceback.format_tb(error.__traceback__))
    logging.getLogger("cluework").error("%s\n%s", type(error).__name__, frames.rstrip())
    return Refusal(500, "internal_error", "cluework failed on this request. Please report it, with the text.")
