"""What mypyc needs to be told. This is never compiled, and to an interpreter it means nothing."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mypy_extensions import i64, mypyc_attr
else:
    i64 = int

    def mypyc_attr(**options: object) -> object:
        return lambda decorated: decorated


__all__ = ["i64", "mypyc_attr"]
