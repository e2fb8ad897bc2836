"""Compiling a kernel and all that it calls as one piece.

Left to itself, Numba makes machine code and a Python wrapper for each function, and makes the code
again in each caller: the solver's a dozen times over on the way to one move. Here a function that a
kernel calls stops at LLVM's intermediate code, and only what Python calls is finished. That goes
through private parts of Numba, as the cache does.
"""

import functools
from collections.abc import Callable
from typing import Any

from numba import types
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler
from numba.core.registry import CPUDispatcher

_OPTIONS = {"nopython": True, "nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}


class Kernel(CPUDispatcher):  # type: ignore[misc]
    """What Python calls. To the kernels that call it, it stands for its `_Callee`."""

    def __init__(
        self, function: Callable[..., Any], *, inline: bool = False, nogil: bool = True
    ) -> None:
        super().__init__(function, targetoptions=_OPTIONS | {"nogil": nogil})
        self._callee_compiler = _InlineCompiler if inline else _CalleeCompiler

    @functools.cached_property
    def _callee(self) -> "_Callee":
        return _Callee(
            self.py_func, targetoptions=dict(_OPTIONS), pipeline_class=self._callee_compiler
        )

    @property
    def _numba_type_(self) -> Any:
        # While it is being compiled, a call of it is its own recursion.
        return types.Dispatcher(self if self.is_compiling else self._callee)


class _Callee(CPUDispatcher):  # type: ignore[misc]
    def get_call_template(self, args: Any, kws: Any) -> Any:
        # Or there would be a copy for each constant that it is called with.
        return super().get_call_template(tuple(map(types.unliteral, args)), kws)

    def add_overload(self, result: Any) -> None:
        # Callers find a function by its entry point, and any key will do for one that has none.
        result = result._replace(entry_point=result.fndesc)
        self.targetctx.insert_user_function(result.entry_point, result.fndesc, [result.library])
        self.overloads[tuple(result.signature.args)] = result


class _CalleeCompiler(Compiler):  # type: ignore[misc]
    inline = False

    def define_pipelines(self) -> Any:
        # As options, these flags would each get their own copy of `max`, `np.empty` and so on.
        state = self.state
        state.flags.no_compile = state.flags.no_cpython_wrapper = True
        state.flags.forceinline = self.inline
        state.library = _Unfinished(state.targetctx.codegen(), state.func_id.func_qualname)
        return super().define_pipelines()


class _InlineCompiler(_CalleeCompiler):
    inline = True


class _Unfinished(JITCodeLibrary):  # type: ignore[misc]
    """Code that is only ever linked into other code."""

    def _finalize_final_module(self) -> None:
        self._finalized = True
