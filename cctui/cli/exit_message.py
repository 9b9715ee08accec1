"""The last word on a game: whether it is saved, and where."""

from cctui.cli.output import complain, tell
from cctui.files.errors import shown_path
from cctui.game import Game
from cctui.languages import ENGLISH, Language
from cctui.messages import say


def say_if_saved(game: Game, language: Language = ENGLISH, *, say_where: bool = False) -> None:
    """For a game that has been closed. Trouble is always told; good news only with `say_where`."""
    troubles = [
        say("Another program changed the save during play. Its version is kept as {path}.", path=shown_path(kept))
        for kept in (game.journal.kept if game.journal else ())
    ]
    if game.taken_over:
        troubles.append(say("This game has been resumed elsewhere, and goes on there."))
    elif game.unsaved:
        troubles.append(say("The last commands could not be saved: {reason}.", reason=game.unsaved))
    for trouble in troubles:
        complain(language, trouble)
    if say_where and game.journal and game.is_saved:
        tell(language, say("The game is saved in {path}. Go on with: cctui resume", path=shown_path(game.journal.path)))
