"""Who the exercise is for, the firm file, and changing a line of any numbered list."""

from collections.abc import Callable, Sequence

from cctui.engine.mechanics.particulars import DETAIL_LIMITS, LINE_LIMITS
from cctui.engine.values import commands as cmd
from cctui.engine.values.exercise import Detail, Firm, Listing
from cctui.files.errors import FileError, shown_path
from cctui.tui.questions import Asking, Back, Choice, Entry, Flow, Menu, Option, Picker, lettered
from cctui.tui.scene import Notice, Scene
from cctui.tui.table_state import TableState

TEXT_LIMIT = 1900
_ADDS: dict[Listing, Callable[[str], cmd.Command]] = {Listing.OBJECTIVE: cmd.Objective, Listing.ATTENDEE: cmd.Attendee}
_KEYS = dict(zip(Detail, "tfscw", strict=True))


def exercise(table: TableState) -> Flow:
    while True:
        real = table.view.exercise
        values = {each: real.who_to_tell if each is Detail.TELL else getattr(real, each) for each in Detail}
        lists = {Listing.OBJECTIVE: real.objectives, Listing.ATTENDEE: real.attendees}
        options = [Option(_KEYS[each], each.label, each, text or "not set") for each, text in values.items()]
        options += [
            Option("o", "Objectives", Listing.OBJECTIVE, "; ".join(real.objectives) or "the usual three"),
            Option("a", "Others who took part", Listing.ATTENDEE, "; ".join(real.attendees) or "nobody"),
            *[Option("F", "Our firm", None, real.firm.name or "a few questions")] * (not table.chair.remote),
        ]
        lead = ["All of these are optional. They go on the report's first page."]
        chosen = yield Menu("This exercise", options, lead=lead, explained=True)
        try:
            if isinstance(chosen, Detail):
                text = yield Entry(f"{chosen.label}:", values[chosen], limit=DETAIL_LIMITS[chosen])
                if text != values[chosen]:
                    table.send(cmd.SetDetail(chosen, text))
            elif chosen:
                yield from _add_or_change(table, chosen, lists[chosen])
            elif firm := (yield from own_firm(table)):
                table.send(cmd.UseFirm(firm))
        except Back:
            continue


def _add_or_change(table: TableState, listing: Listing, lines: Sequence[str]) -> Flow:
    choices = [Option("+", "Add one", 0), *lettered([(text, number, "") for number, text in enumerate(lines, 1)])]
    if number := lines and (yield Picker(f"Which {listing}?", choices)):
        yield from change_line(table, listing, number, lines[number - 1])
    elif text := (yield Entry(f"A new {listing}:", limit=LINE_LIMITS[listing])):
        table.send(_ADDS[listing](text))


def change_line(table: TableState, listing: Listing, number: int, now: str) -> Flow:
    name = f"{listing.capitalize()} {number}:"
    if not (yield Choice(name, [Option("c", "change it", True), Option("x", "remove it", False)])):
        table.send(cmd.Strike(listing, number))
        return
    masked = (lambda: not table.im_tab) if listing is Listing.NOTE else None
    if (text := (yield Entry(name, now, limit=LINE_LIMITS.get(listing, TEXT_LIMIT), masked=masked))) and text != now:
        table.send(cmd.Reword(listing, number, text))


def change_note(table: TableState) -> Flow:
    if not table.view.im:
        table.notify(f"Your notes are secret: open the IM pane first, with {table.keymap['im-pane']}.", "warn")
    elif not (notes := table.view.im.notes):
        table.notify(f"You have no notes. {table.keymap['note']} takes one.", "warn")
    else:
        choices = [(text, number, f"Round {round_}") for number, (round_, text) in enumerate(notes, 1)]
        number = yield Picker("Which note?", lettered(choices))
        yield from change_line(table, Listing.NOTE, number, notes[number - 1][1])


def own_firm(scene: Scene) -> Asking:
    """Puts the firm file's questions, and comes back with the firm as saved. Escape keeps the answers so far."""
    from cctui.files.firm import load_firm, save_firm
    from cctui.text import firm_questions

    def put(questions: firm_questions.Interview) -> Asking:
        question, is_asking = next(questions), True
        while True:
            answer = question.now
            try:
                if is_asking:
                    scene.notice = Notice(question.about) if question.about else None
                    answer = yield Entry(question.text, question.now, limit=question.limit)
            except Back:
                is_asking = False
            try:
                question = questions.send(answer)
            except StopIteration as done:
                return done.value, is_asking

    try:
        before = load_firm()
        firm, goes_on = yield from put(firm_questions.basics(before))
        options = [Option("y", "yes", True), Option("n", "not now", False)]
        try:
            if goes_on and (yield Choice("List the controls that you have, with your policy references?", options)):
                firm, _ = yield from put(firm_questions.controls(firm))
        except Back:
            pass
        saved = f"Saved {shown_path(save_firm(firm))}. Every new game will use it." if firm != before else ""
    except FileError as error:
        scene.notice = Notice(str(error), "bad")
        return None
    scene.notice = Notice(saved, "good") if saved else None
    return firm if firm != Firm() else None
