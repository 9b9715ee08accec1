"""Read-only pages in whole sentences, for plain mode and for the screen. A page is a list of paragraphs."""

from collections import Counter
from collections.abc import Iterable, Iterator
from unicodedata import normalize

from cctui.chair import Invitation
from cctui.engine.language.grammar import ABOUT, COMMANDS, QUERIES
from cctui.engine.seeing import wording
from cctui.engine.seeing.narration import Line
from cctui.engine.seeing.view_types import Evidence, FactView, HireView, MoveView, SeatView, View
from cctui.engine.values.case import CellMove, CompanyMove
from cctui.engine.values.verbs import VERBS, verbs_of
from cctui.engine.values.words import ROUNDS, STAGE_NAMES, STAGES, DebriefStep, Effect, Mode, Role, Side, seat_label
from cctui.plaintext import counted, listed, sentence
from cctui.presenter.opening import opening
from cctui.presenter.opening import role_card as role_card
from cctui.presenter.organisation import commitments as commitments
from cctui.presenter.organisation import discussion, rating

FAIR_PLAY = "Judge the process, not the person. Tells are process and money, never a name, face, accent or nationality."
CREDIT = "Comrades & Chollimas is its authors' game. The rules marked as house rules are cctui's own."


class Heading(str):
    """A paragraph that a screen may set apart. It reads as a sentence too."""


def player(seat: SeatView) -> str:
    return f"{seat_label(seat.id)} ({seat.name})" if seat.name else seat_label(seat.id)


def short_names(view: View) -> dict[str, str]:
    """What to call each seat where there is little room: its player's name, unless another could be meant."""
    names = {seat.id: seat.name or seat_label(seat.id) for seat in view.seats}
    heard = {seat: normalize("NFKC", name).casefold() for seat, name in names.items()}
    shared = Counter(heard.values())
    return {seat.id: names[seat.id] if shared[heard[seat.id]] == 1 else player(seat) for seat in view.seats}


def gate(hire: HireView) -> str:
    if hire.gone:
        return "gone"
    needs = ["process or device"] * bool(hire.lacks_paper) + ["money"] * bool(hire.lacks_money)
    return "the cut gate is met" if hire.gate else f"the cut gate needs {', and '.join(needs) or 'stage 2'}"


def move_name(view: View, shown: MoveView) -> str:
    control = f' of "{view.case.control_name(shown.control)}"' if shown.control else ""
    aim = control or f" on hire {shown.hire}" * bool(shown.hire)
    return f"{seat_label(shown.seat)}'s {VERBS[shown.verb].label}{aim}{', under cover' * shown.cover}"


def move(view: View, shown: MoveView) -> str:
    target = f"{shown.band.capitalize()}, {shown.target} or higher"
    return f"Move {shown.number}, {move_name(view, shown)}: {target}; a success {shown.effect}."


def status(view: View) -> Iterator[str]:
    turn = f"It is the {view.turn.possessive} turn." if view.turn else "The case is over."
    stage = f"Stage {view.stage} of {STAGES}, {STAGE_NAMES[view.stage - 1]}"
    yield f"{view.case.title}. {stage}, round {view.round} of {ROUNDS}. {turn}"
    if view.turn and view.event:
        yield f"The event: {sentence(view.event)} {view.scenario_card}".strip()
    yield f"The tier is {view.tier}, so the Company rolls {view.company_target} or higher."
    yield f"Payoff is {view.payoff} and Exposure is {view.exposure}, with {counted(view.lookups, 'lookup')} left."
    for side in Side if view.turn else ():
        if left := [f"{player(seat)} {seat.actions}" for seat in view.table(side) if seat.actions is not None]:
            yield f"Actions left: {listed(left)}."
        if view.mode.seats(side):
            yield f"The {side.possessive} call is {'spent' if side in view.called else 'ready'}."
    if view.cell:
        yield f"The operator is hire {view.cell.operator}. {cover(view)}"
    yield from (move(view, queued) for queued in view.queue)
    yield from (f"{'Put off' if over.put_off else 'Over the cap'}: {move(view, over)}" for over in view.over_cap)
    if view.rolls:
        yield f"Rolls made: {view.rolls} of {view.rules.rolls}."
    if view.controls:
        yield f"In place: {'; '.join(map(view.case.control_name, view.controls))}."
    if call := view.call:
        waiting = [seat_label(voter) for voter in call.voters if voter not in call.voted]
        meeting = f"Hire {call.suspect} is in the meeting, with {counted(len(call.asked), 'question')} put."
        yield f"The line is stopped. {meeting if call.suspect else f'Still to vote: {listed(waiting)}.'}"


def cover(view: View) -> str:
    assert view.cell
    holder = view.cell.holder.label
    return (
        f"Cover is ready, and {holder} holds it." if view.cell.cover_free else f"{holder} has used this stage's cover."
    )


