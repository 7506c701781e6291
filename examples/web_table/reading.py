"""Reads and checks a request. Bad input gets a 4xx answer that says what is wrong."""

import hashlib
import json
import re
from typing import Any, TypeVar

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection, Request

import twinscribe as ts

from .store import Receipt

T = TypeVar("T")

MAX_BYTES = 16_384
KINDS = {str: "a string", int: "a whole number", list: "a list", dict: "an object"}


async def read_json(request: Request, *keys: str) -> dict[str, Any]:
    """The request's JSON object, which may have an `id` and the given keys."""
    # This stops forged requests: a browser lets no other site send this type without a CORS permission.
    if request.headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
        raise HTTPException(415, "Send JSON, with the content type application/json")
    body = b""
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > MAX_BYTES:
                raise HTTPException(413, f"A request has at most {MAX_BYTES} bytes")
        value = json.loads(body)
    except (ValueError, RecursionError, ClientDisconnect) as error:
        raise HTTPException(400, f"The request is not JSON that can be read: {error}") from None
    return checked_object(value, "The request", "id", *keys)


def checked_object(value: object, what: str, *keys: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise HTTPException(400, f"{what} must be a JSON object")
    if extra := sorted(value.keys() - set(keys)):
        raise HTTPException(400, f"{what} cannot have {extra[0][:40]!r}: its keys are {', '.join(keys)}")
    return value


def field(body: dict[str, Any], key: str, kind: type[T]) -> T:
    value = body.get(key)
    if type(value) is not kind:
        raise HTTPException(400, f"{key!r} must be {KINDS[kind]}")
    return value


def language(connection: HTTPConnection) -> str:
    """The language that `?language=` asks for, or English if the library does not speak it."""
    wanted = connection.query_params.get("language", "en")
    return wanted if wanted in ts.languages() else "en"


def receipt(sender: str, body: dict[str, Any]) -> Receipt:
    """Identify a request. The page gives each one a random id, and sends the same id when it retries."""
    if not re.fullmatch("[A-Za-z0-9_-]{16,64}", request_id := field(body, "id", str)):
        raise HTTPException(400, "'id' must be 16 to 64 random letters, digits, hyphens or underscores")
    return Receipt(sender, request_id, hashlib.sha256(json.dumps(body, sort_keys=True).encode()).hexdigest())
