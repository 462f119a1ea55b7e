"""The site's store: what a release leaves in a real browser, and putting that back in another."""

import gzip
import json
import re

from playwright.sync_api import expect

from tests.browser.screen import Screen
from tests.site.hosts import FIRST_VISIT_MS, InBrowser, Tabs, started
from tests.support.server import Seat

SECRET, UNSENT = "Poison the wine", "Half a thought"
NOTES = 110  # more events than the store keeps in one page

_ANSWER = """const answer = (request) => new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
});"""
_READ = (
    "async () => {"
    + _ANSWER
    + """
    const databases = [];
    for (const { name, version } of await indexedDB.databases()) {
        const [database, stores] = [await answer(indexedDB.open(name)), {}];
        for (const part of database.objectStoreNames) {
            const store = database.transaction(part).objectStore(part);
            const asked = [store.getAllKeys(), store.getAll()];
            const [keys, values] = await Promise.all(asked.map(answer));
            stores[part] = keys.map((key, at) => [key, values[at]]);
        }
        database.close();
        databases.push({ name, version, stores });
    }
    return { databases, local: { ...localStorage } };
}"""
)
_WRITE = (
    "async ({ databases, local }) => {"
    + _ANSWER
    + """
    for (const { name, version, stores } of databases) {
        const opening = indexedDB.open(name, version);
        opening.onupgradeneeded = () => {
            for (const [part, entries] of Object.entries(stores)) {
                const store = opening.result.createObjectStore(part);
                for (const [key, value] of entries) store.put(value, key);
            }
        };
        (await answer(opening)).close();
    }
    Object.assign(localStorage, local);
}"""
)


def opened(context, root):
    """A tab at the home page, and the site as a server through that tab."""
    seen = Screen(Tabs(context), root)
    seen.page.goto(root)
    started(seen.page)
    return seen, InBrowser(root, seen.page.evaluate)


def in_hand(server, table):
    """With no token, the site acts as the seat that the device was last passed to."""
    seat = Seat(server, table, None, None, None)
    seat.headers = {}
    return seat


def sits_as(seen, name):
    """The page may have to start Python first."""
    expect(seen.page.locator(".titles")).to_contain_text(f"· {name}", timeout=FIRST_VISIT_MS)


def pass_to(seen, name):
    seen.press("Pass", f"I am {name}")
    sits_as(seen, name)


def play_on_one_device(seen, server):
    """A long table that is left in Ann's hands, with a form half filled in."""
    seen.fill("Table name", "Kitchen")
    seen.tick("DoubleZero")
    seen.press("Start as the GM")
    seen.tab("Table", "Seats")
    for name in "Ann", "Bo":
        seen.press("Add a player")
        seen.fill("Name", name)
        seen.submit("Add")
    seen.tab("Table", "This device")
    seen.tick("Dark")
    table = re.search(r"/t/(\w+)", seen.page.url)[1]
    gm = in_hand(server, table)
    for number in range(NOTES):
        gm.do("add_note", text=f"Note {number}")
    export = gm.get("/export")
    pass_to(seen, "Ann")
    seen.press("Make a roll")
    seen.fill("Base Chance", 14)
    seen.fill("What for", SECRET)
    with seen.terms():
        seen.tick("Private")
    seen.press("Roll")
    expect(seen.page.locator("#result")).to_contain_text(SECRET)
    seen.press("Make a roll")
    seen.fill("What for", UNSENT)
    seen.page.wait_for_function(
        "it => JSON.stringify({ ...localStorage }).includes(it)", arg=UNSENT
    )
    return {"table": table, "export": export}


def storage_of(page):
    return page.evaluate(_READ)


def save(path, recorded):
    path.write_bytes(gzip.compress(json.dumps(recorded).encode(), mtime=0))


def load(path):
    return json.loads(gzip.decompress(path.read_bytes()))


def replace_storage(context, root, storage):
    """While none of the site's pages is open. The site's cached files stay."""
    with context.new_page() as page:
        page.goto(f"{root}site/manifest.json")
        wiped = {"origin": page.evaluate("origin"), "storageTypes": "indexeddb,local_storage"}
        context.new_cdp_session(page).send("Storage.clearDataForOrigin", wiped)
        page.evaluate(_WRITE, storage)
