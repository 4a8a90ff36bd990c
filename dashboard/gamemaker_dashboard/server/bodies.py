"""Reading a request's body, up to a limit."""

from starlette.requests import ClientDisconnect, Request

import gamemaker as gm


class TooLargeError(gm.InputError):
    pass


async def body_within(request: Request, largest: int, too_large: str) -> bytes:
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > largest:
                raise TooLargeError(too_large)
    except ClientDisconnect:
        raise gm.InputError("That arrived only in part. Send it again.") from None
    return bytes(body)
