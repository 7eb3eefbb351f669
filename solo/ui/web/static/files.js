// File inputs: the limit on their size, and loading a text file into a field.

// Why some files cannot be sent, if they cannot. The server would hang up without saying.
export function tooLarge(files, input) {
  const largest = Number(input.dataset.largest);
  const size = [...files].reduce((sum, file) => sum + file.size, 0);
  return size > largest ? `That is over the limit of ${largest.toLocaleString("en")} bytes at a time.` : "";
}

function refuse(input, why) {
  input.parentElement.nextElementSibling.textContent = why;
  if (why) input.value = "";
}

export function checkFiles({ target: input }) {
  if (input.type !== "file") return;
  refuse(input, tooLarge(input.files, input));
  if (!input.dataset.into || !input.files.length) return;
  // Unlike File.text(), a FileReader heeds the byte order mark of UTF-16.
  const reader = new FileReader();
  reader.onload = () => {
    if (/[\0\ufffd]|^%PDF|^\{\\rtf/.test(reader.result)) refuse(input, "This is not plain text in UTF-8. Save it as that, or paste its words.");
    else input.form.elements[input.dataset.into].value = reader.result;
  };
  reader.readAsText(input.files[0]);
}
