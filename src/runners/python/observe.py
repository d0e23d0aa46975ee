"""Records which lines of a solution run and what its variables hold. Runs on CPython 3.8+ and on Pyodide.

    python observe.py OPTIONS REPORT SOLUTION

runs the file SOLUTION as `python SOLUTION` would, with the same streams, traceback and exit status, and writes an
`Observation` to the file REPORT as JSON. OPTIONS is the `observe` of a `RunRequest`, as JSON. A run that is killed
leaves no report.
"""

from __future__ import annotations

import io
import json
import sys
import threading
import types
from collections import deque
from itertools import islice

TYPE_CHECKING = False
if TYPE_CHECKING:  # Importing typing would take longer than most runs do.
    from typing import Callable, Iterable, Iterator, TypedDict

    class Options(TypedDict, total=False):
        lines: bool
        variables: bool
        afterOutputLines: int


MAX_DEPTH = 4
MAX_ITEMS = 40
MAX_VALUES_PER_VARIABLE = 500
MAX_FRAMES = 12
MAX_EXACT_INTEGER = 2**53
SEQUENCES = (list, tuple, deque)
COLLECTIONS = (list, set, dict)
PARTLESS = (str, float, type(None), types.FunctionType, types.ModuleType)
INDEXES = [f"[{index}]" for index in range(MAX_ITEMS)]
# From Python 3.12. It can stop watching what it has seen, so a run is hardly slowed, as it is by `settrace`.
monitoring = getattr(sys, "monitoring", None)


def are_all(kind: type, items: Iterable[object]) -> bool:
    return all(type(item) is kind for item in items)


def parts_of(path: str, value: object) -> list[tuple[str, object]]:
    """What lies directly inside a value, each part with the expression that reads it."""
    parts: list[tuple[str, object]] = []
    if isinstance(value, SEQUENCES):
        items = list(islice(value, MAX_ITEMS))
        names = getattr(type(value), "_fields", None)
        steps = [f".{name}" for name in names] if names else INDEXES
        parts = list(zip(map(path.__add__, steps), items))
        if items and type(items[0]) is bool and are_all(bool, items):
            parts.append((f"sum({path})", sum(items)))
    elif isinstance(value, dict):
        entries = islice(dict.items(value), MAX_ITEMS)
        parts = [(f"{path}[{key!r}]", item) for key, item in entries if type(key) in (int, str)]
        if all(type(item) is bool or type(item) is int and 0 <= item <= 1 for item in dict.values(value)):
            parts.append((f"sum({path}.values())", sum(dict.values(value))))
    elif (value if isinstance(value, type) else type(value)).__module__ in ("__main__", "types"):
        # A number in the class is the object's own until the object gets another.
        attributes: dict[str, object] = {name: item for name, item in vars(type(value)).items() if type(item) is int}
        attributes.update(getattr(value, "__dict__", {}))
        attributes.update((name, getattr(value, name, None)) for name in getattr(type(value), "__slots__", ()))
        parts = [(f"{path}.{name}", item) for name, item in attributes.items() if not name.startswith("__")]
    # A collection of names, such as what is worn, says something by its size alone.
    if isinstance(value, COLLECTIONS) and are_all(str, islice(value, MAX_ITEMS)):
        parts.append((f"len({path})", len(value)))
    return parts


def numbers_in(name: str, variable: object) -> dict[str, int]:
    """The integers in one variable, shallowest first, so that a large board cannot crowd out the rest."""
    numbers = {}
    level = [(name, variable)]
    room = MAX_VALUES_PER_VARIABLE
    for depth in range(MAX_DEPTH + 1):
        deeper: list[tuple[str, object]] = []
        for path, value in level:
            if isinstance(value, int) or type(value) is float and value.is_integer():
                if -MAX_EXACT_INTEGER < value < MAX_EXACT_INTEGER:
                    numbers[path] = int(value)
            elif not isinstance(value, PARTLESS) and depth < MAX_DEPTH and len(deeper) < room:
                deeper += parts_of(path, value)
        if not deeper:
            break
        level, room = deeper, room - len(deeper)
    return numbers


def codes_in(code: types.CodeType) -> Iterator[types.CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, types.CodeType):
            yield from codes_in(constant)


