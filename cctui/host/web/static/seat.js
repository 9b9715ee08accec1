// A player's page: four tabs, or the form that is open.

import { h, paragraphs, say } from "./dom.js";
import { button, entry, opened } from "./forms.js";
import { call, card, chips, hire, newest, plan, steps, thrown, tracks } from "./parts.js";

const GROUPS = { lead: say("Follow a lead"), own: say("Your role's moves"), lookup: say("Anyone can"), borrow: say("For the empty seats") };

const buttons = (page, app, ...groups) => groups.flatMap((group) => page.forms.filter((form) => form.group === group)).map((form) => button(form, app));
const heading = (text, unseen) => h("h2", { tabindex: "-1", also: unseen ? "unseen" : "" }, text);
const terms = (pairs) => h("dl.terms", pairs.map(([term, meaning]) => [h("dt", term), h("dd", meaning)]));
const folded = (summary, body, open) => h("details.card", { key: summary, open }, h("summary", summary), body);

function marks(thread, app) {
  const mark = ([label, command, pressed]) => h("button", { "aria-pressed": String(pressed), onclick: () => app.send({ do: command }) }, label);
  return thread.marks.length > 0 && h("div.marks", { role: "group", "aria-label": say("The story about {label}", thread) }, thread.marks.map(mark));
}

function commitment({ waiting, declined, longest }, app) {
  if (waiting) {
    const withdraw = h("button", { onclick: () => app.send({ offer: "" }) }, say("Take it back"));
    return card("commitment", say("Your commitment"), h("p.story", waiting), h("p.hint", say("It goes in the plan once it is accepted.")), withdraw);
  }
  const onsubmit = (event) => {
    event.preventDefault();
    app.send({ offer: app.memory.drafts.offer, due: app.memory.drafts.due ?? "" }, ["offer", "due"]);
  };
  return card(
    "commitment",
    say("Your commitment"),
    declined && h("p.note", say("Your last one was sent back. Talk it over, and offer another.")),
    h(
      "form",
      { onsubmit },
      h("label", say("One thing that you will do at work"), app.field("offer", { required: true, maxlength: longest, autocomplete: "off" })),
      h("label", say("By when (optional)"), app.field("due", { type: "date" })),
      h("button.main", say("Offer it for the plan")),
    ),
  );
}

function play(page, app) {
  const { now, debrief } = page, evidence = newest(page), last = page.rolled && page.roll;
  const section = ({ title, text, headings }, place) => folded(title, paragraphs(text, headings), place === debrief.sections.length - 1);
  const found = evidence && card("newest", say("Newest evidence. {heading}", evidence), steps(evidence.thread), marks(evidence.thread, app));
  const moves = Object.entries(GROUPS).map(([group, title]) => [group, title, buttons(page, app, group)]).filter((each) => each[2].length);
  return [
    h("section.now.card", { also: now.due ? "due" : "" }, h("div", { "aria-live": "polite" }, heading(now.heading), paragraphs(now.text)), buttons(page, app, "main", "now", "cut")),
    h("div.news", { "aria-live": "polite" }, call(page), (last || page.latest.length > 0) && card("latest", say("Just now"), last && thrown(last), paragraphs(page.latest)), page.fresh && found),
    debrief && (debrief.plan.length ? [commitment(page.commitment, app), plan(debrief), debrief.sections.map(section)] : [debrief.sections.map(section), commitment(page.commitment, app)]),
    page.event.length > 0 && !page.call && card("event", say("This round"), paragraphs(page.event)),
    moves.map(([group, title, each]) => (group === "borrow" ? folded(title, each) : h("section.moves", { key: group }, h("h2", title), each))),
    page.roll && !last && card("earlier", say("The last roll"), thrown(page.roll)),
    page.queue.length > 0 && card("queue", say("Waiting for the die"), paragraphs(page.queue)),
    !page.fresh && !debrief && found,
    h("div.moves", buttons(page, app, "more", "stop")),
  ];
}

function hires(page, app) {
  const thread = (each) => h("div.thread", { key: each.topic }, h("h3", each.label, chips(each)), steps(each), marks(each, app));
  const said = ([question, answer]) => h("p.story", h("b", question, " "), h("q", answer));
  const body = (each) => [h("p.hint", each.card), each.threads.length ? each.threads.map(thread) : h("p", say("No clues yet.")), each.said.map(said)];
  return [
    heading(say("The three hires"), true),
    h("div.cards", page.hires.map((each) => hire(each, body(each)))),
    page.secrets.length > 0 && card("secrets", say("For the cell alone"), paragraphs(page.secrets)),
    page.controls.length > 0 && card("controls", say("Controls in place"), h("ul", page.controls.map((name) => h("li", name)))),
    folded(say("All that has happened, newest first"), paragraphs([...page.log].reverse())),
  ];
}

function chat(page, app) {
  const form = page.forms.find(({ group }) => group === "chat");
  return [
    heading(say("Your table's chat")),
    h("p.hint", say("Your own side and whoever runs the game can read this. With one table, the shared screen can too.")),
    entry(form, form.steps[0].field, app, form.label, (words, drafts) => app.send({ do: `${form.send} ${words}` }, drafts)),
    h("div.talk", { role: "log" }, page.chat.map((text, place) => h("p.card", { key: place }, text)).reverse()),
  ];
}

function role(page, app) {
  const { me, guide } = page;
  return [
    h("section.card", heading(`${me.side}: ${me.role}`), terms(me.verbs), buttons(page, app, "role")),
    card("brief", page.title, paragraphs(guide.brief)),
    card("rules", say("How to play"), paragraphs(guide.rules), terms(guide.terms)),
    h("button", { onclick: () => confirm(say("Leave this seat? You will need a link to come back.")) && app.forget() }, say("Leave this seat on this device")),
  ];
}

const TABS = { "": [say("Play"), play], hires: [say("Hires"), hires], chat: [say("Chat"), chat], role: [say("Role"), role] };

export function seat(page, app) {
  const tab = app.place.tab ?? "", form = page.forms.find(({ send }) => send === app.place.form);
  // A form that is no longer on offer must not spring open again when it next is.
  if (app.place.form && !form && !app.memory.pending) queueMicrotask(() => app.place.form && app.go({ tab: app.place.tab }));
  if (tab === "chat") app.memory.read = page.chat.length;
  const unread = page.chat.length - (app.memory.read ?? 0);
  const badges = { "": tab && page.now.due && say("now"), chat: unread > 0 && say("{unread} new", { unread }) };
  const link = ([name, [label]]) =>
    h("button", { "aria-current": name === tab && "page", onclick: () => app.go(name ? { tab: name } : {}) }, label, badges[name] && [" ", h("span.badge", badges[name])]);
  return [
    h("header", h("div.who", h("h1", page.me.role, page.me.name && [" · ", h("bdi", page.me.name)]), h("p", h("b", page.turn), h("br"), page.when)), tracks(page)),
    h("main", { key: form ? "form" : tab, also: `tab-${tab}` }, form ? opened(form, app) : TABS[tab][1](page, app)),
    h("nav", { "aria-label": say("Pages") }, Object.entries(TABS).map(link)),
  ];
}
