"""The three hires, with their signs and threads. Without secrets it reads the public view and nothing else."""

from collections.abc import Iterator

from attrs import evolve

from cctui.engine.mechanics.clues import on_file
from cctui.engine.seeing import debrief, solution
from cctui.engine.seeing.view_types import Evidence, FactView, View
from cctui.engine.values.state import Hire, State
from cctui.report.model import HireRecord, Sign, ThreadRecord


def hires(state: State, seen: View) -> Iterator[HireRecord]:
    cuts = {cut.hire: cut.round for cut in state.cuts}
    for hire in seen.hires:
        # A cut tells the whole table what that hire was.
        operator = hire.number == state.setup.operator if seen.im or hire.gone else None
        if seen.im:
            signs = tuple(_told(state, state.hire(hire.number), fact) for fact in seen.im.facts[hire.number - 1])
        else:
            signs = tuple(_found(each, threads=seen.case.has_threads) for each in hire.evidence)
        truth = state.case.hires[hire.number - 1].truth if seen.im and operator else ""
        yield HireRecord(hire.number, hire.job, operator, cuts.get(hire.number), signs, truth)


def _found(evidence: Evidence, *, threads: bool) -> Sign:
    reached = solution.how_far(found=True, heard=bool(evidence.story), checked=bool(evidence.found))
    check = evidence.check.what if evidence.check else None
    thread = ThreadRecord(reached, evidence.story, check, evidence.found, evidence.mark)
    return Sign(evidence.label, evidence.text, True, "", thread=thread if threads else None)


def _told(state: State, hire: Hire, fact: FactView) -> Sign:
    is_operator, own = hire.number == state.setup.operator, hire.fact(fact.topic)
    assert own
    harmless = not is_operator or debrief.is_noise(state, own)
    sign = Sign(fact.label, fact.text, fact.topic in hire.clues, fact.answer, on_file(state, fact.topic), harmless)
    if not state.case.threads:
        return sign
    strand = hire.strand(fact.topic)
    thread = ThreadRecord(
        reached=solution.reached(hire, fact.topic),
        story=fact.answer,
        check=fact.check.what if fact.check else None,
        record=fact.found or None,
        mark=dict(hire.marks).get(fact.topic),
        verdict=fact.verdict,
        reason=solution.reason(state, hire, strand) if strand else solution.origin(state, hire),
    )
    return evolve(sign, thread=thread)
