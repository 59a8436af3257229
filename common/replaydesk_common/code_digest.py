"""Computes the digest of a function's source and of the project's definitions that it depends on.

The unit is a top-level statement, not a file, so editing one function leaves the digest of its neighbours unchanged.
Comments and formatting are ignored. Other installed packages are not followed.
"""

import ast
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from hashlib import sha256
from importlib.util import find_spec, resolve_name
from pathlib import Path

from replaydesk_common.user_code import is_product_module

ALL_NAMES = "*"
_INSTALL_DIRECTORY_NAMES = {"site-packages", "dist-packages"}
_Definition = ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef
_Import = ast.Import | ast.ImportFrom


@dataclass
class ModuleSource:
    path: Path
    content: bytes
    statements: list[ast.stmt]
    indexes_by_name: dict[str, list[int]]  # the statements that bind or modify each global name


@dataclass
class DependencyCollector:
    """Collects the statements reachable from a global name. `root_package` is followed even if it is installed."""

    root_package: str
    sources: dict[str, ModuleSource] = field(default_factory=dict)  # keyed by module name
    _statement_keys: set[tuple[str, int]] = field(default_factory=set)

    def compute_digest(self, module_name: str, name: str) -> str:
        pending, visited = {(module_name, name)}, set()
        while pending:
            visited.add(reference := pending.pop())
            pending |= set(self._collect_statements(*reference)) - visited
        texts = [ast.unparse(self.sources[module].statements[index]) for module, index in sorted(self._statement_keys)]
        return sha256("\n".join(texts).encode()).hexdigest()[:24]

    def _collect_statements(self, module_name: str, name: str) -> Iterator[tuple[str, str]]:
        """Record the statements that define `name`, and yield each (module, name) that they refer to."""
        if (source := self._load_source(module_name)) is None:
            return
        indexes = [*source.indexes_by_name.get(name, ()), *source.indexes_by_name.get(ALL_NAMES, ())]
        package = module_name if source.path.stem == "__init__" else module_name.rpartition(".")[0]
        for index in range(len(source.statements)) if name == ALL_NAMES else indexes:
            if (module_name, index) not in self._statement_keys:
                self._statement_keys.add((module_name, index))
                yield from _iter_references(source.statements[index], module_name, package)

    def _load_source(self, module_name: str) -> ModuleSource | None:
        package = module_name.partition(".")[0]
        is_root = package == self.root_package
        if not is_root and (package in sys.stdlib_module_names or is_product_module(package)):
            return None
        is_new = module_name not in self.sources and (is_root or not _is_installed(package))
        if is_new and (path := _find_source_file(module_name)):
            self.sources[module_name] = _parse_module(path)
        return self.sources.get(module_name)


def _is_installed(package: str) -> bool:
    path = _find_source_file(package)
    return path is not None and not _INSTALL_DIRECTORY_NAMES.isdisjoint(path.parts)


def _find_source_file(module_name: str) -> Path | None:
    """Return the `.py` file of `module_name`, or None. Import nothing that is not already imported, except packages."""
    filename = getattr(sys.modules.get(module_name), "__file__", None)
    parent_file = _find_source_file(parent) if (parent := module_name.rpartition(".")[0]) else None
    if filename is None and (parent_file is None or parent_file.stem == "__init__"):
        with suppress(ImportError, ValueError):
            filename = getattr(find_spec(module_name), "origin", None)
    return Path(filename) if filename and filename.endswith(".py") and Path(filename).is_file() else None


def _parse_module(path: Path) -> ModuleSource:
    content, statements = path.read_bytes(), list[ast.stmt]()
    for statement in ast.parse(content, path).body:
        if isinstance(statement, ast.ImportFrom):  # one statement for each name, since only some are dependencies
            statements += [ast.ImportFrom(statement.module, [alias], statement.level) for alias in statement.names]
        else:
            statements.append(statement)
    indexes_by_name = defaultdict(list)
    for index, statement in enumerate(statements):
        for name in _iter_modified_names(statement):
            indexes_by_name[name].append(index)
    return ModuleSource(path, content, statements, indexes_by_name)


def _iter_modified_names(node: ast.AST) -> Iterator[str]:
    """Yield the global names that `node` binds or may modify, as in `PRICES["seat"] = 6` or `PRICES.update(…)`."""
    if isinstance(node, _Definition):
        yield node.name
    elif isinstance(node, _Import):
        yield from (alias.asname or alias.name.partition(".")[0] for alias in node.names)
    elif isinstance(node, ast.Expr) or isinstance(getattr(node, "ctx", None), ast.Store):
        yield from (child.id for child in ast.walk(node) if isinstance(child, ast.Name))
    elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "__name__ == '__main__'"):
        for child in ast.iter_child_nodes(node):
            yield from _iter_modified_names(child)


def _iter_references(statement: ast.stmt, module_name: str, package: str) -> Iterator[tuple[str, str]]:
    for node in ast.walk(statement):
        if isinstance(node, ast.Name):
            yield module_name, node.id
        elif isinstance(node, ast.Import):
            yield from ((alias.name, ALL_NAMES) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            with suppress(ImportError):  # a relative import outside a package, in a branch that does not run
                origin = resolve_name("." * node.level + (node.module or ""), package)
                for alias in node.names:  # the name is either a global of `origin` or its submodule
                    yield from ((origin, alias.name), (f"{origin}.{alias.name}", ALL_NAMES))
