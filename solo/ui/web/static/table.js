// The campaign's page. The server renders everything; this sends moves and puts regions in place.
import { follow } from "./feed.js";
import { tooLarge } from "./files.js";
import * as pen from "./pen.js";
import * as side from "./side.js";
import * as story from "./story.js";

const campaign = document.body.dataset.campaign;
const $ = (id) => document.getElementById(id);
const open = () => $("ask").firstElementChild;
const BUSY = "The GM is still answering. Your words are kept; Escape stops the GM.";
const LOST = {
  unreachable: "solo cannot be reached. What you typed is kept; is `solo serve` still running?",
  refused: "This campaign cannot be opened now. If you deleted it, the front page can bring it back.",
};

const rendered = new Map([...document.querySelectorAll("[id]")].map((each) => [each.id, each.innerHTML]));
// The move that is on its way. The feed may tell of its outcome before the response does.
let sending = null;
let moved = false;
// The start of what has been told since the last question.
let unread = null;

function complain(message) {
  $("error").textContent = $("problem").textContent.includes(message) ? "" : message;
}

// Sends a move, and gives why it was refused, if it was. `words` is typed text that it uses up.
// A move that is FormData brings the files in it.
async function send(move, words = "") {
  if (sending) return BUSY;
  sending = move;
  moved = !move.passage || move.do === "back";
  complain("");
  if (words) pen.write("");
  let refusal = "";
  try {
    const response = await (move instanceof FormData
      ? fetch(`${campaign}/files`, { method: "POST", headers: { accept: "application/json" }, body: move })
      : fetch(`${campaign}/moves`, {
          method: "POST",
          headers: { "content-type": "application/json" },
          body: JSON.stringify({ position: open()?.dataset.position, ...move }),
        }));
    const json = response.headers.get("content-type") === "application/json";
    if (!response.ok) refusal = json ? (await response.json()).error : await response.text();
  } catch {
    refusal = LOST.unreachable;
  }
  if (sending === move) sending = null;
  if (refusal && words) pen.write(words + pen.typed());
  if (refusal) complain(refusal);
  return refusal;
}

const say = (text, words) => send({ do: "say", text }, words);
const stop = () => fetch(`${campaign}/stop`, { method: "POST" });

async function upload(files) {
  const form = new FormData();
  for (const file of files) form.append("with", file);
  side.uncover();
  complain(tooLarge(files, $("upload")) || (await send(form)));
  $("upload").value = "";
}

function measureGlance() {
  document.documentElement.style.setProperty("--glance", `${$("glance").offsetHeight}px`);
}

// Shows the foot of the page, unless that would push the start of what is new out of sight.
function bringIntoView(fresh) {
  measureGlance();
  const end = document.documentElement.scrollHeight - innerHeight - scrollY;
  const covered = Number.parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop);
  const start = fresh ? fresh.getBoundingClientRect().top - covered : end;
  // Only the player's own move takes her back up the page.
  scrollBy(0, Math.max(Math.min(start, end), moved ? -Infinity : 0));
}

// While the question is further down than the line, which stays in sight, it is repeated above it.
function repeatQuestion() {
  const question = $("question");
  const hidden = (element) => element?.getBoundingClientRect().bottom > $("pen").getBoundingClientRect().top;
  $("below").hidden = !hidden(question) && !hidden($("ask").querySelector(".options"));
  $("below").textContent = hidden(question) ? question.textContent : "";
}

function take(regions) {
  const active = document.activeElement;
  const following = $("foot").getBoundingClientRect().top < innerHeight + 200;
  const changed = new Set();
  let fresh = null;
  for (const [id, html] of Object.entries(regions)) {
    if (id === "story") fresh = story.update(html);
    else if (replace(id, html)) changed.add(id);
  }
  document.title = `${$("title").textContent} · solo`;
  if (changed.has("ask")) {
    pen.fit();
    if ($("error").textContent === BUSY) complain("");
  }
  if (changed.has("revision")) story.refresh(campaign);
  if (changed.has("problem")) complain("");
  if (changed.has("notices")) {
    pen.offer($("notices").querySelector("[data-prefill]")?.dataset.prefill);
    fresh ??= $("notices").querySelector(".aside");
  }
  side.offerTicks();
  const dropped = !active.isConnected || (active.id === "line" && changed.has("ask") && pen.hasFields());
  if (dropped || (changed.has("ask") && [document.body, $("ask")].includes(active))) pen.focus();
  if (!unread?.isConnected) unread = fresh;
  const begun = moved || $("story").firstElementChild;
  if (begun && (following || moved) && (fresh || changed.size)) bringIntoView(unread ?? open());
  repeatQuestion();
  moved = false;
  if (open()) unread = null;
  if (open() && changed.size) sending = null;
}