def _fact(view: View, fact: FactView, state: str = "") -> str:
    """Such as `Hidden money fact, from stage 2: ...`."""
    later = f", from stage {fact.stage}" * (fact.stage > view.stage)
    answer = f' If asked: "{fact.answer}"' if fact.answer else ""
    tested = f" {wording.record(fact.check, fact.found)} The story {fact.verdict}." if fact.check else ""
    kind = f"{state} {fact.record} {'trace' if fact.trace else 'fact'}".strip().capitalize()
    return f"{kind}{later}: {sentence(fact.text)}{answer}{tested}"


def thread(view: View, evidence: Evidence) -> Iterator[str]:
    """A clue, with its story and its record as far as the table has got."""
    yield f"{evidence.label} ({evidence.topic}), a {evidence.record} clue: {sentence(evidence.text)}"
    if evidence.story is None:
        yield "Their story has not been asked for."
        return
    yield f'Their story: "{evidence.story}"'
    if evidence.check and evidence.found:
        yield wording.record(evidence.check, evidence.found)
    else:
        yield wording.to_test(evidence.check, view.round)
    if evidence.mark:
        yield f"The table's mark: it {evidence.mark}."


def hires(view: View) -> Iterator[str]:
    for hire in view.hires:
        yield Heading(f"Hire {hire.number}, {hire.job}: {gate(hire)}.")
        yield f"{sentence(hire.card)}{'' if hire.clues else ' No clues yet.'}"
        threads = hire.evidence if view.case.has_threads else ()
        yield from (" ".join(thread(view, evidence)) for evidence in threads)
        yield from (f"A {clue.record} clue: {sentence(clue.text)}" for clue in hire.clues if not threads)
        told = [evidence.topic for evidence in threads if evidence.story]
        for said in (said for said in hire.said if said.topic not in told):
            topic = view.case.topic(said.topic)
            yield f'Asked "{topic.question if topic else "something else"}" The answer: "{said.text}"'
    yield from cell_file(view)


def cell_file(view: View) -> Iterator[str]:
    if view.cell:
        yield Heading(f"For the cell: the operator is hire {view.cell.operator}.")
        yield from (_fact(view, fact) for fact in view.cell.facts)
        yield from (f"Scouted on hire {hire}. {_fact(view, fact)}" for hire, fact in view.cell.scouted)
        yield from (f"Planted on hire {hire}. {_fact(view, fact)}" for hire, fact in view.cell.planted)


def tier_log(view: View) -> Iterator[str]:
    for entry in view.tier_log:
        yield f"Round {entry.round}: the tier went to {entry.tier}{f', because of {entry.detail}' * bool(entry.cause)}."
    if not view.tier_log:
        yield "The tier has not moved yet."


def hop_log(view: View) -> Iterator[str]:
    for hop in view.hops:
        whose = f"{seat_label(hop.seat)}'s " if hop.seat else ""
        answer = f" The table said: {sentence(view.case.control_name(hop.answer))}" if hop.answer else ""
        yield f"Round {hop.round}: {whose}{VERBS[hop.verb].label} scored{' under cover' * bool(hop.covered)}.{answer}"
    if not view.hops:
        yield "The cell has not scored yet."


def history(told: Iterable[tuple[int, Line]]) -> Iterator[str]:
    for _, line in told:
        yield Heading(line.text) if line.text.startswith("Round ") and line.minor else line.text


def controls(view: View) -> Iterator[str]:
    for control in view.case.controls:
        yield Heading(f"{control.name} ({control.id}): {'in place' if control.id in view.controls else 'open'}.")
        closers = listed([VERBS[verb].label for verb in control.closed_by], "or") or "no verb"
        stops = f" It hinders {listed([VERBS[verb].label for verb in control.stops])}." if control.stops else ""
        yield f"{sentence(control.about)} Closed by {closers}.{stops}".strip()


def topics(view: View) -> Iterator[str]:
    for topic in view.case.topics:
        later = f", from stage {topic.stage}" if topic.stage > view.stage else ""
        yield f"{topic.id} ({topic.record}{later}): {topic.question}"
    yield "other: anything that the file does not cover."


def aims(view: View) -> Iterator[str]:
    rules = view.rules
    if view.mode.seats(Side.COMPANY):
        yield (
            "The Company: find the operator and cut them, without cutting an innocent hire. A cut needs a process or "
            "device clue and a money clue, and money records open in stage 2."
        )
    if view.mode.seats(Side.COMRADES):
        yield (
            f"The cell: push Payoff to {rules.payoff_track} before the operator is cut. A score or a failed roll "
            "raises the tier and helps the Company, unless the stage's one cover roll holds."
        )
    yield (
        f"There are {ROUNDS} rounds. Each player has {counted(rules.actions, 'action')} a round, but a table has only "
        f"{counted(rules.rolls, 'roll')}. The Company shares {counted(rules.lookups, 'lookup')} a stage, which need "
        "no roll and make its dice easier. Once a stage, a table may stop the line and vote on a suspect."
    )


def brief(view: View, side: Side | None = None) -> Iterator[str]:
    for part in opening(view, side):
        yield Heading(sentence(part.title))
        yield from (*part.paragraphs, *(f"Source: {text}" for text in part.aside))


