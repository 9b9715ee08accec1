"""Carries out a typed line for one chair. The prompt, plain mode, JSON mode and `ssh -T` all come through here."""

from collections.abc import Callable, Iterable, Iterator

from attrs import frozen

from cctui.chair import Chair, Doors
from cctui.engine.language.grammar import Query, Redo, Request, Undo, parse
from cctui.engine.refusal import Refusal, unknown
from cctui.engine.seeing.narration import WHICH_CONTROL, Line
from cctui.engine.seeing.view_types import View
from cctui.engine.sight import sight
from cctui.engine.values import commands as cmd
from cctui.engine.values.words import Audience, Mode, Side
from cctui.files.errors import FileError, shown_path
from cctui.presenter import coach, organisation, pages
from cctui.text import hosting

_PAGES: dict[str, Callable[[View], Iterable[str]]] = {
    "status": pages.status,
    "hires": pages.hires,
    "log": pages.tier_log,
    "controls": pages.controls,
    "topics": pages.topics,
    "brief": pages.brief,
    "debrief": pages.debrief,
    "ratings": organisation.ratings,
    "quiz": organisation.quiz,
    "exercise": organisation.exercise,
    "firm": organisation.firm,
    "help": pages.commands,
}
IM_PAGES: dict[str, Callable[[View], Iterable[str]]] = {
    "facts": pages.im_facts,
    "script": pages.im_script,
    "logs": pages.im_logs,
    "notes": pages.im_notes,
}


@frozen
class Response:
    said: tuple[str, ...] = ()
    refusal: Refusal | None = None
    changed: bool = False
    quit: bool = False
    secret: bool = False
    """`said` is for the IM alone."""


def acknowledgement(request: Request) -> str:
    """What the sender is told of a command that their screen's audience hears nothing of."""
    if isinstance(request, Undo | Redo):
        return f"{'Took back' if isinstance(request, Undo) else 'Put back'} a step that this view does not show."
    if isinstance(request, cmd.Reword | cmd.Strike):
        return f"The note is {'changed' if isinstance(request, cmd.Reword) else 'dropped'}."
    return "Noted, for the IM alone." if isinstance(request, cmd.Note) else "Done. This view does not show it."


def asks_for_a_control(lines: Iterable[Line]) -> bool:
    return any(line.text == WHICH_CONTROL for line in lines)


