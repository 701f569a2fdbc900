"""Assembles the built site: its own runtime, bytecode, and every file named by its content."""

import json
import re
import tomllib
from pathlib import Path, PurePosixPath

from blackjack.rules import CLASSIC, TABLES, Table
from blackjack.site import bytecode, licenses, minify, runtime, source
from blackjack.site.addresses import Addresses
from blackjack.site.cache import digest
from blackjack.site.own_defaults import checked_defaults
from blackjack.site.page import (
    PREVIEW,
    built_page,
    integrity,
    own_source,
    site_name,
    swap,
    with_addresses,
)
from blackjack.site.runtime import Say, ToolFailed
from blackjack.site.starter import starter_files

Site = dict[str, bytes]  # files by path

_UNKNOWN = Addresses()


def build(say: Say, addresses: Addresses = _UNKNOWN) -> Site:
    """The built site or, without npm and Node, the source as it is."""
    package = source.package_files()
    defaults = checked_defaults(package["blackjack/defaults.py"])
    try:
        modules = runtime.install(say)
        styles = {n: minify.css(source.read(n)).encode() for n in source.later_stylesheets()}
        archives = bytecode.compile_page(modules, package | styles, say)
    except ToolFailed as error:
        say(f"{error}. Using the CDN runtime: the page starts slower and needs the internet.")
        return unbuilt(addresses)
    return assemble(modules, archives, addresses, TABLES[defaults["FIRST_TABLE"]])


def unbuilt(addresses: Addresses = _UNKNOWN) -> Site:
    page = with_addresses(source.read("index.html"), addresses, picture=PREVIEW)
    return source.as_it_is() | {"index.html": page.encode()}


class _Assets:
    def __init__(self) -> None:
        self.files: Site = {}

    def add(self, name: str, data: bytes | str) -> str:
        """Add a file, and give its URL."""
        data = data.encode() if isinstance(data, str) else data
        path = PurePosixPath(name)
        url = f"assets/{path.stem}-{digest(data)}{path.suffix}"
        self.files[url] = data
        return url

    def add_folder(self, name: str, paths: list[Path]) -> list[str]:
        """Add files that find each other by name."""
        # Many hosts do not know that .mjs is JavaScript, and browsers then refuse it.
        files = {path.name.replace(".mjs", ".js"): path.read_bytes() for path in paths}
        folder = f"assets/{name}-{digest(*files.values())}"
        self.files |= {f"{folder}/{file}": data for file, data in files.items()}
        return [f"{folder}/{file}" for file in files]


