"""The site as one ASGI application."""

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.routing import Mount

from twohearts._web import failures, installing, pages
from twohearts._web.api import host
from twohearts._web.api import routes as api
from twohearts._web.api.identity.erasing import undoing_for_the_erased
from twohearts._web.chores.running import doing_chores
from twohearts._web.guard import Guard
from twohearts._web.monitoring import routes as monitoring
from twohearts._web.site import Site


def make_app(site: Site) -> Starlette:
    app = Starlette(
        routes=[
            Mount(
                "/api",
                routes=api.ROUTES,
                middleware=[Middleware(site.door.before), Middleware(undoing_for_the_erased)],
            ),
            *installing.ROUTES,
            *monitoring.ROUTES,
            *host.PAGES,
            *pages.routes(),
        ],
        middleware=[Middleware(Guard, site.addresses, site.responses)],
        exception_handlers=failures.HANDLERS,
        lifespan=lambda _: doing_chores(site),
    )
    app.state.site = site
    return app
