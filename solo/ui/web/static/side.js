// The sheet and the tools. Beside the book one of them is always out; in a narrow window
// either takes the lower half, and the story is moved up so that the last roll stays in sight.
import { latest } from "./story.js";

const side = document.getElementById("side");
const tabs = [...document.querySelectorAll("[data-pane]")];
const narrow = matchMedia("(max-width: 58rem)");
let chosen = "";
let scrolled = 0;

export function show(pane = "") {
  const closing = narrow.matches && chosen && !pane;
  if (!chosen) scrolled = scrollY;
  chosen = pane;
  const out = pane || (narrow.matches ? "" : "sheet");
  side.classList.toggle("open", Boolean(out));
  for (const tab of tabs) {
    tab.setAttribute("aria-expanded", tab.dataset.pane === out);
    document.getElementById(tab.dataset.pane).hidden = tab.dataset.pane !== out;
  }
  if (closing) scrollTo(0, scrolled);
  else if (narrow.matches && pane) latest()?.scrollIntoView();
}

export function uncover() {
  if (narrow.matches) show();
}

// A box on the sheet that bears the name of an open option can be ticked to pick it.
export function offerTicks() {
  const name = (element) => element.querySelector(".label").textContent.toLowerCase();
  const options = new Map([...document.querySelectorAll(".option")].map((each) => [name(each), each]));
  for (const box of side.querySelectorAll(".checklist li:not(.marked)")) {
    box.classList.toggle("tickable", options.has(name(box)));
    box.onclick = (event) => {
      if (event.detail > 1 || !options.has(name(box))) return;
      uncover();
      options.get(name(box)).click();
    };
  }
}

for (const tab of tabs) {
  tab.addEventListener("click", () => {
    show(chosen === tab.dataset.pane ? "" : tab.dataset.pane);
    if (chosen) side.focus({ preventScroll: true });
  });
}
narrow.addEventListener("change", () => show());
show();
