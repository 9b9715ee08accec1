"""Finds out whether the process that hosts a game still answers, and frees the port of one that does not."""

import contextlib
import os
import signal
import socket
import struct
import sys
import time
from enum import Enum, auto

from cctui.host.table_file import TableFile

ANSWER_SECONDS = 3.0
_DYING_SECONDS = 1.5


class Health(Enum):
    GONE = auto()
    SILENT = auto()
    """Stopped or wedged, and still holding its port."""
    ANSWERING = auto()


def connect(kept: TableFile) -> socket.socket:
    link = socket.socket(socket.AF_UNIX)
    try:
        # The folder may have been in /tmp, where anyone can make another of its name.
        if os.stat(kept.socket).st_uid != os.geteuid():
            raise PermissionError
        link.settimeout(ANSWER_SECONDS)
        link.connect(kept.socket)
    except OSError:
        link.close()
        raise
    return link


def health(kept: TableFile) -> Health:
    """The kernel takes a call even for a stopped process, but only a running event loop sends the SSH greeting."""
    try:
        with connect(kept) as link:
            return Health.ANSWERING if link.recv(4) else Health.GONE
    except (TimeoutError, BlockingIOError):
        return Health.SILENT
    except OSError:
        return Health.GONE


def _is_the_host(kept: TableFile) -> bool:
    """A pid can be reused, so the kernel must confirm that this one still listens on the table's private socket."""
    if sys.platform == "linux":
        with contextlib.suppress(OSError), connect(kept) as link:
            pid, uid, _ = struct.unpack("iII", link.getsockopt(socket.SOL_SOCKET, socket.SO_PEERCRED, 12))
            return (pid, uid) == (kept.pid, os.geteuid()) and pid not in (0, os.getpid())
    return False


def evict(kept: TableFile, *, silent: bool) -> bool:
    """Has the old host of a game that was just taken over let go of its port. False if it still holds it.

    `silent` says that it has just failed to answer, and need not be asked again.
    """
    # Any caller makes a running host look at its save, and close on finding it replaced.
    if not silent and health(kept) is Health.GONE:
        return True
    for signals in ((signal.SIGTERM, signal.SIGCONT), (signal.SIGKILL,)):
        if not _is_the_host(kept):
            break
        with contextlib.suppress(ProcessLookupError):
            for number in signals:
                os.kill(kept.pid, number)
        deadline = time.monotonic() + _DYING_SECONDS
        while time.monotonic() < deadline:
            # The pause also lets a dying process close the rest of its sockets.
            gone = not _is_the_host(kept)
            time.sleep(0.1)
            if gone:
                break
    return health(kept) is Health.GONE
