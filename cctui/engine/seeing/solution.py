"""L9, L10, house rules: the debrief's account of a case made of threads."""

from collections.abc import Iterator

from cctui.engine.values.case import Source, Thread
from cctui.engine.values.state import Hire, State, Strand
from cctui.engine.values.words import Verdict
from cctui.plaintext import counted, sentence

SCHEME = (
    "The game's firm and hires were invented. The scheme is not. Governments say that North Korea has thousands of IT "
    "workers in remote jobs under stolen or rented identities, with paid helpers who host laptops and open accounts. "
    "The state takes most of the wages, which help to pay for its weapons programmes. Paying them can break sanctions."
)
NEVER_A_TELL = (
    "The workers claim to be from anywhere, and many have little choice. So nationality is never a tell: every sign "
    "in this case was a record that somebody could check."
)


def aftermath(state: State) -> list[str]:
    """L9: what the operator could still do after the cut, by the controls that were and were not in place."""
    if not state.operator_cut:
        return []
    return [each.closed if each.control in state.controls else each.open for each in state.case.aftermath]


def reason(state: State, hire: Hire, strand: Strand) -> str:
    """What lay behind a story. One that held needs no more said, and the operator's true stories are no exception."""
    if strand.verdict is Verdict.HOLDS:
        return ""
    return strand.thread.guilty if hire.number == state.setup.operator else strand.thread.innocent


def reached(hire: Hire, topic: str) -> str:
    """How far the table followed a thread."""
    if topic in hire.checked:
        return "checked"
    return "heard, never checked" if topic in hire.heard else "found" if topic in hire.clues else "never found"


def laid_out(state: State, hire: Hire) -> Iterator[str]:
    """L10: every thread and trace on a hire's file, found or not."""
    marks = dict(hire.marks)
    for strand in hire.strands:
        thread = strand.thread
        held = "The story held." if strand.verdict is Verdict.HOLDS else "The story failed."
        mark = marks.get(thread.topic)
        marked = f" You marked it {'rightly' if mark is strand.verdict else f'as one that {mark}'}." if mark else ""
        yield (
            f'{thread.label} ({reached(hire, thread.topic)}). {sentence(thread.text)} Story: "{thread.story}" '
            f"Record: {sentence(strand.record)} {held}{marked} {reason(state, hire, strand)}"
        ).strip()
    for fact in (fact for fact in hire.facts if fact.topic in hire.traces):
        yield f"{fact.label} ({reached(hire, fact.topic)}). {sentence(fact.text)} {origin(state, hire)}"


def origin(state: State, hire: Hire) -> str:
    """L7: how a trace came to be on a hire's file."""
    return "The cell's own moves put this on file." if hire.number == state.setup.operator else "The cell planted it."


def marks(state: State) -> str:
    """L2: the table's marks beside the truth."""
    strands = [(hire.strand(topic), mark) for hire in state.hires for topic, mark in hire.marks]
    made = [strand.verdict is mark for strand, mark in strands if strand]
    return f"You put {counted(len(made), 'mark')} on the stories, and {sum(made)} matched the truth." if made else ""


def precedent(state: State, thread: Thread) -> tuple[str, Source | None]:
    """What the public record says of a thread, or else of its topic, and where."""
    topic = state.case.topic(thread.topic)
    said, source = (thread.real, thread.source) if thread.real else (topic.real, topic.source)
    return said, next((each for each in state.case.sources if source and each.id == source), None)


def real_world(state: State) -> Iterator[str]:
    yield SCHEME
    cited: dict[Source, None] = {}
    for strand in state.hire(state.setup.operator).strands:
        said, source = precedent(state, strand.thread)
        if said:
            if source:
                cited[source] = None
            number = f" [{list(cited).index(source) + 1}]" if source else ""
            held = ", though this story held" * (strand.verdict is Verdict.HOLDS)
            yield f"{strand.thread.label}{held}: {sentence(said)}{number}"
    yield NEVER_A_TELL
    cited |= dict.fromkeys(source for source in state.case.sources if source.id == "scheme" or not cited)
    for place, source in enumerate(cited, 1):
        yield f"[{place}] {sentence(source.title)} {source.url}".strip()
