"""Writes the list of modules in pyscript.toml: python -m tools.config"""

from blackjack.site import source


def config() -> str:
    head = source.read("pyscript.toml").partition("[files]\n")[0]
    lines = [f'"py/{name}" = "{name}"\n' for name in source.package_files()]
    return f"{head}[files]\n{''.join(lines)}"


if __name__ == "__main__":
    (source.PAGE / "pyscript.toml").write_text(config(), encoding="utf-8", newline="\n")
