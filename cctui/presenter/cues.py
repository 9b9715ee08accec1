"""The coach's cue as a value, what of it may be said aloud, and the cues of the debrief."""

from attrs import evolve, frozen

from cctui.engine.seeing.narration import WHICH_CONTROL
from cctui.engine.seeing.view_types import Debrief, View
from cctui.engine.values.words import DebriefStep, Mode
from cctui.presenter import organisation


@frozen
class Cue:
    step: str
    """Where this is in the round loop."""
    say: str
    """Words for the IM to read aloud."""
    do: str
    """The commands that fit now, for plain mode."""
    is_silent: bool = False
    """The words are one table's secret, so that table reads them from the screen."""

    @property
    def how(self) -> str:
        return "Show, not aloud" if self.is_silent else "Say"


def for_the_room(view: View, now: Cue) -> Cue:
    """K: with two tables in a room, both hear the IM, and neither may know what the other is trying."""
    is_private = view.mode is Mode.BOTH and view.follows_turn and not view.call and not view.operator_cut
    return evolve(now, is_silent=True) if is_private and now.say != WHICH_CONTROL else now


def in_the_debrief(debrief: Debrief, *, quiz_is_due: bool) -> Cue:
    sections = debrief.sections
    if not sections:
        return Cue("Debrief", "That is the end of the case. Shall we see what really happened?", "Type reveal.")
    unrated = [each.control for each in debrief.ratings if not each.have]
    if sections[-1].chapter is DebriefStep.CONTROLS and unrated:
        do = f"Type rate {unrated[0].id}, then yes, partly, no or unknown, and any note. Or type reveal to go on."
        lead = "Now about us. " * (len(unrated) == len(debrief.ratings))
        return Cue("Rate", f"{lead}{unrated[0].name}: do we really have that?", do)
    if len(sections) < debrief.steps:
        is_rated = sections[-1].chapter is DebriefStep.CONTROLS and debrief.ratings
        return Cue("Debrief", "That is every control. Thank you." if is_rated else sections[-1].say, "Type reveal.")
    if not debrief.moment:
        return Cue("Commit", sections[-1].say, "Type moment and their words. For a question above, type discuss N.")
    if not debrief.gap:
        return Cue("Commit", "What gap did that show in our own organisation?", "Type gap and their words.")
    more = "action TEXT owner=NAME due=YYYY-MM-DD"
    if not debrief.plan:
        rated = organisation.unfixed(debrief)
        fix = f"fix {rated.control.id}, or " if rated else ""
        return Cue("Commit", "What will we do about it, who owns that, and by when?", f"Type {fix}{more}.")
    if quiz_is_due:
        return Cue("Quiz", "Before we close, the same three questions again.", "Type quiz.")
    return Cue("Close", debrief.closing, f"Type report to save the report, or for another action, {more}.")
