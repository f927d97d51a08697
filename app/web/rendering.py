"""Templates. Their links are relative, so the site works under any sub-path."""

from fastapi import Request, Response
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from app.web.addresses import public_url
from app.web.assets import TEMPLATES, Packed
from app.web.catalogue import describe_games
from app.web.site import Site

_templates = Environment(
    loader=FileSystemLoader(TEMPLATES),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    extensions=["jinja2.ext.i18n"],
)
_templates.install_null_translations(newstyle=True)  # type: ignore[attr-defined]
_templates.policies["ext.i18n.trimmed"] = True
# By default `tojson` sorts keys, but a game's options are listed in the order that it gives.
_templates.policies["json.dumps_kwargs"] = {}


def root_of(request: Request) -> str:
    """The way from this page up to the site's root."""
    depth: int = request.scope["raw_path"].count(b"/") - 1
    return "../" * depth or "./"


def page(
    request: Request, site: Site, template: str, status: int = 200, **more: object
) -> Response:
    root, build = root_of(request), site.services.build
    html = _templates.get_template(template).render(
        root=root,
        build=build,
        static=lambda path: f"{root}static/{build}/{path}",
        games=describe_games(),
        page_url=public_url(request, request.scope["path"]),
        needs_password=site.settings.room_password is not None,
        status=status,
        **more,
    )
    return Packed.of(html.encode(), "text/html").response(request, "no-store", status)
