from urllib.parse import urlsplit

from playwright.sync_api import expect

from page.driving import open_ready, upload, verdicts, wait_until_offline_ready
from page.hosting import SUB_PATH, Host

ATTEMPTS = """async (url) => {
  const ways = {
    fetch: () => fetch(url, { mode: "no-cors" }),
    script: () => import(url),
    request: () => new Promise((resolve, reject) => {
      const request = Object.assign(new XMLHttpRequest(), { onload: resolve, onerror: reject });
      request.open("GET", url);
      request.send();
    }),
  };
  // The worker replaces the global fetch with its own, so the browser's is taken from the prototype.
  if (self.WorkerGlobalScope) ways.fetch = () => WorkerGlobalScope.prototype.fetch.call(self, url, { mode: "no-cors" });
  const refused = [];
  for (const [name, way] of Object.entries(ways)) await way().catch(() => refused.push(name));
  return refused;
}"""


def test_a_whole_run_asks_only_for_the_sites_own_files(context, page, host, built, case):
    asked = []
    context.on("request", lambda request: asked.append(request.url))
    known, questioned = case
    open_ready(page, host.url)
    upload(page, "known", {f"{author}_papers.txt": text for author, text in known.items()})
    upload(page, "questioned", {"unsigned.txt": questioned})
    assert verdicts(page) == ["Hamilton"]
    expect(page.get_by_test_id("heatmap").first).to_be_visible()
    wait_until_offline_ready(page)

    assert any(url.endswith(".wasm") for url in asked), "the worker's requests are recorded too"
    origin = host.url.removesuffix(SUB_PATH)
    assert [url for url in asked if not url.startswith((host.url, f"blob:{origin}/", "data:"))] == []
    files = {SUB_PATH, *(SUB_PATH + path.relative_to(built).as_posix() for path in built.rglob("*"))}
    assert [request for request in host.requests if request[0] != "GET" or request[1] not in files] == []


def test_the_policy_stops_page_and_worker_from_reaching_another_server(app, built):
    with Host(built) as other:
        url = other.url + "service-worker.js"
        (worker,) = app.workers
        assert urlsplit(worker.url).scheme == "blob"
        assert worker.evaluate(ATTEMPTS, url) == ["fetch", "script", "request"]
        assert app.evaluate(ATTEMPTS, url) == ["fetch", "script", "request"]
        assert other.requests == []

        # Without the policy, the same attempts do arrive.
        app.context.new_page().goto(other.url + "third-party-notices.txt")
        other.requests.clear()
        app.context.pages[-1].evaluate(ATTEMPTS, url)
        assert other.requests
