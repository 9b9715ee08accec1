"""The particulars of the exercise, and the numbered lists: the IM's notes, the gaps, the objectives, the attendees."""

from cctui.engine.refusal import Refusal
from cctui.engine.step import Step
from cctui.engine.values import events as ev
from cctui.engine.values.commands import Attendee, Note, Objective, Particular, Reword, SetDetail, Strike, UseFirm
from cctui.engine.values.exercise import Detail, Listing
from cctui.engine.values.state import State

DETAIL_LIMITS = {detail: 200 if detail in (Detail.CONTACT, Detail.TELL) else 80 for detail in Detail}
LINE_LIMITS = {Listing.OBJECTIVE: 200, Listing.ATTENDEE: 80}
LIST_LIMITS = {Listing.GAP: 50, Listing.OBJECTIVE: 6, Listing.ATTENDEE: 200}


def check_detail(detail: Detail, text: str) -> None:
    if len(text) > DETAIL_LIMITS[detail]:
        raise Refusal(f'"{detail.label}" takes at most {DETAIL_LIMITS[detail]} characters: shorten it.')


def _check_line(listing: Listing, text: str) -> None:
    if not text:
        raise Refusal(f"The {listing} has no words: give some, or drop it.")
    if len(text) > LINE_LIMITS.get(listing, len(text)):
        raise Refusal(f"Each {listing} takes at most {LINE_LIMITS[listing]} characters: shorten it.")


def add(step: Step, listing: Listing, text: str) -> None:
    _check_line(listing, text)
    if len(step.state.lines(listing)) >= LIST_LIMITS[listing]:
        raise Refusal(f"A game holds at most {LIST_LIMITS[listing]} {listing}s: drop one first.")
    step.emit(ev.Listed(listing, text))


def _check_number(state: State, listing: Listing, number: int) -> None:
    count = len(state.lines(listing))
    if not 1 <= number <= count:
        # The room may read this, and how many notes there are is the IM's business.
        fix = "see im notes" if listing is Listing.NOTE else f"use 1 to {count}" if count else "add one first"
        raise Refusal(f"There is no {listing} {number}: {fix}.")


def record(step: Step, command: Particular) -> None:
    match command:
        case Note():
            step.emit(ev.Noted(command.text))
        case Objective():
            add(step, Listing.OBJECTIVE, command.text)
        case Attendee():
            add(step, Listing.ATTENDEE, command.text)
        case Reword():
            _check_number(step.state, command.listing, command.number)
            _check_line(command.listing, command.text)
            step.emit(ev.Reworded(command.listing, command.number, command.text))
        case Strike():
            _check_number(step.state, command.listing, command.number)
            step.emit(ev.Struck(command.listing, command.number))
        case SetDetail():
            check_detail(command.detail, command.text)
            step.emit(ev.DetailSet(command.detail, command.text))
        case UseFirm():
            step.emit(ev.FirmSet(command.firm))
