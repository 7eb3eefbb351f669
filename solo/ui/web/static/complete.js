// Offers the slash commands, and the words after them, that the line could become.
const line = document.getElementById("line");
const matches = document.getElementById("matches");
const known = document.getElementById("completions");
const MOST = 6;

function candidates(typed) {
  const [, command, words] = typed.toLowerCase().match(/^(\/\S*)(?: +(.*))?$/) ?? [];
  if (!command) return [];
  return [...known.options].filter(({ value }) => {
    const [name, ...rest] = value.toLowerCase().trim().split(" ");
    if (words === undefined) return !rest.length && name.startsWith(command) && value !== typed;
    const following = rest.join(" ");
    return name === command && following && following !== words && words.split(" ").every((word) => following.includes(word));
  });
}

export function complete() {
  const found = candidates(line.value);
  matches.replaceChildren(...found.slice(0, MOST).map(button));
  if (found.length > MOST) matches.append(`${found.length - MOST} more: type on`);
}

function button({ value, label }) {
  const made = Object.assign(document.createElement("button"), { type: "button", className: "quiet" });
  made.dataset.complete = value;
  made.append(Object.assign(document.createElement("b"), { textContent: value }), ` ${label}`);
  return made;
}

function take(button) {
  line.value = button.dataset.complete;
  line.dispatchEvent(new Event("input"));
  line.focus();
}

line.addEventListener("input", complete);
line.addEventListener("keydown", (event) => {
  if (event.key !== "Tab" || event.shiftKey || !matches.firstElementChild) return;
  event.preventDefault();
  take(matches.firstElementChild);
});
matches.addEventListener("click", ({ target }) => target.closest("button") && take(target.closest("button")));
