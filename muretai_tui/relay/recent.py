"""A table in memory that strangers cannot grow without bound."""

from collections import OrderedDict
from typing import Generic, TypeVar

Value = TypeVar("Value")


class Recent(Generic[Value]):
    """Keeps the `size` keys that were written last."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._rows: OrderedDict[str, Value] = OrderedDict()

    def get(self, key: str, default: Value) -> Value:
        return self._rows.get(key, default)

    def put(self, key: str, value: Value) -> None:
        self._rows[key] = value
        self._rows.move_to_end(key)
        if len(self._rows) > self._size:
            self._rows.popitem(last=False)