// Leaves a region alone if it has not changed, since it may hold the focus or an open list.
function replace(id, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  if (template.innerHTML.trim() === rendered.get(id).trim()) return false;
  rendered.set(id, template.innerHTML);
  $(id).replaceChildren(template.content);
  return true;
}

function pick(button) {
  const values = { [button.dataset.field]: button.dataset.choice };
  const words = "words" in button.dataset && open().dataset.field ? pen.typed() : "";
  if (words) values[open().dataset.field] = words;
  send({ do: "answer", values }, words);
}

function unfold(button) {
  const folded = button.parentElement.querySelectorAll("[hidden]");
  for (const each of folded) each.hidden = false;
  folded[0].focus();
  button.remove();
}

function amend(id) {
  const passage = $(`e${id}`);
  const dialog = $("amend");
  const { words, wish } = dialog.querySelector("form").elements;
  const error = dialog.querySelector(".error");
  words.value = [...passage.querySelectorAll(".words p, .change > p")].map((p) => p.textContent).join("\n\n");
  wish.value = dialog.returnValue = error.textContent = "";
  const prose = passage.matches(".prose");
  for (const part of dialog.querySelectorAll("[data-prose]")) part.hidden = !prose;
  dialog.querySelector("blockquote").textContent = prose ? "" : words.value;
  dialog.querySelector("[data-for-gm]").hidden = !passage.matches(".prose.by-gm");
  dialog.onclose = async () => {
    const action = dialog.returnValue;
    dialog.returnValue = "";
    if (!action) return;
    const text = { edit: words.value, retell: wish.value }[action] ?? "";
    error.textContent = await send({ do: action, passage: id, text });
    if (error.textContent) dialog.showModal();
  };
  dialog.showModal();
}

addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (!button) return;
  // The second click of a pair would land on whatever the first has brought up.
  if (event.detail > 1) return event.preventDefault();
  const data = button.dataset;
  if ("choice" in data) pick(button);
  else if (data.say) {
    side.uncover();
    pen.focus();
    say(data.say);
  } else if (data.fill) {
    pen.write(data.fill + pen.typed());
    $("line").focus();
  } else if (data.do) send({ do: data.do });
  else if (data.amend) amend(data.amend);
  else if ("unfold" in data) unfold(button);
  else if ("stop" in data) stop();
  else if (button.id === "below") $("foot").scrollIntoView({ block: "end" });
  else if (button.id === "earlier") story.loadEarlier(campaign);
});

addEventListener("submit", async (event) => {
  const form = event.target;
  if (form.method === "dialog") return;
  event.preventDefault();
  if (form.dataset.command) {
    const input = form.querySelector("input");
    side.uncover();
    if (!(await say(`${form.dataset.command} ${input?.value ?? ""}`)) && input) input.value = "";
  } else if (form.id !== "pen") send({ do: "answer", values: pen.values(form) });
  else if (pen.hasFields() && !pen.typed()) open().requestSubmit();
  else if (open()) say(pen.typed(), pen.typed());
  else if (pen.typed() && !$("problem").firstElementChild) complain(BUSY);
});

addEventListener("keydown", (event) => {
  if (event.key === "Escape" && !$("amend").open) {
    if ($("side").contains(event.target) || event.target.dataset.pane) side.show();
    else if ($("work").firstElementChild) stop();
    pen.focus();
  }
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  if (event.target.id === "line") {
    event.preventDefault();
    if (!event.repeat) $("pen").requestSubmit();
  } else if (event.target.name === "wish") {
    event.preventDefault();
    $("amend").close("retell");
  }
});

$("upload").addEventListener("change", ({ target }) => target.files.length && upload(target.files));
addEventListener("dragover", (event) => event.dataTransfer.types.includes("Files") && event.preventDefault());
addEventListener("drop", (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  upload(event.dataTransfer.files);
});

addEventListener("scroll", repeatQuestion, { passive: true });
new ResizeObserver(repeatQuestion).observe(document.body);
new ResizeObserver(measureGlance).observe($("glance"));

history.scrollRestoration = "manual";
pen.fit();
pen.focus();
side.offerTicks();
if ($("story").firstElementChild) document.fonts.ready.then(() => bringIntoView(open()));
follow(`${campaign}/feed`, take, (lost) => {
  if (lost || Object.values(LOST).includes($("error").textContent)) complain(LOST[lost] ?? "");
});
