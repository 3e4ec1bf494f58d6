"""Every failure leaves as `{"error": {"code", "message"}}`, the shape that a declined solution has too."""

from http import HTTPStatus
from typing import Any

from fastapi import Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from mwp.errors import MwpError

_STATUSES = {  # any other code is a fault in the request: 422
    "foreign_host": 400,
    "bad_token": 401,
    "foreign_origin": 403,
    "no_bank": 404,
    "unknown_model": 404,
    "unknown_row": 404,
    "unknown_solution": 404,
    "unknown_vote": 404,
    "body_too_large": 413,
    "text_too_long": 413,
    "rate_limited": 429,
    "damaged_bundle": 503,
    "damaged_registry": 503,
    "newer_database": 503,
    "newer_registry": 503,
    "no_model": 503,
    "overloaded": 503,
    "store_unavailable": 503,
}
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}, 503: {"Retry-After": "5"}}


def failure(code: str, message: str, status: int | None = None) -> JSONResponse:
    status = status or _STATUSES.get(code, 422)
    return JSONResponse({"error": {"code": code, "message": message}}, status, _HEADERS.get(status))


async def handle(_: Request, error: Exception) -> JSONResponse:
    match error:
        case MwpError():
            return failure(error.code, error.message.encode(errors="backslashreplace").decode())
        case RequestValidationError():
            return failure("bad_request", _describe(error))
        case HTTPException():
            response = failure(HTTPStatus(error.status_code).name.lower(), error.detail, error.status_code)
            response.headers.update(error.headers or {})
            return response
    return failure("internal_error", "The server failed. Its log has the cause.", 500)


def _describe(error: RequestValidationError) -> str:
    first = error.errors()[0]
    if first["type"] == "json_invalid" or len(first["loc"]) == 1:
        return "The body must be a JSON object, sent as application/json."
    return f"{first['loc'][1]!a}: {first['msg']}."


HANDLERS: dict[Any, Any] = dict.fromkeys((MwpError, RequestValidationError, HTTPException, Exception), handle)