def scripted(move: CellMove | CompanyMove) -> str:
    parts = [f"{move.role.label}'s {VERBS[move.verb].label}"]
    if move.hire:
        parts.append("on the clue leader" if move.hire == "leader" else f"on hire {move.hire}")
    if isinstance(move, CellMove):
        parts += [f"at {move.band.capitalize()}"] if move.band else []
        parts += [f"under {move.cover.label}'s cover"] if move.cover else []
        parts += [f"unless {listed(move.blocked_by, 'or')} is in place"] if move.blocked_by else []
    elif move.topic or move.control:
        parts.append(f"for {move.topic or move.control}")
    return " ".join(parts) + (f"; in reserve, {scripted(move.reserve)}" if move.reserve else "")


def im_summary(view: View) -> Iterator[str]:
    assert view.im and view.cell
    operator = view.hire(view.cell.operator)
    yield Heading(f"The operator is hire {operator.number}, {operator.job}.")
    yield f"{cover(view)} The true Payoff is {view.im.payoff_total}."
    if view.mode is not Mode.BOTH:
        yield f"Still to come in this round: {'. Then '.join(map(scripted, view.im.script)) or 'no scripted move'}."


def im_facts(view: View) -> Iterator[str]:
    assert view.im and view.cell
    for hire, facts in zip(view.hires, view.im.facts, strict=True):
        yield Heading(
            f"Hire {hire.number}, {hire.job}, {'the operator' if hire.number == view.cell.operator else 'a decoy'}."
        )
        known = [clue.topic for clue in hire.clues]
        yield from (
            f"{_fact(view, fact, 'known' if fact.topic in known else 'hidden')} ({fact.topic})" for fact in facts
        )
    yield Heading("What a hire with no fact on a topic says.")
    yield from (f'{topic}: "{line}"' for topic, line in view.im.ordinary)


def im_script(view: View) -> Iterator[str]:
    assert view.im
    if view.mode is Mode.BOTH:
        yield "Both sides have players, so there is no script."
        return
    for number, moves in enumerate(view.im.scripts[view.round - 1 :], view.round):
        yield Heading(f"Round {number}.")
        yield from (f"{scripted(move)}." for move in moves)


def im_logs(view: View) -> Iterator[str]:
    yield Heading("The tier log.")
    yield from tier_log(view)
    yield Heading("The hop log.")
    yield from hop_log(view)


def case_advice(view: View) -> list[str]:
    assert view.im
    return view.im.case_notes.split("\n\n") if view.im.case_notes else ["The case has no notes."]


def im_notes(view: View) -> Iterator[str]:
    assert view.im
    for number, (round_, text) in reversed(list(enumerate(view.im.notes, 1))):
        yield f"Your note {number}, in round {round_}: {sentence(text)}"
    yield from case_advice(view)
    yield from (f"Further reading: {sentence(source.title)} {source.url}".strip() for source in view.im.sources)
    yield f"The seed is {view.im.seed}."


def invitation(invited: Invitation) -> Iterator[str]:
    yield Heading(f"Seat {invited.seat}: {'connected' if invited.connected else 'not connected'}.")
    if invited.link:
        yield f"Open: {invited.link}"
    yield f"Run: {invited.command}"
    yield f"Password: {invited.code}"
    yield f"Host key: {invited.fingerprint}"
    yield invited.role_card


def debrief(view: View) -> Iterator[str]:
    if not view.debrief:
        yield "The debrief comes after the case."
        return
    for section in view.debrief.sections:
        yield Heading(f"{section.title}.")
        yield from discussion(view.debrief) if section.chapter is DebriefStep.COMMITMENTS else section.paragraphs
    yield from (rating(rated) for rated in view.debrief.ratings if rated.have or rated.votes)
    yield from commitments(view)
    yield from filter(None, [view.debrief.closing])


def commands(view: View) -> Iterator[str]:
    yield Heading("Moves.")
    yield "SEAT VERB HIRE declares a move, as in: hr verify-id 2. To close a control, add control=ID instead."
    yield "To test a story that has been heard, use the verb that it names on that hire. Add topic=ID to choose one."
    yield "The IM may add topic=ID to choose the fact, and band=BAND or cover to a move of the cell."
    for side in Side:
        for role in (role for role in Role if role.side is side and role is not Role.SCRIBE):
            verbs = [verb.id for verb in verbs_of(role) if verb.effect is not Effect.APPROVES]
            yield f"{role} can use {listed(verbs)}."
    yield "Lookups: SEAT question HIRE TOPIC, SEAT search HIRE, and secops pull-log HIRE."
    yield "Free: SEAT ask TEXT, SEAT look HIRE, SEAT hold, and SEAT say TEXT for your own table."
    yield "SEAT idea TEXT keeps a player's own idea for the debrief, and names the verbs nearest to it."
    yield "For one player alone: SEAT rate CONTROL RATING, SEAT discuss N TEXT, and SEAT quiz N with a, b or c."
    yield "In a call: SEAT vote HIRE seals one finger, and SEAT meet TOPIC puts a question for the cell to reply to."
    yield Heading("Running the game.")
    yield from (f"{usage}: {ABOUT[name]}." for name, (usage, _) in COMMANDS.items())
    yield Heading("Reading.")
    yield from (f"{name}: {about}." for name, about in QUERIES.items())
