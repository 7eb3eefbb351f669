import { follow } from "./feed.js";
import { checkFiles } from "./files.js";

if (document.body.dataset.feed) {
  follow(document.body.dataset.feed, (regions) => {
    for (const [id, html] of Object.entries(regions)) document.getElementById(id).innerHTML = html;
    const next = document.querySelector("[data-go]");
    if (next) location.replace(next.href);
  });
}

addEventListener("change", checkFiles);

addEventListener("toggle", ({ target }) => target.matches(".text[open]") && target.querySelector("textarea").focus(), true);

addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing || !event.target.matches(".text textarea")) return;
  event.preventDefault();
  event.target.form.requestSubmit();
});

// A double click must not start two campaigns, or press a button on the page that follows.
addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("button")) event.preventDefault();
});
let sent = 0;
addEventListener("pageshow", () => (sent = 0));
addEventListener("submit", (event) => {
  if (sent && event.timeStamp - sent < 10_000) event.preventDefault();
  else sent = event.timeStamp;
});
