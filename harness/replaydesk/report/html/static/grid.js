// The scenario-by-model grid. Rows stay in <template> elements until they are displayed, which avoids their layout cost.

const $ = (selector, root = document) => root.querySelector(selector);
const $$ = (selector, root = document) => [...root.querySelectorAll(selector)];

const INITIAL_ROW_COUNT = 20;
const ROW_COUNT_INCREMENT = 200;
const filters = $("#filters");
const scenarios = $$("template[data-packed]").flatMap((batch) =>
  [...batch.content.children].map((row) => {
    const filterData = JSON.parse(row.dataset.filter);
    return { ...filterData, searchText: filterData.searchText.toLowerCase(), row, batch };
  }),
);
const scenariosById = new Map(scenarios.map((scenario) => [scenario.id, scenario]));
let matchingScenarios = [];

function focusAndScrollTo(element, block) {
  element.focus({ preventScroll: true });
  element.scrollIntoView({ block });
}

function addFilterOptions(name, values) {
  const choices = [...new Set(values)].filter(Boolean).sort();
  filters.elements[name].append(...choices.map((value) => new Option(value, value)));
  filters.elements[name].parentElement.classList.toggle("redundant", choices.length < (name === "check" ? 1 : 2));
}

function getActiveFilters() {
  return new URLSearchParams([...new FormData(filters)].filter(([, value]) => value));
}

function getGridLink() {
  return `#${getActiveFilters().toString() || "scenarios"}`;
}

function setFilters(parameters) {
  for (const option of $$(".unknown", filters)) option.remove();
  for (const field of filters.elements) {
    const value = parameters.get(field.name) ?? "";
    // A <select> discards a value that it has no option for, and the grid would then show every row.
    if (field.options && ![...field.options].some((option) => option.value === value)) {
      field.append(Object.assign(new Option(`${value} (not in this report)`, value), { className: "unknown" }));
    }
    field.value = value;
  }
  applyFilters();
}

function applyFilters() {
  const { words: query = "", result, model, category, check } = Object.fromEntries(getActiveFilters());
  const terms = query.toLowerCase().split(/\s+/);
  const isMatchingCell = (cell) =>
    (!model || cell.model === model) && (!result || cell.results.includes(result)) && (!check || cell.failed.includes(check));
  matchingScenarios = scenarios.filter(
    (scenario) =>
      (!category || scenario.category === category) &&
      terms.every((term) => scenario.searchText.includes(term)) &&
      scenario.cells.some(isMatchingCell),
  );
  $("#clear").hidden = getGridLink() === "#scenarios";
  $("#rows").replaceChildren();
  showRows(INITIAL_ROW_COUNT);
}

function showRows(count) {
  const rows = $("#rows");
  rows.append(...matchingScenarios.slice(rows.children.length, count).map((scenario) => scenario.row));
  const [shownCount, matchCount, totalCount] = [rows.children, matchingScenarios, scenarios].map((list) => list.length.toLocaleString("en"));
  $("#more").hidden = shownCount === matchCount;
  const countText = matchCount === totalCount ? totalCount : `${matchCount} of ${totalCount}`;
  const summary = `${countText} scenario${scenarios.length === 1 ? "" : "s"}`;
  const unknownValues = $$(".unknown:checked", filters).map((option) => ` No row has the ${option.parentElement.name} “${option.value}”.`);
  $("#matches").textContent = (shownCount === matchCount ? `${summary}.` : `${summary}; the first ${shownCount} are shown.`) + unknownValues.join("");
}

const cells = scenarios.flatMap((scenario) => scenario.cells);
addFilterOptions("model", cells.map((cell) => cell.model));
addFilterOptions("category", scenarios.map((scenario) => scenario.category));
addFilterOptions("check", cells.flatMap((cell) => cell.failed));
applyFilters();

filters.addEventListener("submit", (event) => event.preventDefault());
$("#more").addEventListener("click", () => {
  const rowCount = $("#rows").children.length;
  showRows(rowCount + ROW_COUNT_INCREMENT);
  $("a", $("#rows").children[rowCount]).focus();
});
