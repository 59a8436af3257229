// Reviewer labels: stored in localStorage, and exported as CSV.

const STORAGE_PREFIX = "replaydesk-mark:"; // part of the keys that browsers already store
const LABEL_FIELDS = ["scenario", "model", "repeat", "check", "verdict", "note"];
const TRACE_DIGEST_PREFIX = "t"; // as in execution/labels.py
// The formula-injection guard of the Python CSV writer. Its \d and \s are expanded, because JavaScript's differ.
const FORMULA_PATTERN = /^(?!-\p{Nd}+(\.\p{Nd}+)?$)[\p{White_Space}\x1c-\x1f']*[=+\-@]/u;
const labels = new Map(); // by label key: "TRACE_DIGEST.CHECK_DIGEST"

function getLabelKey(control) {
  return `${control.closest(".checks").dataset.trace}.${control.dataset.sentence}`;
}

function hasLabelKey(markup, labelKey) {
  const [traceDigest, checkDigest] = labelKey.split(".");
  const start = markup.indexOf(`data-trace="${traceDigest}"`);
  return start >= 0 && markup.slice(start, markup.indexOf("<\/script>", start)).includes(`data-sentence="${checkDigest}"`);
}

function accessStorage(callback) {
  try {
    return callback(localStorage);
  } catch {
    $("#unsaved").hidden = false;
  }
}

// All file:// pages may share one localStorage, so load a label only if this page contains its label key.
async function loadLabels(storageEntries) {
  const labelsByBatch = new Map();
  for (const [key, text] of storageEntries.filter(([key]) => key?.startsWith(STORAGE_PREFIX))) {
    const [labelKey, label] = [key.slice(STORAGE_PREFIX.length), JSON.parse(text)];
    const batch = scenariosById.get(label?.scenario)?.batch;
    if (batch) labelsByBatch.set(batch, [...(labelsByBatch.get(batch) ?? []), [labelKey, label]]);
    else labels.delete(labelKey);
  }
  for (const [batch, candidates] of labelsByBatch) {
    const markup = await decompressBatch(batch);
    for (const [labelKey, label] of candidates) if (hasLabelKey(markup, labelKey)) labels.set(labelKey, label);
  }
  $$(".label-control").forEach(renderLabel);
  renderLabelCount();
}

function renderLabelCount() {
  $("#download").hidden = !labels.size;
  $("#download .count").textContent = labels.size;
}

function renderLabel(control) {
  const label = labels.get(getLabelKey(control));
  for (const button of $$("button", control)) button.ariaPressed = button.value === label?.verdict;
  $("input", control).hidden = !label;
  if (label) $("input", control).value = label.note;
}

function setLabel(control, verdict) {
  const labelKey = getLabelKey(control);
  const column = control.closest(".column");
  const label = {
    scenario: JSON.parse(control.closest("article").dataset.id),
    model: JSON.parse(column.dataset.model),
    repeat: column.dataset.showing,
    check: JSON.parse(control.dataset.check),
    verdict,
    note: $("input", control).value,
  };
  if (verdict) labels.set(labelKey, label);
  else labels.delete(labelKey);
  accessStorage((storage) => (verdict ? storage.setItem(STORAGE_PREFIX + labelKey, JSON.stringify(label)) : storage.removeItem(STORAGE_PREFIX + labelKey)));
  renderLabelCount();
}

function formatCsvCell(text) {
  const escaped = FORMULA_PATTERN.test(text) ? `'${text}` : text;
  return /[",\r\n]/.test(escaped) ? `"${escaped.replaceAll('"', '""')}"` : escaped;
}

function downloadCsv(filename, rows) {
  // The byte order mark makes a spreadsheet read the file as UTF-8.
  const file = new Blob(["\ufeff", ...rows.map((row) => `${row.map(formatCsvCell).join(",")}\r\n`)], { type: "text/csv" });
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: filename }).click();
}

$("#scenario").addEventListener("click", ({ target }) => {
  if (!target.matches(".label-control button")) return;
  setLabel(target.parentElement, target.ariaPressed === "true" ? null : target.value);
  renderLabel(target.parentElement);
});
$("#scenario").addEventListener("input", ({ target }) => {
  const control = target.closest(".label-control");
  if (control) setLabel(control, labels.get(getLabelKey(control)).verdict);
});
$("#download").addEventListener("click", () => {
  const rows = [...labels].map(([labelKey, label]) => [...LABEL_FIELDS.map((name) => label[name]), TRACE_DIGEST_PREFIX + labelKey.split(".")[0]]);
  downloadCsv(`labels-${$("#download").dataset.run}.csv`, [[...LABEL_FIELDS, "trace_digest"], ...rows.sort()]);
});
addEventListener("storage", ({ key, newValue }) => loadLabels([[key, newValue]]));
const initialLabels = loadLabels(accessStorage(Object.entries) ?? []);
