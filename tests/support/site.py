"""The static site: built, on a plain file server, and with a way into its two workers."""

import base64
import inspect
import json
import pickle
import threading
from contextlib import ExitStack
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import httpx
import pytest

from kartentisch.site.build.folder import build_site
from tests.support.server import Api

# A call goes to the worker just as the page's own do.
_CALL = """([path, authorization, text]) => new Promise(done => {
    const {port1, port2} = new MessageChannel(), pieces = [];
    port1.onmessage = ({data}) => data ? pieces.push(data) : done(pieces);
    const data = {type: "request", path, authorization, body: new TextEncoder().encode(text)};
    tablesWorker.postMessage(data, [port2]);
})"""
NOTE_WORKER = """window.Worker = class extends Worker {
    constructor(script, options) {
        super(script, options);
        if (!script.startsWith("tables")) return;
        window.tablesWorker = null;
        this.addEventListener("message", ({data}) => tablesWorker = data === "ready" && this);
    }
};"""
_START_SEARCH = """async () => {
    const page = await (await fetch(".")).text();
    const meta = new DOMParser().parseFromString(page, "text/html").querySelector("[name=site]");
    const {port1, port2} = new MessageChannel();
    const start = {type: "start", manifest: JSON.parse(meta.content)};
    new Worker("search-worker.js", {type: "module"}).postMessage(start, [port2]);
    window.search = job => new Promise(done => {
        port1.onmessage = ({data}) => done(data.toBase64());
        port1.postMessage(Uint8Array.fromBase64(job));
    });
}"""
_DEFINE = """import sys, types
sys.modules["given"] = module = types.ModuleType("given")
exec(source, vars(module))"""


class FileServer:
    """Serves a folder at /app/, with no headers of its own.

    For a path that it `refuses`, it hangs up. For a pack that `breaks_off`, it sends half the rest.
    """

    def __init__(self, folder):
        self.folder, self.requests, self.refuses = folder, [], lambda path: False
        self.breaks_off, self.firsts, host = None, [], self

        class Handler(SimpleHTTPRequestHandler):
            def do_GET(self):
                path = self.path.partition("?")[0].removeprefix("/app/")
                if host.breaks_off and path.endswith(".pack"):
                    self.send_part(path)
                elif not host.refuses(path):
                    host.requests.append(path)
                    self.directory, self.path = str(host.folder), f"/{path}"
                    super().do_GET()

            def send_part(self, path):
                first = int(self.headers.get("range", "0").strip("bytes=-"))
                rest = (host.folder / path).read_bytes()[first:]
                self.send_response(206 if first else 200)
                self.send_header("content-length", len(rest))
                self.end_headers()
                sent = rest[: len(rest) // 2] if host.breaks_off(path) else rest
                host.firsts.append(first)
                self.wfile.write(sent)

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self._server.handle_error = lambda *_: None  # A browser may hang up at any time.
        self.url = f"http://127.0.0.1:{self._server.server_port}/app/"
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()


class Site(Api):
    """The site's back end, as the tests of a server see one. It lives in the newest player."""

    def __init__(self, files, players):
        self.url, self.files, self._players, self.closing = files.url, files, players, ExitStack()
        self.http = httpx.Client(base_url=self.url, transport=httpx.MockTransport(self._answer))

    def _answer(self, request):
        page = self._players[-1].page
        if page.url == "about:blank":
            page.goto(self.url)
        page.wait_for_function("() => window.tablesWorker", polling=50)
        path = request.url.raw_path.decode().partition("/api/")[2]
        call = [path, request.headers.get("authorization", ""), request.content.decode()]
        pieces = page.evaluate(_CALL, call)
        return httpx.Response(pieces[0]["status"], text="".join(each["text"] for each in pieces))


class SearchWorker:
    """Runs a module's functions in the site's own worker, and so with its WebAssembly."""

    def __init__(self, page, url, module):
        page.goto(f"{url}build.txt")
        page.evaluate(_START_SEARCH)
        self._page = page
        self.run(partial(exec, _DEFINE, {"source": inspect.getsource(module)}))

    def run(self, work):
        job = base64.b64encode(pickle.dumps(work)).decode()
        result, error = pickle.loads(base64.b64decode(self._page.evaluate("j => search(j)", job)))
        assert not error, error
        return result

    def call(self, function, *arguments):
        source = f"__import__('given').{function.__name__}(*arguments)"
        return self.run(partial(eval, source, {"arguments": arguments}))


def manifest_of(folder):
    first_line = Path(folder, "service-worker.js").read_text("utf-8").partition("\n")[0]
    return json.loads(first_line.removeprefix("const MANIFEST = ").rstrip(";"))


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    build_site(folder := tmp_path_factory.mktemp("site"), print)
    return folder


@pytest.fixture
def site(site_folder, visit):
    """The players of this test have service workers, and so install the site."""
    visit.usual.update(service_workers="allow", before=NOTE_WORKER)
    yield Site(files := FileServer(site_folder), visit.players)
    files.stop()


@pytest.fixture(params=["server", "site"])
def back_end(request):
    """A test of solo play runs against both. It must call `visit` before it makes a table."""
    return request.getfixturevalue(request.param)
