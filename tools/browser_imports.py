"""An import-linter contract: only `web/` and files named dom.py or *_dom.py may reach the browser.

import-linter's own contracts cannot match part of a file's name. Everything else must run under
CPython, so it may not reach the browser through another module either.
"""

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, output

BROWSER_MODULES = ("js", "pyscript", "pyodide")


class BrowserImports(Contract):
    def check(self, graph: ImportGraph, verbose: bool, **options: object) -> ContractCheck:
        users = {
            module
            for browser in graph.modules.intersection(BROWSER_MODULES)
            for module in graph.find_downstream_modules(browser)
        }
        refused = sorted(module for module in users if not _may_use_the_browser(module))
        return ContractCheck(kept=not refused, metadata={"refused": refused})

    def render_broken_contract(self, check: ContractCheck) -> None:
        for module in check.metadata["refused"]:
            output.print_error(f"{module} needs the browser, so its name must end in dom.py.")


def _may_use_the_browser(module: str) -> bool:
    return module.startswith("blackjack.web.") or module.endswith((".dom", "_dom"))
