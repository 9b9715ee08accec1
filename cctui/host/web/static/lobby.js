// The pages that come before a seat.

import { h, say } from "./dom.js";

const title = (text) => h("h1", { tabindex: "-1" }, text);

function join(page, app) {
  const onsubmit = (event) => {
    event.preventDefault();
    // Enter in the name's field would pick the first seat, so it goes on to the seats instead.
    if (!event.submitter?.dataset.seat) return event.target.querySelector("[data-seat]")?.focus();
    app.ask({ seat: event.submitter.dataset.seat, name: app.memory.drafts.name ?? "" });
  };
  const group = ({ title, seats }) =>
    h("fieldset", { key: title }, h("legend", title), h("div.seats", seats.map(([seat, name]) => h("button", { key: seat, "data-seat": seat }, name))));
  return [
    title(page.title),
    h("p", say("Give your name, then pick a seat.")),
    page.note && h("p.note", { role: "status" }, page.note),
    h(
      "form",
      { onsubmit },
      h("label", say("Your name"), app.field("name", { required: true, maxlength: page.longest, autocomplete: "given-name" })),
      h("button", { hidden: true }, say("Next")),
      page.groups.map(group),
    ),
  ];
}

const PAGES = {
  join,
  notice: (page) => [title(page.title), h("p", page.text)],
  threshold: (page, app) => [
    title(page.title),
    h("p", page.text),
    h("button.main", { onclick: () => app.change({ seated: true }) }, say("Take your seat")),
  ],
  waiting: (page, app) => [
    title(say("Your word is")),
    h("p.word", page.word),
    h("p", say("You have asked to play {role} in {title}. Whoever runs the game sees this word beside your name, and will let you in.", page)),
    h("button", { onclick: () => app.ask(null) }, say("Pick another seat")),
  ],
};

export const lobby = (page, app) => [h("main.door", { key: page.kind }, h("p.game", say("Comrades & Chollimas")), PAGES[page.kind](page, app))];
