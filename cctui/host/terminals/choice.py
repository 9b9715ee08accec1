"""Picks the kind of frontend that a client has asked for, by its terminal and the variables that it sent."""

import contextlib
from collections.abc import Mapping

from cctui.chair import Chair
from cctui.files import places
from cctui.files.errors import FileError
from cctui.files.settings import Settings, load_settings
from cctui.files.themes import load_theme
from cctui.host.terminals.frontend import Frontend, Link
from cctui.host.terminals.lines import JsonFrontend, PlainFrontend
from cctui.link.terminal import detect

VARIABLES = (
    "CCTUI_THEME",
    "CCTUI_ASCII",
    "CCTUI_JSON",
    "CCTUI_LANGUAGE",
    "NO_COLOR",
    "COLORTERM",
    "LANG",
    "LC_ALL",
    "LC_CTYPE",
)


def frontend_for(
    chair: Chair,
    link: Link,
    term: str | None,
    size: tuple[int, int],
    sent: Mapping[str, str],
    *,
    owner: bool,
    crlf: bool,
) -> Frontend:
    """`term` is None without a pty. The `owner` came by the private socket, so the host's files are their own."""
    settings = Settings()
    if owner:
        with contextlib.suppress(FileError):
            settings = load_settings()
    ascii_only = settings.ascii or _is_set(sent, "CCTUI_ASCII")
    terminal = detect({**sent, "TERM": term or ""}, ascii_only=ascii_only, remote=not owner)
    if term is None and _is_set(sent, "CCTUI_JSON"):
        return JsonFrontend(chair, link, crlf=crlf)
    if term is None:
        return PlainFrontend(chair, link, crlf=crlf, unicode=not ascii_only)
    if terminal.dumb:
        return PlainFrontend(chair, link, pty=True, unicode=terminal.unicode)

    from cctui.host.terminals.screen import ScreenFrontend

    return ScreenFrontend(chair, link, terminal, size, settings, _theme(sent.get("CCTUI_THEME", ""), owner))


def _is_set(sent: Mapping[str, str], name: str) -> bool:
    return sent.get(name, "").lower() not in ("", "0", "no", "false")


def _theme(name: str, owner: bool) -> str | None:
    if name and (owner or not places.is_path(name)):
        with contextlib.suppress(FileError):
            load_theme(name)
            return name
    return None
