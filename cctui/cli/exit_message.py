"""The last word on a game: whether it is saved, and where."""

from cctui.cli.output import complain, write
from cctui.files.errors import shown_path
from cctui.game import Game


def say_if_saved(game: Game, *, say_where: bool = False) -> None:
    """For a game that has been closed. Trouble is always told; good news only with `say_where`."""
    for kept in game.journal.kept if game.journal else ():
        complain(f"Another program changed the save during play. Its version is kept as {shown_path(kept)}.")
    if game.taken_over:
        complain("This game has been resumed elsewhere, and goes on there.")
    elif game.unsaved:
        complain(f"The last commands could not be saved: {game.unsaved}.")
    elif say_where and game.journal:
        write(f"The game is saved in {shown_path(game.journal.path)}. Go on with: cctui resume\n")
