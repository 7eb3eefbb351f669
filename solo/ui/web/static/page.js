import { follow } from "./feed.js";
import { checkFiles } from "./files.js";

if (document.body.dataset.feed) {
  follow(document.body.dataset.feed, (regions) => {
    for (const [id, html] of Object.entries(regions)) document.getElementById(id).innerHTML = html;
  });
}

addEventListener("change", checkFiles);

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
