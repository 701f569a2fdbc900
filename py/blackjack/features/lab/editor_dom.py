"""A code editor: the CodeMirror that comes with PyScript, fetched when the first one is made.

PyScript's own `py-editor` is not used: it runs the code itself, in a worker that we could not stop.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from pyscript import js_import, when
from pyscript.ffi import create_proxy, to_js

from blackjack.web.browser import DOWNLOADS
from blackjack.web.dom import Element, Event, soon, window

_INDENT = "    "
_COLOURS = {
    "keyword": "var(--line-4)",
    "string": "var(--line-1)",
    "literal": "var(--line-3)",
    "bool": "var(--line-3)",
    "comment": "var(--soft)",
}
# The page's own styles stop at the editor's shadow root, but its variables pass through.
_THEME = {
    "&": {"maxHeight": "var(--tallest)"},
    "&.cm-focused": {"outline": "none"},
    ".cm-scroller": {"fontFamily": "inherit", "lineHeight": "1.5"},
    ".cm-content, .cm-gutter": {"minHeight": "var(--shortest)"},
    ".cm-content": {"padding": "8px 0", "caretColor": "var(--ink)"},
    ".cm-gutters": {"border": "0", "background": "var(--sunken)", "color": "var(--soft)"},
    ".fault": {"background": "var(--fault)", "boxShadow": "inset 3px 0 var(--lose)"},
}


class Listeners(NamedTuple):
    typed: Callable[[str], object]  # gets the whole text after each edit, even one that is not made
    allows: Callable[[str], bool]  # whether an edit that leaves this text may be made
    submit: Callable[[], object]


async def load_editor(host: Element, listeners: Listeners) -> "Editor":
    [pyscript] = await js_import(window.URL.new(DOWNLOADS["pyscript"], window.location.href).href)
    parts = ("state", "view", "commands", "language", "python")
    modules = await window.Promise.all(to_js([getattr(pyscript.codemirror, p) for p in parts]))
    return Editor(host, listeners, *modules)


class Editor:
    def __init__(self, host: Element, listeners: Listeners, *modules: Any) -> None:
        self._state, self._views, self._commands, language, python = modules
        views, commands, self._listeners = self._views, self._commands, listeners
        # A compartment holds a setting that can change without losing the cursor or Undo.
        self._marks, self._language = self._state.Compartment.new(), self._state.Compartment.new()
        self._python = python.python().language
        self._extensions = [
            views.lineNumbers(),
            views.highlightSpecialChars(),
            views.EditorView.theme(to_js(_THEME)),
            views.EditorView.contentAttributes.of(to_js(_attributes_of(host))),
            views.EditorView.updateListener.of(create_proxy(self._on_update)),
            views.keymap.of(commands.defaultKeymap.concat(commands.historyKeymap)),
            views.keymap.of(to_js([commands.indentWithTab])),
            commands.history(),
            language.indentUnit.of(_INDENT),
            language.indentOnInput(),
            language.syntaxHighlighting(_highlighting(language)),
            self._state.EditorState.changeFilter.of(create_proxy(self._allows)),
            self._marks.of(to_js([])),
            self._language.of(to_js([])),
        ]
        # Outside a shadow root it adds a <style>, which the page's security policy forbids.
        shadow = host.attachShadow(mode="open")
        self._view = views.EditorView.new(parent=shadow, root=shadow)
        self._text: str | None = None
        self._marked: int | None = None
        self._is_python = self._tab_indents = False

        @when("keydown", host, capture=True)
        def see_key_before_the_editor(event: Event) -> None:
            self._on_key(event)

        @when("keydown", host)
        def keep_from_the_tables_shortcuts(event: Event) -> None:
            event.stopPropagation()

        @when("click", host)
        def start_editing() -> None:
            self._tab_indents = True

        @when("focusout", host)
        def stop_editing() -> None:
            self._tab_indents = False

    def draw(self, text: str, is_python: bool, faulty_line: int | None) -> None:
        if text != self._text:
            self._text, self._marked, self._is_python = text, None, False
            extensions = to_js(self._extensions)
            self._view.setState(self._state.EditorState.create(doc=text, extensions=extensions))
        if is_python != self._is_python:
            self._is_python = is_python
            language = self._python if is_python else to_js([])
            self._view.dispatch(effects=self._language.reconfigure(language))
        if faulty_line != self._marked:
            self._mark(faulty_line)

    def indent(self, more: bool) -> None:
        (self._commands.indentMore if more else self._commands.indentLess)(self._view)
        self._view.focus()

    def _mark(self, line: int | None) -> None:
        self._marked, views, doc = line, self._views, self._view.state.doc
        marks, effects = to_js([]), []
        if line:
            start = getattr(doc.line(min(line, doc.lines)), "from")
            mark = views.Decoration.line(to_js({"class": "fault"})).range(start)
            marks = views.EditorView.decorations.of(views.Decoration.set(mark))
            effects.append(views.EditorView.scrollIntoView(start))
        self._view.dispatch(effects=to_js([self._marks.reconfigure(marks), *effects]))

    def _allows(self, transaction: Any) -> bool:
        if not transaction.docChanged:
            return True
        text = transaction.newDoc.toString()
        if not (allowed := self._listeners.allows(text)):
            soon(self._listeners.typed, text)  # so that the page can say why nothing happened
        return allowed

    def _on_update(self, update: Any) -> None:
        if update.docChanged:
            self._text = text = update.state.doc.toString()
            self._listeners.typed(text)

    def _on_key(self, event: Event) -> None:
        """Tab indents only while someone is editing. After Escape, it leaves the editor."""
        key = getattr(event, "key", "")
        if key == "Enter" and (event.ctrlKey or event.metaKey):
            event.preventDefault()
            event.stopPropagation()
            self._listeners.submit()
        elif key == "Tab" and not self._tab_indents:
            event.stopPropagation()  # past the editor, to the browser
        elif key != "Shift":
            self._tab_indents = key != "Escape"


def _attributes_of(host: Element) -> dict[str, str]:
    return {"aria-label": host.dataset.label, "tabindex": "0"}


def _highlighting(language: Any) -> Any:
    """Our colours. PyScript does not export the tags, so they come from the default style."""
    tags = window.Array.from_(language.defaultHighlightStyle.specs).flatMap(lambda s, *_: s.tag)
    styles = [{"tag": tag, "color": _COLOURS[str(tag)]} for tag in tags if str(tag) in _COLOURS]
    return language.HighlightStyle.define(to_js(styles))
