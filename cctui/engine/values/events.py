"""What happened. Events carry results, not requests, so that replaying a save never runs a rule again.

Class and field names are the save format: add to them, but never rename one.
"""

from cctui.engine.values.exercise import Detail, Firm, Listing, Rating, Remark
from cctui.engine.values.quiz import Hands
from cctui.engine.values.state import Action, Move
from cctui.engine.values.value import frozen
from cctui.engine.values.words import Band, DebriefStep, Reason, Role, Side, Tier, TierCause, TrackCause, Verdict


@frozen
class Event:
    pass


@frozen
class StageStarted(Event):
    stage: int
    lookups: int
    last_holder: Role | None = None


@frozen
class RoundStarted(Event):
    round: int


@frozen
class TurnStarted(Event):
    side: Side


@frozen
class CaseEnded(Event):
    reason: Reason


@frozen
class ActionSpent(Event):
    seat: str


@frozen
class MoveDeclared(Event):
    move: Move


@frozen
class MovePicked(Event):
    move: Move
    swap: bool = False


@frozen
class MovePutOff(Event):
    move: Move


@frozen
class MoveDropped(Event):
    move: Move
    refund: bool = False


@frozen
class BandSet(Event):
    move: Move
    band: Band


@frozen
class MoveSteered(Event):
    move: Move
    topic: str


@frozen
class MovesCarried(Event):
    side: Side
    numbers: tuple[int, ...]


@frozen
class MovesLapsed(Event):
    side: Side
    numbers: tuple[int, ...]


@frozen
class ScriptAdvanced(Event):
    reserve: bool = False
    blocked_by: tuple[str, ...] = ()
    """The controls in place that turned the first choice away."""


@frozen
class ScriptBlocked(Event):
    side: Side
    blocked_by: tuple[str, ...] = ()


@frozen
class ScriptSkipped(Event):
    side: Side


@frozen
class CoverThrown(Event):
    holder: Role
    die: int
    held: bool
    counts: bool


@frozen
class Rolled(Event):
    move: Move
    die: int
    target: int
    success: bool
    counts: bool


@frozen
class Granted(Event):
    """No doubt, no roll."""

    move: Move
    forced: bool = False


@frozen
class Scored(Event):
    seat: str
    verb: str
    covered: bool


@frozen
class Closed(Event):
    control: str | None = None


@frozen
class Blended(Event):
    pass


@frozen
class PayoffSet(Event):
    total: int
    cause: TrackCause


@frozen
class ExposureSet(Event):
    total: int
    cause: TrackCause


@frozen
class TierSet(Event):
    tier: Tier
    cause: TierCause
    seat: str = ""
    verb: str = ""
    failed: bool = False


@frozen
class LookedUp(Event):
    seat: str
    verb: str
    hire: int


@frozen
class NotOnFile(Event):
    seat: str
    verb: str
    hire: int


@frozen
class Questioned(Event):
    hire: int
    topic: str
    answer: str


@frozen
class ClueFound(Event):
    hire: int
    topic: str


@frozen
class StoryHeard(Event):
    hire: int
    topic: str


@frozen
class RecordFound(Event):
    hire: int
    topic: str


@frozen
class Marked(Event):
    hire: int
    topic: str
    verdict: Verdict | None = None


@frozen
class TraceLeft(Event):
    hire: int
    trace: str


@frozen
class TraceWiped(Event):
    hire: int
    topic: str


@frozen
class NothingFound(Event):
    side: Side
    verb: str
    hire: int
    in_order: tuple[str, ...] = ()
    """L6: the topics that were looked at."""


@frozen
class Scouted(Event):
    hire: int
    topic: str


@frozen
class Asked(Event):
    seat: str
    text: str = ""


@frozen
class Looked(Event):
    seat: str
    hire: int


@frozen
class Held(Event):
    seat: str


@frozen
class Talked(Event):
    seat: str
    text: str


@frozen
class HolderPicked(Event):
    role: Role


@frozen
class HopAnswered(Event):
    answer: str


@frozen
class Explained(Event):
    pass


@frozen
class IdeaRaised(Event):
    seat: str
    text: str


@frozen
class CallMade(Event):
    side: Side
    reason: str = ""
    voters: tuple[str, ...] = ()
    suspect: int | None = None
    drawn: bool = False


@frozen
class CallHeld(Event):
    side: Side
    reason: str = ""


@frozen
class CallVoided(Event):
    side: Side


@frozen
class FingerIn(Event):
    seat: str
    hire: int


@frozen
class VoteShown(Event):
    """With a suspect the meeting opens, with a tie the vote runs again, and with neither the call is over."""

    fingers: tuple[int, ...]
    suspect: int | None = None
    tied: tuple[int, ...] = ()


@frozen
class QuestionPut(Event):
    topic: str


@frozen
class QuestionAnswered(Event):
    hire: int
    topic: str
    answer: str


@frozen
class HireCut(Event):
    hire: int
    control: str | None = None
    human_cost: str | None = None


@frozen
class Released(Event):
    hire: int


@frozen
class SeatAdded(Event):
    seat: str


@frozen
class SeatRemoved(Event):
    seat: str


@frozen
class SeatNamed(Event):
    seat: str
    name: str


@frozen
class Noted(Event):
    text: str


@frozen
class Listed(Event):
    listing: Listing
    text: str


@frozen
class Reworded(Event):
    listing: Listing
    number: int
    text: str


@frozen
class Struck(Event):
    listing: Listing
    number: int


@frozen
class DetailSet(Event):
    detail: Detail
    text: str = ""


@frozen
class FirmSet(Event):
    firm: Firm


@frozen
class PaceSet(Event):
    minutes: int


@frozen
class Revealed(Event):
    step: int
    chapter: DebriefStep | None = None
    """A format 1 save has only the step, which is a place in `words.FORMAT_1_STEPS`."""


@frozen
class MomentSet(Event):
    text: str


@frozen
class GapSet(Event):
    """Only in a format 1 save, which has one gap: each replaces the last."""

    text: str


@frozen
class ActionPlanned(Event):
    number: int
    action: Action
    overdue: bool = False
    """The date given had already passed."""


@frozen
class ActionDropped(Event):
    number: int


@frozen
class ControlRated(Event):
    rating: Rating


@frozen
class Remarked(Event):
    remark: Remark


@frozen
class Quizzed(Event):
    hands: Hands


@frozen
class QuizClosed(Event):
    pass
