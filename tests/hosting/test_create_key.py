"""Who may make or import a table."""

import socket
from contextlib import closing

import pytest

from tests.hosting.home import PHONE, Home, linux
from tests.support.server import Server, ok, refused
from zerotable.errors import NotAllowed
from zerotable.installation import Installation
from zerotable.service.create_key import CreateKey

TABLE = {"name": "Club", "game": "signal"}


def create(client, **headers):
    return client.post("/api/tables", json=TABLE, headers=headers)


def asks_for_key(client, **headers):
    return 'id="keyed" class="stack tight">' in client.get("/", headers=headers).text


@linux
@pytest.mark.parametrize("flags", ["--public-url https://example.org/", "--lan", "--host 0.0.0.0"])
def test_a_server_that_others_can_reach_asks_all_but_the_hosts_browser_for_a_key(tmp_path, flags):
    with Home(tmp_path, *flags.split()) as home, home.client() as other:
        key = {"Create-Key": home.key}
        home.become_host()
        export = home.table("signal").request("GET", "/export").content
        assert asks_for_key(other) and not asks_for_key(home.http)
        for path, body in ("/api/tables", {"json": TABLE}), ("/api/imports", {"content": export}):
            assert "takes the host's key" in refused(other.post(path, **body), 403)
            wrong = other.post(path, **body, headers={"Create-Key": "guess"})
            assert "not the host's key" in refused(wrong, 403)
            ok(other.post(path, **body, headers=key))
            ok(home.http.post(path, **body))
        assert other.get("/learn").is_success


@linux
def test_a_made_up_key_is_its_owners_alone_and_outlasts_a_restart(tmp_path):
    with Server(tmp_path / "db", "--public-url", "https://example.org/") as server:
        key = server.key
        server.stop()
        server.start()
        assert server.output.count(key) == 2
        ok(create(server.http, **{"Create-Key": key}))
    assert (tmp_path / "db.key").stat().st_mode & 0o777 == 0o600


@linux
def test_the_network_button_brings_a_key_with_it(tmp_path):
    with Home(tmp_path) as home, home.client() as curl:
        home.become_host()
        ok(create(curl))
        assert "key" not in home.output
        home.change(network=True)
        key = home.key
        with home.client(f"http://{PHONE}:{home.port}") as phone:
            refused(create(phone, Host="localhost"), 403)
            ok(create(phone, **{"Create-Key": key}))
        ok(create(home.http))
        home.change(network=False)
        ok(create(curl))


def test_a_plain_server_takes_no_key_from_this_computer_unless_a_proxy_shows(tmp_path):
    signs = [
        {"X-Forwarded-For": "127.0.0.1"},
        {"X-Forwarded-Proto": "https"},
        {"Forwarded": "for=203.0.113.1"},
        {"X-Real-IP": "203.0.113.1"},
        {"Via": "1.1 proxy"},
        {"Host": "dice.example.org"},
        {"Host": "localhost.example.org"},
        {"Origin": "https://dice.example.org", "Sec-Fetch-Site": "same-origin"},
    ]
    with Server(tmp_path / "db") as server:
        ok(create(server.http))
        ok(create(server.http, Host="localhost:8700", Origin="http://localhost:8700"))
        assert not asks_for_key(server.http) and not (tmp_path / "db.key").exists()
        for sign in signs:
            assert "host's key" in refused(create(server.http, **sign), 403)
            assert asks_for_key(server.http, **sign)
        ok(create(server.http, **signs[0], **{"Create-Key": server.key}))
        assert server.output.count(server.key) == 1
        with socket.create_connection(("127.0.0.1", server.port)) as bare_nginx:
            bare_nginx.sendall(b"POST /api/tables HTTP/1.0\r\nHost: 127.0.0.1\r\n\r\n")
            assert bare_nginx.recv(12) == b"HTTP/1.1 403"


def test_a_flag_opens_a_server_to_everyone(tmp_path):
    flags = "--public-url", "https://example.org/", "--anyone-can-create"
    with Server(tmp_path / "db", *flags) as server:
        ok(create(server.http))
        assert not asks_for_key(server.http) and not (tmp_path / "db.key").exists()


def test_a_key_that_cannot_be_kept_still_guards_the_server(tmp_path):
    said = []
    key = CreateKey(None, tmp_path, said.append)  # a folder
    with pytest.raises(NotAllowed):
        key.check("")
    key.check(said[0].split()[-1])
    assert "cannot write" in said[1]


@linux
def test_postgresqls_key_is_kept_in_the_data_folder(cluster, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    with closing(Installation(cluster.new_database())) as installation:
        CreateKey(None, installation.key_file, print).announce()
    assert (tmp_path / "zerotable/zerotable.key").read_text().strip()
