"""asyncssh, imported without its warnings, and our one reach below its public API."""

import asyncio
import warnings
from collections.abc import Callable

from cctui.engine.refusal import Refusal
from cctui.files import places
from cctui.files.errors import shown_path
from cctui.files.writing import write_whole
from cctui.host import table_file
from cctui.messages import say

with warnings.catch_warnings():
    warnings.simplefilter("ignore")
    import asyncssh

# Some are raised only when a cipher is first used.
warnings.filterwarnings("ignore", module=r"asyncssh\b")

__all__ = ["asyncssh", "host_key", "ping"]


def host_key() -> asyncssh.SSHKey:
    """Made on first use and kept, so that players' clients know this machine again."""
    path = places.state_dir() / "host_key"
    if not path.exists():
        table_file.make_folder()
        write_whole(path, asyncssh.generate_private_key("ssh-ed25519").export_private_key(), replace=False)
    try:
        return asyncssh.import_private_key(path.read_bytes())
    except ValueError:
        raise Refusal(
            say(
                "The host key in {path} is damaged: restore it, or delete it to get a new one, of which "
                "players' ssh will warn.",
                path=shown_path(path),
            )
        ) from None


def ping(connection: asyncssh.SSHServerConnection, answered: Callable[[], None]) -> None:
    """A keepalive, which every client answers. `answered` runs one turn of the loop after the answer is read."""
    waiter = asyncio.get_running_loop().create_future()
    waiter.add_done_callback(lambda done: None if done.cancelled() or done.exception() else answered())
    connection._global_request_waiters.append(waiter)
    connection._send_global_request(b"keepalive@openssh.com", want_reply=True)
