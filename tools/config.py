"""Writes the list of files in pyscript.toml: python -m tools.config"""

from blackjack.site import source

if __name__ == "__main__":
    text = source.pyscript_toml()
    (source.PAGE / "pyscript.toml").write_text(text, encoding="utf-8", newline="\n")
