// Holds what is not the host's to know: the open tab or form, half-typed words, and the one thing on its way.

import { draw, h, say } from "./dom.js";
import { connect } from "./link.js";
import { lobby } from "./lobby.js";
import { forget, memory, newTicket, remember } from "./memory.js";
import { room } from "./room.js";
import { seat } from "./seat.js";

const root = document.getElementById("page");
let page, kind, offline = false, wantsFocus = false, goingBack = false;

const app = {
  memory,
  forget,
  error: "",
  place: (location.hash ? null : history.state?.place) ?? {},

  go(place) {
    arrive(place);
    record();
  },

  field(name, attributes) {
    const oninput = ({ target }) => {
      memory.drafts[name] = target.value;
      remember();
    };
    return h("input", { ...attributes, key: name, value: memory.drafts[name] ?? "", oninput });
  },

  // `drafts` are the fields to empty once the host has taken it.
  send(what, drafts = []) {
    if (memory.pending) return;
    memory.pending = { message: { ...what, rev: page.rev, id: Date.now() }, drafts };
    app.change({});
  },

  ask(asking) {
    app.change({ asking, ticket: asking ? newTicket() : memory.ticket });
  },

  change(changes) {
    Object.assign(memory, changes);
    app.error = "";
    remember();
    nudge();
    render();
  },

  render,
};

// A tab or a form is one history entry deep, so the back button leads to the Play tab.
function record() {
  const [isDeep, wasDeep] = [app.place, history.state?.place].map((place) => Boolean(place?.tab || place?.form));
  if (goingBack) return;
  if (isDeep && !wasDeep) history.pushState({ memory, place: app.place }, "");
  else if (isDeep) remember(app.place);
  else if (wasDeep) {
    goingBack = true;
    history.back();
  }
}

function arrive(place) {
  app.place = place;
  app.error = "";
  wantsFocus = true;
  render();
  scrollTo(0, 0);
}

function render() {
  const body = !page ? lobby({ kind: "notice", title: say("Finding the table…"), text: "" }) : ({ seat, room }[page.kind] ?? lobby)(page, app);
  const trouble = offline ? say("No connection to the table. Trying again: nothing is lost.") : "";
  const focused = document.activeElement;
  root.className = page?.kind ?? "";
  root.toggleAttribute("data-busy", Boolean(memory.pending));
  draw(root, [...body, h("div.toasts", { role: "alert" }, trouble && h("p", trouble), app.error && h("p", app.error))]);
  if (wantsFocus || !focused?.isConnected) root.querySelector("[tabindex='-1']")?.focus({ preventScroll: true });
  wantsFocus = false;
  document.title = [page?.now?.due && page.now.heading, page?.me?.role, page?.title].filter(Boolean).join(" · ") || document.title;
}

function heard(latest, { done, error, adopt }) {
  const before = kind;
  kind = latest.kind;
  page = latest;
  if (adopt && memory.ticket) memory.key = memory.ticket;
  const holdsSeat = page.kind === "seat" || page.kind === "room";
  if (holdsSeat) Object.assign(memory, { seated: true, ticket: "", asking: null });
  if (page.kind === "join" && (error || before === "waiting")) memory.asking = null;
  if (error) app.error = error;
  const answered = memory.pending && done === memory.pending.message.id;
  if (answered) {
    if (!error) for (const name of memory.pending.drafts) delete memory.drafts[name];
    memory.pending = null;
  }
  if (answered || error || adopt || before !== page.kind) remember();
  if (answered && !error && app.place.form) app.go({ tab: app.place.tab });
  wantsFocus ||= Boolean(before) && before !== page.kind;
  render();
}

function linked(isUp) {
  if (offline === isUp) {
    offline = !isUp;
    if (offline) render();
  }
}

function message() {
  const { key, ticket, seated, asking, pending } = memory;
  return { key, ticket: ticket || undefined, seated, ...asking, ...pending?.message };
}

addEventListener("popstate", ({ state }) => {
  // A link pasted over this page's address changes only its end, which would not load it afresh.
  if (location.hash) return location.reload();
  const place = state?.place ?? {};
  remember(place);
  const wasOurs = goingBack;
  goingBack = false;
  if (wasOurs) record();
  else arrive(place);
});
addEventListener("keydown", ({ key }) => key === "Escape" && app.place.form && app.go({ tab: app.place.tab }));
remember(app.place);
const nudge = connect(message, heard, linked);
