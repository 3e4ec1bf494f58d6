"""The three pages. They are static files: scripts add users' text to them as text nodes, never as markup."""

from pathlib import Path

from fastapi import APIRouter, Request
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

from mwp.server.identity import Keys

COOKIE = "mwp_voter"
STATIC = Path(__file__).with_name("static")

_YEAR = 365 * 86_400


def static_files() -> StaticFiles:
    """The pages' own files, and Swagger UI's."""
    return StaticFiles(directory=STATIC, packages=[("fastapi_offline", "static")])


def page_routes(keys: Keys) -> APIRouter:
    router = APIRouter(include_in_schema=False)

    @router.get("/")
    async def solver_page(request: Request) -> FileResponse:
        response = FileResponse(STATIC / "solve.html")
        if not keys.visitor_of(request.cookies.get(COOKIE, "")):
            secure = request.url.scheme == "https"
            response.set_cookie(COOKIE, keys.new_cookie(), _YEAR, secure=secure, httponly=True, samesite="lax")
        return response

    @router.get("/admin")
    async def admin_page() -> FileResponse:
        return FileResponse(STATIC / "admin.html")

    @router.get("/docs")
    async def api_page() -> FileResponse:
        """In place of FastAPI's own, which loads Swagger UI from a CDN and starts it with an inline script."""
        return FileResponse(STATIC / "docs.html")

    return router
