"""Builds and serves the static site."""

__all__: list[str] = []