def assemble(
    modules: Path,
    archives: dict[str, bytes],
    addresses: Addresses = _UNKNOWN,
    first_table: Table = CLASSIC,
) -> Site:
    assets, dist = _Assets(), modules / "@pyscript/core/dist"
    # PyScript's other chunks are plugins that pyscript.toml turns off.
    needed = [dist / "core.js", *dist.glob("core-*.js"), *dist.glob("error-*.js")]
    editor = sorted([*dist.glob("codemirror*.js"), *dist.glob("index-*.js")])
    core, *chunks = assets.add_folder("pyscript", needed + editor)
    core_chunks, editor_chunks = chunks[: -len(editor)], chunks[-len(editor) :]
    pyodide, glue, wasm = assets.add_folder(
        "pyodide", [modules / f"pyodide/pyodide.{end}" for end in ("mjs", "asm.mjs", "asm.wasm")]
    )
    stdlib, first, later, library = (
        assets.add(f"{name}.zip", archives[name]) for name in bytecode.ARCHIVES
    )
    interpreter = assets.add("interpreter.js", _interpreter(modules, pyodide, glue, stdlib))
    lab = assets.add("lab-interpreter.js", _interpreter(modules, pyodide, glue, library))

    copied = ("py/worker.py", "static/icon.svg", "static/icon-192.png", "static/icon-512.png")
    urls = {name: assets.add(name, (source.PAGE / name).read_bytes()) for name in copied}
    urls["static/licenses.txt"] = assets.add("licenses.txt", "\ufeff" + licenses.notices(modules))
    urls["manifest"] = assets.add("manifest.json", _manifest(urls))

    plugins = tomllib.loads(source.read("pyscript.toml"))["plugins"]
    config = {"interpreter": f"./{interpreter}", "plugins": plugins, "files": {first: "./*"}}
    downloads = {
        "pyscript": core,
        "interpreter": interpreter,
        "labInterpreter": lab,
        "worker": urls["py/worker.py"],
        "later": later,
        "scripts": [pyodide, glue, *core_chunks],
        "files": {url: len(assets.files[url]) for url in (wasm, stdlib, first)},
        "serviceWorker": "service-worker.js",
    }
    # The starter gets the Lab's whole library, so that it runs whatever its owner imports.
    starter = starter_files(
        pyscript=core,
        interpreter=lab,
        icon=urls["static/icon.svg"],
        plugins=plugins,
        repository=addresses.source or own_source(),
    )
    # The page holds the build's name, which therefore comes from the page without it.
    unnamed = built_page(urls, downloads, config, first_table)
    name = f"blackjack-{digest(unnamed.encode(), *starter.values())}"
    worker = _service_worker(name, assets.files, {lab, library, *editor_chunks}, starter)
    # Only other sites ask for the picture, so the service worker is not told of it.
    picture = assets.add(PREVIEW, (source.PAGE / PREVIEW).read_bytes()) if addresses.site else ""
    page = built_page(urls, downloads | {"build": name}, config, first_table)
    page = with_addresses(page, addresses, picture)
    pages = {"index.html": page.encode(), "service-worker.js": worker, ".nojekyll": b""}
    return assets.files | starter | pages


def _interpreter(modules: Path, pyodide: str, glue: str, stdlib: str) -> str:
    pyodide, glue, stdlib = (url.replace("assets/", "./") for url in (pyodide, glue, stdlib))
    # We load no packages, so Pyodide's list of them can go.
    lock = json.loads((modules / "pyodide/pyodide-lock.json").read_bytes()) | {"packages": {}}
    options = f"""const options = {{
  indexURL: new URL("{pyodide.rpartition("/")[0]}/", import.meta.url).href,
  stdLibURL: new URL("{stdlib}", import.meta.url).href,
  lockFileContents: {json.dumps(lock)},
}};"""
    text = swap(source.read("static/interpreter.js"), r"const options = [^\n]*", options)
    text = swap(text, r'"https://[^"]*/pyodide.mjs"', f'"{pyodide}"')
    return minify.script(swap(text, r'"https://[^"]*"', f'"{glue}"'))


def _manifest(urls: dict[str, str]) -> str:
    icons = [
        {
            "src": urls[f"static/icon-{size}.png"].removeprefix("assets/"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for size in (192, 512)
    ]
    return json.dumps(
        {
            "name": site_name(),
            "start_url": "../",
            "scope": "../",
            "display": "standalone",
            "background_color": _light_colour("page"),
            "theme_color": _light_colour("accent"),
            "icons": icons,
        }
    )


def _light_colour(name: str) -> str | None:
    """A colour of kit.css, as the light theme has it."""
    found = re.search(rf"--{name}:\s*(?:var\(--light, )?([^;)]+)", source.read("static/kit.css"))
    return found[1] if found else None


def _service_worker(name: str, assets: Site, extra_urls: set[str], starter: Site) -> bytes:
    files = {url: integrity(data) for url, data in assets.items()}
    extras = {url: files.pop(url) for url in sorted(extra_urls)}
    facts = json.dumps({"name": name, "files": files, "extras": extras, "starter": list(starter)})
    script = source.read("static/service-worker.js")
    return swap(script, r"const BUILD = \{\};", f"const BUILD = {facts};").encode()
