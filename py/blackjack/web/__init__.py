"""The page: the only code that touches the browser."""

__all__: list[str] = []
