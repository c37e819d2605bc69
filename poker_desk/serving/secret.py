"""The secret key, which is made once and kept in the data folder."""

import logging
import secrets
from functools import cache
from pathlib import Path

from filelock import FileLock

from poker_desk.serving.environment import SHORTEST_SECRET_KEY, make_data_folder
from poker_desk.serving.files import replacing

logger = logging.getLogger(__name__)

KEY_FILE = "secret-key"


@cache
def secret_key(folder: Path) -> str:
    """The folder's key. Where none can be kept, one that lasts until the server stops."""
    try:
        if not stored_key(folder):
            make_data_folder(folder)
            # Of two servers that start at once, the second finds the first one's key.
            with FileLock(folder / "secret-key.lock", timeout=10):
                if not stored_key(folder):
                    write_key(folder, secrets.token_urlsafe(SHORTEST_SECRET_KEY))
        return stored_key(folder)
    except OSError as error:
        logger.warning(
            "The secret key cannot be kept in %s (%s). After a restart, teachers and pupils "
            "will have to open their own links again.",
            folder,
            error.strerror,
        )
        return secrets.token_urlsafe(SHORTEST_SECRET_KEY)


def stored_key(folder: Path) -> str:
    """The key in the folder. One that a crash or a full disk cut short counts as none."""
    file = folder / KEY_FILE
    key = file.read_text("ascii", errors="ignore").strip() if file.is_file() else ""
    return key if len(key) >= SHORTEST_SECRET_KEY else ""


def write_key(folder: Path, key: str) -> None:
    with replacing(folder / KEY_FILE) as draft:
        draft.write_text(key, "ascii")
