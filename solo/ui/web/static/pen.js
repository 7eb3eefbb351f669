// What the player is writing: the line, or a form's fields. It outlasts a reload.
import { complete } from "./complete.js";

const line = document.getElementById("line");
const ask = document.getElementById("ask");
const key = document.body.dataset.campaign;
let offered = "";

export const typed = () => line.value;

export function write(text) {
  line.value = text;
  sessionStorage.setItem(key, text);
  complete();
}

// True if the open question is answered in fields of its own.
export const hasFields = () => Boolean(ask.querySelector("[data-fields]"));

// Puts a suggestion on an empty line, and takes an untouched one off again.
export function offer(text = "") {
  if (line.value === offered) write(hasFields() ? "" : text);
  offered = text;
}

export function values(form) {
  const found = {};
  for (const [name, value] of new FormData(form)) {
    const many = form.querySelector(`[name="${name}"]`).type === "checkbox";
    found[name] = many ? [...(found[name] ?? []), value] : value;
  }
  return found;
}

// Fits the line, or the fields, to the question that is now open.
export function fit() {
  const open = ask.firstElementChild;
  line.placeholder = open?.dataset.line ?? "";
  const kept = JSON.parse(sessionStorage.getItem(`${key}/form`));
  if (!open || kept?.position !== open.dataset.position) return;
  for (const field of open.querySelectorAll("[name]")) {
    const value = kept.values[field.name] ?? [];
    if (["radio", "checkbox"].includes(field.type)) field.checked = [value].flat().includes(field.value);
    else field.value = value;
  }
}

export function focus() {
  // On a phone the keyboard would cover the passage that is about to be read.
  const field = hasFields() ? ask.querySelector("input, textarea, select, button") : line;
  (matchMedia("(pointer: coarse)").matches ? ask : field).focus({ preventScroll: true });
}

line.addEventListener("input", () => sessionStorage.setItem(key, line.value));
ask.addEventListener("input", ({ target: { form } }) => {
  sessionStorage.setItem(`${key}/form`, JSON.stringify({ position: form.dataset.position, values: values(form) }));
});
write(sessionStorage.getItem(key) ?? "");
