"""The site's application needs nothing that a browser lacks. These tests need no browser."""

import ast
import asyncio
import inspect
import json
import runpy
import sys
import threading
from importlib.metadata import packages_distributions

import pytest
from fastapi.routing import iter_route_contexts

from tests.site.hosts import BUILD
from zerotable.device.device import Device

SITE = runpy.run_path(str(BUILD))
SOURCE = SITE["PACKAGE"].parent
THREADS = ("anyio", "concurrent", "fastapi.concurrency", "starlette.concurrency", "subprocess")


def file_of(module):
    path = SOURCE / module.replace(".", "/")
    return next(
        filter(lambda it: it.is_file(), [path.with_suffix(".py"), path / "__init__.py"]), None
    )


def imports_in(node):
    """Inside functions too, where a mistake would show only when a user came to it."""
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        yield from (f"{node.module}.{alias.name}" for alias in node.names)
    elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
        for child in ast.iter_child_nodes(node):
            yield from imports_in(child)


def reached_from(module):
    """Each name that it imports, directly or not, with a module that imports it."""
    found, waiting = {module: None}, [module]
    while waiting:
        if file := file_of(importer := waiting.pop()):
            for name in imports_in(ast.parse(file.read_bytes())):
                while name and name not in found:
                    found[name] = importer
                    waiting.append(name)
                    name = name.rpartition(".")[0]
    return found


def test_it_imports_only_what_the_site_has():
    libraries, distributions = SITE["needed"](SITE["LIBRARIES"]), packages_distributions()

    def is_there(name):
        top, path = name.partition(".")[0], name.replace(".", "/")
        if name in THREADS or f"{path}/".startswith(SITE["UNUSED"]):
            return False
        if top in sys.stdlib_module_names:
            return not any(SITE["UNUSED_STANDARD"].match(path + end) for end in ("/", ".py"))
        return top == "zerotable" or libraries.intersection(distributions[top])

    reached = reached_from("zerotable.device.start")
    del reached["filelock"]  # imported only to edit a file on a disk
    assert "jinja2" in reached
    assert {name: importer for name, importer in reached.items() if not is_there(name)} == {}


def test_it_has_no_function_that_fastapi_would_give_a_thread():
    def calls(dependant):
        own = dependant.call if inspect.isroutine(dependant.call) else dependant.call.__call__
        return [own, *(call for it in dependant.dependencies for call in calls(it))]

    app = Device(None).app
    routes = list(iter_route_contexts(app.routes))
    functions = [route.endpoint for route in routes] + list(app.exception_handlers.values())
    for route in routes:
        functions += calls(route.dependant) if getattr(route, "dependant", None) else []
    assert len(functions) > 100
    is_async = inspect.iscoroutinefunction, inspect.isasyncgenfunction
    assert [it for it in functions if not any(test(it) for test in is_async)] == []


def test_it_plays_exports_and_imports_with_no_thread(monkeypatch):
    device = Device(None)
    monkeypatch.setattr(threading.Thread, "start", lambda _: pytest.fail("It started a thread."))

    async def ask(method, target, body=b"", status=200):
        answer = await device.request(method, target, {"content-type": "application/json"}, body)
        assert answer.status == status, answer.body
        return bytes(answer.body)

    async def evening():
        made = await ask("POST", "api/tables", b'{"name": "Ours", "game": "doublezero"}')
        table = f"api/tables/{json.loads(made)['id']}"
        await ask("POST", f"{table}/commands", b'{"type": "doublezero_roll", "base": 9, "edge": 5}')
        await ask("POST", "api/imports?rename=true", await ask("GET", f"{table}/export"))
        assert b"Ours (imported)" in await ask("GET", "")
        assert b"zerotable on a computer" in await ask("GET", f"{table}/invite", status=403)

    asyncio.run(evening())
