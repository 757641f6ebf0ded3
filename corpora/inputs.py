"""The files that a bulk run reads, from the files, folders and patterns that it is given."""

import glob
import os
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from cluework.corpora.documents import DOCUMENT_SUFFIXES
from cluework.corpora.records import ROW_SUFFIXES, Fields, check_fields
from cluework.corpora.text import BadInput, suffix_of

_ABOUT_A_DATA_SET = re.compile(r"(readme|licen[cs]e|changelog|notice|citation|contributing|requirements)\b", re.I)


@dataclass
class Inputs:
    """`files` are to be read, in this order. The others that were met are `passed_over`, under the reason."""

    files: list[Path] = field(default_factory=list)
    passed_over: dict[str, list[Path]] = field(default_factory=dict)

    def pass_over(self, path: Path, reason: str) -> None:
        self.passed_over.setdefault(reason, []).append(path)


def find_files(arguments: Sequence[str], fields: Fields, outputs: Mapping[Path, Callable[[Path], bool]]) -> Inputs:
    """Raises BadInput for a wrong field name, an unreadable table, or an input that the run would write over.

    `outputs` gives, for each file that the run writes, a test of whether an earlier run wrote what it holds. Only then
    may a folder or a pattern take it in, and it is not read.
    """
    inputs = Inputs()
    for argument in arguments:
        path, before = Path(argument), len(inputs.files)
        if path.is_file():
            _refuse_outputs([path], dict.fromkeys(outputs, lambda _: False))
            if not _is_known(path):
                known = ", ".join(ROW_SUFFIXES + DOCUMENT_SUFFIXES)
                raise BadInput(f"{path}: its name does not tell its format. Save it as one of {known}.")
            check_fields(path, fields)
            inputs.files.append(path)
        elif path.is_dir():
            _add_folder(inputs, _readable(inputs, sorted(_walk(path, inputs, set())), outputs), fields)
        else:
            matches = sorted(it for it in map(Path, glob.iglob(argument, recursive=True)) if not it.is_dir())
            for match in _readable(inputs, matches, outputs):
                check_fields(match, fields)
                inputs.files.append(match)
        if len(inputs.files) == before:
            raise BadInput(f"{argument}: {_nothing_in(path, inputs)}")
    return inputs


def is_same_file(first: Path, second: Path) -> bool:
    """Through any kind of link, and also where neither exists yet."""
    try:
        return first.samefile(second)
    except OSError:
        return os.path.realpath(first) == os.path.realpath(second)


def _walk(folder: Path, inputs: Inputs, seen: set[str]) -> Iterator[Path]:
    seen.add(os.path.realpath(folder))
    try:
        paths = sorted(folder.iterdir())
    except OSError as error:
        inputs.pass_over(folder, f"cannot be opened: {error.strerror}")
        return
    for path in paths:
        if path.name.startswith("."):
            inputs.pass_over(path, "hidden")
        elif not os.path.isdir(path):
            yield path
        elif os.path.realpath(path) not in seen:
            yield from _walk(path, inputs, seen)


def _readable(inputs: Inputs, paths: Sequence[Path], outputs: Mapping[Path, Callable[[Path], bool]]) -> list[Path]:
    files = []
    for path in _refuse_outputs(paths, outputs):
        if not _is_known(path):
            inputs.pass_over(path, "not of a known format")
        elif os.path.exists(path) and not path.is_file():  # reading a pipe could wait for ever
            inputs.pass_over(path, "not a regular file")
        else:
            files.append(path)
    return files


def _add_folder(inputs: Inputs, paths: Sequence[Path], fields: Fields) -> None:
    is_data_set = any(suffix_of(path) in ROW_SUFFIXES for path in paths)
    for path in paths:
        if is_data_set and suffix_of(path) in DOCUMENT_SUFFIXES and _ABOUT_A_DATA_SET.match(path.name):
            inputs.pass_over(path, "about the data set")
            continue
        try:
            check_fields(path, fields)
        except BadInput as error:
            inputs.pass_over(path, str(error).partition(": ")[2] or str(error))
        else:
            inputs.files.append(path)


def _refuse_outputs(paths: Sequence[Path], outputs: Mapping[Path, Callable[[Path], bool]]) -> list[Path]:
    """The paths without an earlier run's outputs."""
    existing = {output: is_ours for output, is_ours in outputs.items() if os.path.exists(output)}
    others = []
    for path in paths:
        output = next((output for output in existing if is_same_file(path, output)), None)
        if output is None:
            others.append(path)
        elif not existing[output](output):
            raise BadInput(f"{path} is both an input and an output. Write to another file.")
    return others


def _is_known(path: Path) -> bool:
    return suffix_of(path) in DOCUMENT_SUFFIXES + ROW_SUFFIXES


def _nothing_in(path: Path, inputs: Inputs) -> str:
    reasons = [f"\n{paths[0]}: {reason}" for reason, paths in inputs.passed_over.items()]
    if path.is_dir():
        return "The folder holds no file that can be read." + "".join(reasons[:10])
    return "There is no such file or folder, and no file of a known format fits it as a pattern."
