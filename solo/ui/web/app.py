"""Building the FastAPI application."""

import asyncio
import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from solo.core import SoloError
from solo.seats.settings import GMSettings
from solo.ui.web import gm, jobs, library, play, prep, revising
from solo.ui.web.pages import page
from solo.ui.web.security import SecurityMiddleware
from solo.ui.web.server import Backend, Server


def make_app(backend: Backend, settings: GMSettings | None) -> FastAPI:
    """Build the application. Its routes serve its own pages, and are not a public API."""
    server = Server(backend, settings)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        await asyncio.to_thread(server.close)

    def refuse(request: Request, error: Exception) -> Response:
        status, message = 400, str(error)
        if isinstance(error, HTTPException):
            status, message = error.status_code, error.detail
        elif isinstance(error, RequestValidationError):
            message = "That request does not fit. Reload the page, and try again."
        if "application/json" in map(request.headers.get, ("content-type", "accept")):
            return JSONResponse({"error": message}, status)
        return page("refusal", status, message=message, gm=server.gm)

    app = FastAPI(lifespan=lifespan, openapi_url=None, telemetry={"auto_configure": False})
    app.state.server = server
    app.add_middleware(SecurityMiddleware)
    # On Windows the registry may call scripts plain text, and a browser would not run them.
    mimetypes.add_type("text/javascript", ".js")
    app.mount("/static", StaticFiles(packages=[("solo.ui.web", "static")]))
    for module in library, gm, play, prep, revising, jobs:
        app.include_router(module.router)
    for kind in SoloError, HTTPException, RequestValidationError:
        app.add_exception_handler(kind, refuse)
    return app
