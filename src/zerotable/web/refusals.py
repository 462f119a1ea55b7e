"""A refusal as an HTTP answer: JSON for a program, a page for a person."""

from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection

from zerotable import errors
from zerotable.table.edits import ChangedMeanwhile
from zerotable.table.fields import absent, refusal
from zerotable.web.templating import page

_STATUS = {
    errors.NotSeated.code: 401,
    errors.NotAllowed.code: 403,
    errors.NotFound.code: 404,
    errors.Conflict.code: 409,
    errors.TooFast.code: 429,
    errors.Unavailable.code: 503,
}
_HEADERS = {
    401: {"WWW-Authenticate": "Bearer"},
    429: {"Retry-After": "60"},
    503: {"Retry-After": "1"},
}
_CODES = {404: errors.NotFound.code, 413: errors.OverLimit.code}


class Refusal(BaseModel):
    """`code` never changes. `message` is one line for a person.

    `now` is the `was` with which an edit would replace what was changed meanwhile.
    """

    code: str
    message: str
    now: Any = absent()


class Refused(BaseModel):
    error: Refusal


def refusal_response(request: HTTPConnection, error: errors.ZerotableError) -> Response:
    status = _STATUS.get(error.code, 422)
    now = error.now if isinstance(error, ChangedMeanwhile) else None
    return _response(request, status, error.code, str(error), _HEADERS.get(status, {}), now)


def _response(
    request: HTTPConnection,
    status: int,
    code: str,
    message: str,
    headers: dict[str, str],
    now: object = None,
) -> Response:
    if "text/html" in request.headers.get("accept", ""):
        response = page(request, "refusal.html", status=status, message=message)
        response.status_code = status
        response.headers.update(headers)
        return response
    body = Refused(error=Refusal(code=code, message=message, now=now)).model_dump_json()
    return Response(body, status, headers, "application/json")


def install(app: FastAPI) -> None:
    @app.exception_handler(errors.ZerotableError)
    async def ours(request: Request, error: errors.ZerotableError) -> Response:
        return refusal_response(request, error)

    @app.exception_handler(RequestValidationError)
    async def invalid(request: Request, error: RequestValidationError) -> Response:
        if isinstance(error.body, bytes):
            unread = errors.Unreadable(
                "Send the body as JSON, with Content-Type: application/json."
            )
            return refusal_response(request, unread)
        return refusal_response(request, refusal(list(error.errors()), "the request"))

    @app.exception_handler(HTTPException)
    async def plain(request: Request, error: HTTPException) -> Response:
        status = error.status_code
        unexplained = error.detail == HTTPStatus.NOT_FOUND.phrase
        message = "There is nothing at this address." if unexplained else error.detail
        code = _CODES.get(status, errors.Unreadable.code)
        return _response(request, status, code, message, dict(error.headers or {}))

    @app.exception_handler(ClientDisconnect)
    async def gone(request: Request, error: ClientDisconnect) -> Response:
        return Response(status_code=400)
