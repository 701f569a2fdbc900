// Everything that must happen before Python can: the theme, the downloads and their progress,
// and a plain message when something fails. No game logic lives here.
(() => {
  "use strict";
  const STALL_SECONDS = 15; // without one new byte
  const START_SECONDS = 45; // from the last byte to a running game

  const root = document.documentElement;
  const $ = (id) => document.getElementById(id);
  const absolute = (url) => new URL(url, location.href).href;
  const downloads = JSON.parse($("downloads").textContent);
  const scripts = [downloads.pyscript, downloads.interpreter, ...downloads.scripts];
  const params = new URLSearchParams(location.search.toLowerCase());
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const loading = () => root.dataset.state === "loading";

  function stored(name) {
    try {
      return localStorage.getItem(`pyscript-blackjack:${name}`);
    } catch {
      return null; // Python reports blocked storage
    }
  }

  function savedSettings() {
    try {
      return JSON.parse(stored("settings")) ?? {};
    } catch {
      return {}; // Python reports a damaged save
    }
  }

  // The first paint should look like the page that Python will draw.
  function prepareFirstPaint() {
    const saved = savedSettings();
    const theme = [params.get("theme"), saved.theme].find((t) => t === "light" || t === "dark");
    if (theme) root.dataset.theme = theme;
    root.toggleAttribute("data-embed", ["1", "on", "yes", "true"].includes(params.get("embed")));
    const page = params.get("page") ?? (!location.search && stored("visit:last-page"));
    if (page && page !== "play") root.dataset.shows = "page";
    parsed.then(() => {
      const name = params.get("table") ?? saved.table;
      const links = [...$("tables").querySelectorAll("a")];
      const linkTo = (table) => links.find((a) => a.dataset.table === table);
      const link = linkTo(name) ?? linkTo(root.dataset.table);
      link.setAttribute("aria-current", "page");
      root.dataset.table = link.dataset.table;
      root.dataset.layout = link.dataset.layout;
      for (const name of document.querySelectorAll("[data-site-name]")) {
        name.textContent = document.title;
      }
      linkToSource();
    });
  }

  // The links stay hidden where the repository's address is not known.
  function linkToSource() {
    const source = document.querySelector("meta[name=source]").content;
    if (!source) return;
    for (const a of document.querySelectorAll("a[data-source]")) {
      a.href = a.dataset.source ? `${source}/tree/HEAD/${a.dataset.source}` : source;
      if (!a.dataset.source) a.rel = "source";
      a.hidden = a.parentElement.hidden = false;
    }
  }

  async function fail(message, canRetry = true) {
    if (root.dataset.state === "failed") return;
    root.dataset.state = "failed";
    await parsed;
    for (const control of $("table").querySelectorAll("input, button")) {
      control.disabled = true;
    }
    $("panels").inert = true;
    document.querySelector("dialog[open]")?.close();
    $("failure").hidden = false;
    $("failure-text").textContent = message;
    $("retry").hidden = !canRetry;
    $("retry").onclick = () => {
      history.replaceState({ retry: true }, "");
      location.reload();
    };
    if (window === top) $("retry").focus();
  }

  function failToLoad(cause, advice = "Check your connection and try again.") {
    if (loading()) fail(`The game could not load: ${cause}. ${advice}`);
  }

  // For whoever has no console to read, as WebKit's test driver has none.
  const noteCause = (error) => (root.dataset.cause ??= `${error}\n${error.stack}`);

  // The browser's own words name the file, and some browsers add what was wrong with it.
  function failToImport(error) {
    console.error(error);
    noteCause(error);
    failToLoad(
      "a script is missing or damaged, or the server does not send it as JavaScript",
      `Check your connection and try again. The browser says: ${error.message}`,
    );
  }

  // The wait is counted one second at a time, so a computer that sleeps uses up only one of them.
  let watchdog;
  function expectProgress(seconds, cause) {
    clearInterval(watchdog);
    watchdog = setInterval(() => {
      if (--seconds > 0) return;
      clearInterval(watchdog);
      failToLoad(cause);
    }, 1000);
  }

  const total = Object.values(downloads.files).reduce((sum, size) => sum + size, 0);
  let received = 0;

  function showProgress() {
    if (!$("loading-text")) return;
    const percent = Math.floor((100 * received) / total);
    const doing = percent < 100 ? `Loading Python… ${percent}%` : "Starting Python…";
    $("progress").value = received / total;
    $("loading-text").textContent =
      "pressed" in root.dataset ? `${doing} Your deal is next.` : doing;
  }

  async function follow(request, size) {
    let response;
    try {
      response = (await request).clone();
    } catch {
      return failToLoad("a file could not be fetched");
    }
    if (!response.ok) return failToLoad("a file is missing from the server");
    try {
      const reader = response.body.getReader();
      for (let chunk; !(chunk = await reader.read()).done;) {
        size -= chunk.value.length;
        received += chunk.value.length;
        if (received < total) expectProgress(STALL_SECONDS, "the download has stalled");
        else expectProgress(START_SECONDS, "Python did not start");
        showProgress();
      }
    } catch (error) {
      console.warn(error); // the size tells what that means
    }
    // Some hosts answer with their front page for any file that they lack.
    if (size && response.headers.get("Content-Type")?.startsWith("text/html")) {
      failToLoad(`the server sent a web page in place of ${response.url.split("/").pop()}`);
    } else if (size) {
      failToLoad("a download was cut off");
    }
  }

  const following = [];

  // Start the large downloads now, and hand each to the runtime when it asks for it.
  function downloadFiles(cache) {
    const fetchNow = window.fetch.bind(window);
    const started = new Map();
    for (const [url, size] of Object.entries(downloads.files)) {
      const request = fetchNow(url, { cache });
      started.set(absolute(url), request);
      following.push(follow(request, size));
    }
    window.fetch = (resource, options) => {
      const request = started.get(absolute(resource));
      started.delete(absolute(resource));
      // Unbuilt, the page goes on to fetch each module, which shows that it is not stuck.
      if (received >= total && loading()) expectProgress(START_SECONDS, "Python did not start");
      return request ?? fetchNow(resource, options);
    };
  }

  async function start() {
    const retrying = history.state?.retry;
    delete root.dataset.waiting;
    expectProgress(STALL_SECONDS, "the download has stalled");
    downloadFiles(retrying ? "reload" : "default");
    try {
      if (retrying) {
        // The browser's cache may hold the very copy that failed.
        history.replaceState(null, "");
        await Promise.all(
          scripts.map(async (url) => (await fetch(url, { cache: "reload" })).blob()),
        );
      }
      for (const href of scripts) {
        const link = Object.assign(document.createElement("link"), { rel: "modulepreload", href });
        document.head.append(link);
      }
      await import(absolute(downloads.interpreter));
      await parsed; // PyScript reads the page as it loads
      await import(absolute(downloads.pyscript));
    } catch (error) {
      failToImport(error);
    }
  }

  // A visitor who only scrolls past an embedded table downloads no Python.
  function startOnInterest() {
    const interest = new AbortController();
    root.dataset.waiting = "";
    for (const type of ["pointerover", "pointerdown", "focus", "keydown", "click"]) {
      const begin = () => (interest.abort(), start());
      addEventListener(type, begin, { capture: true, signal: interest.signal });
    }
  }

  // Another project on this origin may have emptied the caches, so every visit asks for a check.
  let withExtras = false;
  function keepOffline() {
    try {
      navigator.serviceWorker.controller.postMessage({ withExtras });
    } catch {
      // No service worker yet. One that takes over is asked then.
    }
  }

  // The extras are the Lab's editor and whole library, and the starter: about 3 MB.
  function keepExtrasOffline() {
    withExtras = true;
    keepOffline();
  }

  function keepExtrasWhenIdle() {
    const embedded = "embed" in root.dataset || window !== top;
    if (embedded || navigator.connection?.saveData) return;
    // Safari cannot say when it is idle.
    if (window.requestIdleCallback) requestIdleCallback(keepExtrasOffline, { timeout: 5000 });
    else setTimeout(keepExtrasOffline, 2000);
  }

  function onReady() {
    clearInterval(watchdog);
    if (loading()) root.dataset.state = "ready";
    if ("pressed" in root.dataset) $("playc-start").click();
    if (!downloads.serviceWorker) return;
    try {
      navigator.serviceWorker.register(downloads.serviceWorker).catch(console.warn);
      navigator.serviceWorker.addEventListener("controllerchange", keepOffline);
      keepOffline();
      keepExtrasWhenIdle();
      // While this lock is held, the service worker keeps this build's files.
      const hold = () => new Promise(() => {});
      navigator.locks.request(downloads.build, { mode: "shared" }, hold).catch(console.warn);
    } catch {
      // No service worker here: the game plays on, online.
    }
  }

  prepareFirstPaint();
  if (location.protocol === "file:") {
    fail(
      "Browsers cannot run this game straight from a file. In the project's folder, run “make run” " +
        "or “blackjack serve”, and open the address that it prints.",
      false,
    );
    return;
  }
  if (!window.WebAssembly) {
    fail("This game needs WebAssembly, which this browser lacks or has turned off.", false);
    return;
  }
  addEventListener("click", ({ target }) => {
    if (target.id !== "playc-start" || !loading()) return;
    root.dataset.pressed = "";
    showProgress();
  });
  addEventListener("unhandledrejection", ({ reason }) => {
    // A script that the host has added may fail as it likes.
    const ours = (url) => reason?.stack?.includes(new URL(".", absolute(url)).href);
    if (!scripts.some(ours)) return;
    noteCause(reason);
    failToLoad("a file is missing or damaged");
  });
  addEventListener("error", async ({ error }) => {
    if (!(error instanceof WebAssembly.CompileError)) return;
    await Promise.all(following); // a bad download has a better message
    failToLoad("this browser refused Python", "Try again, or update the browser.");
  });
  // PyScript ends the same way whether or not main.py raised, so main.py says when it did not.
  const stoppedEarly = () => failToLoad("Python stopped with an error");
  addEventListener("py:done", stoppedEarly, true);
  addEventListener("blackjack:started", () => removeEventListener("py:done", stoppedEarly, true));
  addEventListener("blackjack:ready", onReady);
  addEventListener("blackjack:lab", keepExtrasOffline);
  addEventListener("blackjack:error", () => {
    fail("Something went wrong in the game. Try again to carry on from your last save.");
  });
  if ("embed" in root.dataset) startOnInterest();
  else start();
})();
