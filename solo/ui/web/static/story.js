// The story on the page. Only what differs is touched, so a screen reader hears only what is new.
const story = document.getElementById("story");
const older = document.getElementById("older");
const earlier = document.getElementById("earlier");
// The number of the first event in the latest page.
let latestFrom = 0;

function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return [...template.content.children];
}

const number = (element) => Number(element.id.slice(1));
const top = () => older.firstElementChild ?? story.firstElementChild;

function renew(shown, event) {
  if (shown.innerHTML === event.innerHTML) return;
  shown.className = event.className;
  shown.innerHTML = event.innerHTML;
}

function offerEarlier() {
  earlier.hidden = !top()?.hasAttribute("data-more");
}

// Takes the latest page of the story, and gives the first event that carries the story on.
export function update(html) {
  const events = parse(html);
  latestFrom = events.length ? number(events[0]) : 0;
  const ids = new Set(events.map((event) => event.id));
  const first = events[0] && document.getElementById(events[0].id);
  // What has scrolled out of the latest page stays only if it joins up with that page.
  for (const shown of [...older.children, ...story.children]) {
    if (!ids.has(shown.id) && !(first && number(shown) < number(first))) shown.remove();
  }
  const known = events.findIndex((event) => document.getElementById(event.id));
  // An undo brings earlier events into the latest page. They are not news.
  older.prepend(...events.splice(0, Math.max(known, 0)));
  let fresh = null;
  for (const event of events) {
    const shown = document.getElementById(event.id);
    if (shown) {
      renew(shown, event);
      continue;
    }
    event.classList.add("fresh");
    story.append(event);
    // The title of an adventure is a better place to start reading than the notes that lead to it.
    if (!fresh || (event.querySelector(".adventure") && fresh.matches(".change, .notice"))) fresh = event;
  }
  offerEarlier();
  return fresh;
}

export async function loadEarlier(campaign) {
  const from = top();
  const response = await fetch(`${campaign}/story?before=${number(from)}`);
  const events = response.ok && parse(await response.text());
  if (!events || from !== top()) return;
  const place = from.getBoundingClientRect().top;
  from.removeAttribute("data-more");
  older.prepend(...events);
  offerEarlier();
  scrollBy(0, from.getBoundingClientRect().top - place);
}

// Brings what is shown from before the latest page up to date, after an edit or a removal.
export async function refresh(campaign) {
  const stale = [...older.children, ...story.children].filter((shown) => number(shown) < latestFrom);
  const told = new Map();
  for (let before = latestFrom; stale.length && before > number(stale[0]); ) {
    const response = await fetch(`${campaign}/story?before=${before}`);
    if (!response.ok) return;
    const events = parse(await response.text());
    for (const event of events) told.set(event.id, event);
    before = events[0]?.hasAttribute("data-more") ? number(events[0]) : 0;
  }
  const more = top()?.hasAttribute("data-more");
  for (const shown of stale) {
    if (!told.has(shown.id)) shown.remove();
    else renew(shown, told.get(shown.id));
  }
  if (more) top()?.setAttribute("data-more", "");
}

// The last roll, if it is among the latest few events, and else the last event.
export function latest() {
  const events = [...story.children].slice(-8);
  return events.findLast((event) => event.classList.contains("thrown")) ?? events.at(-1);
}

offerEarlier();