class Console:
    def __init__(self, chair: Chair, *, reasons_for: Audience | None = None) -> None:
        self.chair = chair
        self._reasons_for = reasons_for
        """Who reads the refusals, if not the audience of the narration."""
        self.last_refusal: Refusal | None = None
        self._handed_to: tuple[Audience, int, Side | None] | None = None
        self._handed_at = 0
        self._is_private = False

    @property
    def audience(self) -> Audience:
        """Whose view is being read. A hand-over lasts until the turn ends or the line is stopped."""
        if self._is_private:
            return Audience.IM
        if self._handed_to:
            shown = self.chair.view(self.chair.home)
            if self._handed_to[1:] == (shown.round, shown.turn) and not shown.call:
                return self._handed_to[0]
            self._handed_to = None
        return self.chair.home

    def view(self) -> View:
        return self.chair.view(self.audience)

    def execute(self, line: str, revision: int | None = None) -> Response:
        """`revision` is that of the view last shown, and is used unless the line carries its own."""
        try:
            request, carried = parse(line, self.chair.sender)
            request = self.resolved(request)
            if isinstance(request, Query):
                page = tuple(self.answer(request, self.audience))
                secret = request.name in ("im", "invite") or self.audience is not self.chair.home
                return Response(page, quit=request.name == "quit", secret=secret)
            before, reader = self.chair.revision, self.audience
            if carried is not None:
                revision = self.chair.true_revision(carried)
                self.chair.check_new(request, revision)
            self.chair.send(request, self._reasons_for or self.audience, revision)
        except Refusal as refusal:
            self.last_refusal = refusal
            return Response(refusal=refusal)
        if reader in (Audience.COMPANY, Audience.COMRADES) and self.audience is not reader:
            # The screen has come back from one table to the room, which has yet to hear what it may of that turn.
            before = self._handed_at
        said = tuple(line.text for line in self.chair.since(before, self.audience))
        return Response(said or (acknowledgement(request),), changed=True)

    def prompt(self) -> Iterator[str]:
        """What to say and do next, in sentences."""
        view = self.view()
        if unsaved := self.chair.unsaved:
            yield f"Warning: the game is not saved ({unsaved}). It goes on, and each command tries again."
        elif notice := self.chair.save_notice:
            yield f"Warning: {notice}"
        if trouble := self.chair.doors and self.chair.doors.trouble:
            yield f"Warning: {trouble}"
        if guidance := self.chair.guidance():
            yield guidance
        elif self.chair.is_im:
            now = coach.cue(view)
            do = "Type next to let the bots act." if self.chair.bots_are_due() else now.do
            yield (
                f'{now.how}: "{now.say}" {do}'
                if self.chair.is_coached and (view.follows_turn or view.call or view.debrief)
                else do
            )
        else:
            yield from _for_a_player(view)

    def answer(self, query: Query, audience: Audience) -> Iterable[str]:
        """The paragraphs that answer a query, as `audience` may read them. Only `im` and `invite` tell more."""
        view = self.chair.view(audience)
        match query.name:
            case "rules" | "help" if query.about or query.name == "rules":
                return _rules(query.about, view)
            case "why":
                refusal, sees = self.last_refusal, sight(view.mode, audience)
                is_theirs = refusal and refusal.private_to and not sees.is_inside(refusal.private_to)
                rule = refusal.rule if refusal and not is_theirs else ""
                return _rules(rule, view) if rule else ["No rule lies behind the last refusal, if there was one."]
            case "history":
                return pages.history(self.chair.history(audience))
            case "coach":
                return [*coach.advice(view), *(coach.call_checklist(view) if view.offers.calls else ())]
            case "pace":
                return [coach.pace(view, self.chair.time_played())]
            case "im":
                return self._secrets(query.about)
            case "view":
                return self._hand_over(query.about, view)
            case "end" if query.about != "table":
                raise Refusal("To end a turn, type next; to close a hosted table, type end table.")
            case name if name in hosting.QUERIES:
                return hosting.answer(self.doors(), query)
            case "brief" if query.about:
                sides = {"company": Side.COMPANY, "cell": Side.COMRADES, "comrades": Side.COMRADES}
                if query.about not in sides:
                    raise unknown("briefing", query.about, sides)
                return pages.brief(view, sides[query.about])
            case "firm" if query.about:
                raise unknown("firm command", query.about, ["load"])
            case "report":
                return self._report()
            case "quit":
                return []
        return _PAGES[query.name](view)

    def _secrets(self, page: str) -> list[str]:
        view = self.chair.view(Audience.IM)
        if page == "advice":
            return [*pages.case_advice(view), pages.Heading("Now."), *coach.advice(self.chair.view(self.chair.home))]
        if page and page not in IM_PAGES:
            raise unknown("IM page", page, [*IM_PAGES, "advice"])
        if page:
            return list(IM_PAGES[page](view))
        hidden = pages.status(view) if view.mode is Mode.BOTH else ()
        rest = (paragraph for write in IM_PAGES.values() for paragraph in write(view))
        return ["For the IM alone.", *pages.im_summary(view), *hidden, *rest]

    def _hand_over(self, name: str, view: View) -> list[str]:
        if name not in tuple(Audience):
            raise unknown("view", name, Audience)
        shown = self.chair.view(Audience(name))
        if shown.audience in (Audience.IM, self.chair.home):
            is_back = self._handed_to and shown.audience is self.chair.home
            missed = [line.text for line in self.chair.since(self._handed_at, shown.audience)] if is_back else []
            self._handed_at = self._handed_at if self._handed_to else self.chair.revision
            self._is_private, self._handed_to = shown.audience is Audience.IM, None
            secrets = ", with every secret, until you type view table" * self._is_private
            return [f"This is now the {name} view{secrets}.", *missed, *pages.status(shown)]
        if view.mode is not Mode.BOTH:
            raise Refusal("There is only one table in this game, and this is its view: type status.", "K")
        if view.call:
            raise Refusal("Both tables share the screen during a call: hand over once it is settled.", "K")
        self._handed_at = self.chair.revision if self.audience is self.chair.home else self._handed_at
        self._is_private, self._handed_to = False, (shown.audience, view.round, view.turn)
        return [f"This is now the {name} view, until the turn ends.", *pages.status(shown)]

    def doors(self) -> Doors:
        if not self.chair.is_im:
            raise Refusal("Only the IM opens and closes the table: ask them.", "K")
        if not self.chair.doors:
            raise Refusal("This game cannot be opened to players from here: quit, and run cctui resume --host.")
        return self.chair.doors

    def resolved(self, request: Request) -> Request:
        """`firm load` is the one command whose content comes from a file."""
        if request != Query("firm", "load"):
            return request
        from cctui.files.firm import load_firm

        if not self.chair.is_im:
            raise Refusal("Only the IM can do that: ask them.", "K")
        try:
            firm = load_firm()
        except FileError as error:
            raise Refusal(str(error)) from None
        if firm == type(firm)():
            raise Refusal("There is no firm file, or it is empty: make one with cctui firm.")
        return cmd.UseFirm(firm)

    def _report(self) -> list[str]:
        try:
            paths = self.chair.save_report()
        except FileError as error:
            raise Refusal(str(error)) from None
        others = ", ".join(path.suffix for path in paths[1:])
        saved, debrief = f"The report is saved as {shown_path(paths[0])}, with {others} beside it.", self.view().debrief
        return [f"{saved} {debrief.closing}" if debrief and debrief.closing else saved]


def _rules(words: str, view: View) -> list[str]:
    from cctui.presenter import glossary, rulebook

    found, terms = rulebook.search(words, view.rules), list(map(glossary.entry, glossary.define(words)))
    if not found and not terms:
        raise Refusal("No rule mentions that: try another word, or type rules for all of them.")
    rules = (text for rule in found for text in (pages.Heading(f"{rule.id}. {rule.title}."), *rule.paragraphs))
    return [*terms, *rules]


def _for_a_player(view: View) -> Iterator[str]:
    offers, seat = view.offers, view.sender
    if view.debrief and any(not rated.own for rated in view.debrief.ratings):
        control = next(rated.control for rated in view.debrief.ratings if not rated.own)
        yield f"Do you really have this at work: {control.name}? Type rate {control.id} and yes, partly, no or unknown."
    elif view.debrief and view.debrief.discussion:
        yield "To answer one of the questions, type discuss, its number and your words."
    elif offers.voters:
        yield f"Vote: type {seat} vote and a hire's number, or fold."
    elif offers.reply:
        yield "Answer for the suspect: type reply yes, or reply no."
    elif offers.meet:
        yield f"Put a question: type meet and a topic.{' Or type cut and a control.' * offers.cut}"
    elif offers.cut:
        yield "To approve the cut, type cut and a control, or cut human-cost."
    elif offers.roll:
        yield f"Your move is first: {coach.target(view, view.queue[0])} Type roll."
    elif offers.verbs:
        yield f"You can act: type {seat} and one of {', '.join(offer.verb.id for offer in offers.verbs)}."
