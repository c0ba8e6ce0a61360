"""Lets compiled code call the bot's own functions, so that training and play share one source."""

import inspect
from types import ModuleType
from typing import Any

from numba import njit, types
from numba.cpython.unsafe.numbers import leading_zeros
from numba.extending import intrinsic, overload_method, register_jitable

from bot.engine import ranking
from bot.strategy.trained import bits, draw, holdem, spots

# Without reference counts, which would take most of the time. Such a function cannot make an array or a list.
recursive_kernel = njit(_nrt=False, error_model="numpy")
kernel = njit(_nrt=False, error_model="numpy", forceinline=True)  # A call would copy all of a match's arrays' headers.


def share(*modules: ModuleType) -> None:
    for module in modules:
        for _, function in inspect.getmembers(module, inspect.isfunction):
            if function.__module__ == module.__name__:
                register_jitable(forceinline=module is spots)(function)


@intrinsic
def _count_bits(_typing: Any, number: Any) -> Any:
    return number(number), lambda _context, builder, _signature, arguments: builder.ctpop(arguments[0])


def _bit_count(number: int) -> int:
    return _count_bits(number)


def _bit_length(number: int) -> int:
    return 64 - leading_zeros(number)


overload_method(types.Integer, "bit_count", strict=False)(lambda number: _bit_count)
overload_method(types.Integer, "bit_length", strict=False)(lambda number: _bit_length)
share(ranking, bits, holdem, draw, spots)
