"""Section K: what each audience may see. Views and narration both go by this."""

from functools import cache

from cctui.engine.values.value import frozen
from cctui.engine.values.words import IM, PROJECTOR, Audience, Mode, Side, role_of


@frozen
class Sight:
    company: bool
    """The Company's moves and dice."""
    cell: bool
    """The cell's moves, its cover, its causes in the tier log, and the operator."""
    tells: bool
    """Of a cell move at least its tell, verb, target and die."""
    im: bool
    """The script, the notes, every fact, the seed and the true Payoff."""

    def follows(self, side: Side | None) -> bool:
        """Whether a side's moves can be followed as they are declared and rolled."""
        return self.company if side is Side.COMPANY else side is not None and self.tells

    def is_inside(self, side: Side) -> bool:
        """Whether nothing of a side's own business is hidden."""
        return self.company if side is Side.COMPANY else self.cell


@cache
def sight(mode: Mode, audience: Audience) -> Sight:
    if audience is Audience.TABLE and mode is not Mode.BOTH:
        audience = Audience(mode)
    im = audience is Audience.IM
    cell = im or audience is Audience.COMRADES
    company = im or audience is Audience.COMPANY or mode is not Mode.BOTH
    return Sight(company, cell, cell or mode is Mode.COMPANY, im)


def audience_of(sender: str) -> Audience:
    """The most that a seat may be shown."""
    return Audience(sender if sender in (IM, PROJECTOR) else role_of(sender).side)