class Observer:
    """Watches one run. Variables are read once: as the answer begins, or else at the crash or the end."""

    def __init__(self, code: types.CodeType, namespace: dict[str, object], options: Options) -> None:
        self.code = code
        self.filename = code.co_filename
        self.namespace = namespace
        self.wants_lines = bool(options.get("lines"))
        self.wants_variables = bool(options.get("variables"))
        self.lines_to_skip: int = options.get("afterOutputLines", 0)
        self.lines: set[int] = set()
        self.variables: dict[str, int] | None = None
        # A function that is called once, like `solve()`, may hold the state and return before the answer is printed.
        self.only_calls: dict[types.CodeType, types.FrameType | None] = {}

    def start(self) -> None:
        if self.wants_variables and isinstance(sys.stdout, io.TextIOWrapper):
            # Text goes straight down to the buffer, so one hook sees every way of printing.
            sys.stdout.reconfigure(write_through=True)
            sys.stdout.buffer.write = self.watching(sys.stdout.buffer.write)
        if not monitoring:
            threading.settrace(self.on_call)
            sys.settrace(self.on_call)
            return
        tool, events = monitoring.COVERAGE_ID, monitoring.events
        if monitoring.get_tool(tool) is None:
            monitoring.use_tool_id(tool, "turnscope")
        monitoring.register_callback(tool, events.PY_START, self.on_start)
        monitoring.register_callback(tool, events.LINE, self.on_new_line)
        for code in codes_in(self.code):
            monitoring.set_local_events(tool, code, events.PY_START | (events.LINE if self.wants_lines else 0))

    def stop(self) -> None:
        sys.settrace(None)
        if monitoring:
            tool, events = monitoring.COVERAGE_ID, monitoring.events
            for code in codes_in(self.code):
                monitoring.set_local_events(tool, code, 0)
            for event in (events.PY_START, events.LINE):
                monitoring.register_callback(tool, event, None)

    def finish(self, error: BaseException | None) -> dict[str, object]:
        self.stop()
        crashed = error is not None and not isinstance(error, SystemExit)
        if self.wants_variables and (crashed or self.variables is None):
            frames = []
            entry = error.__traceback__ if error else None
            while entry:
                frames.append(entry.tb_frame)
                entry = entry.tb_next
            self.read_variables(frames)
        report: dict[str, object] = {"lines": sorted(self.lines)} if self.wants_lines else {}
        return {**report, "variables": self.variables} if self.wants_variables else report

    def on_start(self, code: types.CodeType, _offset: int) -> object:
        is_first = code not in self.only_calls
        self.only_calls[code] = sys._getframe(1) if is_first else None
        return None if is_first else monitoring.DISABLE

    def on_new_line(self, _code: types.CodeType, line: int) -> object:
        self.lines.add(line)
        return monitoring.DISABLE

    def on_call(self, frame: types.FrameType, _event: str, _argument: object) -> Callable[..., object] | None:
        code = frame.f_code
        if code.co_filename != self.filename:
            return None
        self.only_calls[code] = None if code in self.only_calls else frame
        return self.on_line if self.wants_lines else None

    def on_line(self, frame: types.FrameType, event: str, _argument: object) -> Callable[..., object]:
        if event == "line":
            self.lines.add(frame.f_lineno)
        return self.on_line

    def watching(self, write: Callable[[bytes], int]) -> Callable[[bytes], int]:
        def watched_write(data: bytes) -> int:
            if self.variables is None:
                text = bytes(data)
                if text.strip() and self.lines_to_skip <= text.rstrip().count(b"\n"):
                    frames = []
                    frame: types.FrameType | None = sys._getframe()
                    while frame:
                        frames.append(frame)
                        frame = frame.f_back
                    self.read_variables(frames[::-1])
                self.lines_to_skip -= text.count(b"\n")
            return write(data)

        return watched_write

    def read_variables(self, stack: list[types.FrameType]) -> None:
        """`stack` is outermost first. A local's path starts with its function's name and a colon."""
        frames = [frame for frame in self.only_calls.values() if frame] + stack[-MAX_FRAMES:]
        scopes = {"": self.namespace}
        for frame in frames:
            code = frame.f_code
            is_function = code.co_flags & 1 and not code.co_name.startswith("<")  # 1 is CO_OPTIMIZED.
            if code.co_filename == self.filename and is_function:
                scopes[f"{code.co_name}:"] = frame.f_locals
        self.variables = {
            prefix + path: number
            for prefix, scope in scopes.items()
            for name, value in list(scope.items())
            if not name.startswith("__")
            for path, number in numbers_in(name, value).items()
        }


def main(options: str, report_path: str, solution_path: str) -> None:
    module = types.ModuleType("__main__")
    module.__file__ = solution_path
    with open(solution_path, "rb") as source:
        code = compile(source.read(), solution_path, "exec", dont_inherit=True)
    observer = Observer(code, vars(module), json.loads(options))
    sys.argv = [solution_path]
    sys.modules["__main__"] = module
    error: BaseException | None = None
    with open(report_path, "w", encoding="utf-8") as report:
        observer.start()
        try:
            exec(code, vars(module))
            # A solution may do all its work in a thread with a bigger stack.
            for thread in threading.enumerate():
                if thread is not threading.current_thread() and not thread.daemon:
                    thread.join()
        except BaseException as raised:
            error = raised
        json.dump(observer.finish(error), report)
    if isinstance(error, SystemExit):
        raise error
    if error and error.__traceback__:
        own_frames = error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(own_frames), own_frames)
        sys.exit(1)


if __name__ == "__main__":
    main(*sys.argv[1:])
