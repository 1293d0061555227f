"""Writes a file whole or not at all."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from lorelint.errors import LorelintError


def write_atomically(file: Path, data: bytes) -> None:
    """Keeps the file's mode and, where the system allows, its owner. `file` must not be a link."""
    temporary = file.with_name(f".lorelint-{os.urandom(6).hex()}")
    try:
        with temporary.open("xb") as stream:
            if file.exists():
                shutil.copymode(file, temporary)
                with suppress(PermissionError, AttributeError):
                    os.chown(temporary, file.stat().st_uid, file.stat().st_gid)
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        temporary.replace(file)
    except OSError as error:
        raise LorelintError(f"cannot write {file}: {error.strerror}") from None
    finally:
        with suppress(OSError):
            temporary.unlink()
