"""Records in Parquet and Arrow files, a batch at a time."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from itertools import chain
from pathlib import Path
from typing import Any

from cluework.corpora.formats.rows import Row, top_field
from cluework.corpora.text import BadInput, suffix_of

COLUMNAR_SUFFIXES = (".parquet", ".arrow", ".feather")

_BATCH = 256  # rows
_ARROW_FILE = b"ARROW1"  # opens the file format; the stream format has no mark


def columnar_rows(path: Path, wanted: Sequence[str] | None) -> Iterator[Row]:
    """Only the columns in which the `wanted` paths start are read, or all for None. The others are null."""
    kind = "Parquet" if suffix_of(path) == ".parquet" else "Arrow"
    try:
        import pyarrow
    except ImportError:
        raise BadInput(f"{path}: reading {kind} needs pyarrow. Install cluework with its extra [parquet].") from None
    try:
        with ExitStack() as stack:
            names, batches = (_parquet if kind == "Parquet" else _arrow)(path, wanted, stack)
            for number, fields in enumerate(chain.from_iterable(batch.to_pylist() for batch in batches), 1):
                yield Row(f"{path}, row {number}", dict.fromkeys(names) | fields)
    except (pyarrow.ArrowException, OSError, ValueError) as error:
        raise BadInput(f"{path} cannot be read as {kind}: {error}") from None


def _parquet(path: Path, wanted: Sequence[str] | None, stack: ExitStack) -> tuple[list[str], Iterator[Any]]:
    from pyarrow.parquet import ParquetFile

    file = stack.enter_context(ParquetFile(path, buffer_size=1 << 16, pre_buffer=False))
    names = file.schema_arrow.names
    return names, file.iter_batches(batch_size=_BATCH, columns=_columns(names, wanted), use_threads=False)


def _arrow(path: Path, wanted: Sequence[str] | None, stack: ExitStack) -> tuple[list[str], Iterator[Any]]:
    from pyarrow import ipc, memory_map

    source = stack.enter_context(memory_map(str(path)))
    if source.read_at(len(_ARROW_FILE), 0) == _ARROW_FILE:
        reader = ipc.open_file(source)
        batches = map(reader.get_batch, range(reader.num_record_batches))
    else:
        batches = reader = ipc.open_stream(source)
    columns = _columns(reader.schema.names, wanted)
    slices = (batch.slice(start, _BATCH) for batch in batches for start in range(0, len(batch), _BATCH))
    return reader.schema.names, (piece.select(columns) for piece in slices)


def _columns(names: list[str], wanted: Sequence[str] | None) -> list[str]:
    needed = set(names) if wanted is None else {top_field(path, names) for path in wanted}
    return [name for name in names if name in needed] or names[:1]
