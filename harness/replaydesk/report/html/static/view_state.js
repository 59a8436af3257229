// The view state that the URL fragment omits. Each history entry stores its own, for reload, Back and Forward.

let renderedFragment; // differs from `location.hash` between a navigation and the end of its rendering

function getVisibleView() {
  return $("#detail").hidden ? $("#overview") : $("#detail");
}

function saveViewState() {
  if (renderedFragment !== location.hash) return;
  const view = getVisibleView();
  const state = {
    filterQuery: getActiveFilters().toString(),
    rowCount: $("#rows").childElementCount,
    hiddenModels: [...hiddenModels],
    repeats: $$(".column", view).map((column) => [JSON.parse(column.dataset.model), column.dataset.showing]),
    openDetails: $$("details", view).map((details) => details.open),
    columnsLeft: $(".columns", view)?.scrollLeft,
    top: scrollY,
  };
  history.replaceState(state, "");
}

function restoreGrid({ filterQuery, rowCount }) {
  setFilters(new URLSearchParams(filterQuery));
  showRows(rowCount);
}

// The file may have been rewritten since `state` was saved, so a model or a repeat may be missing.
function restoreLayout(state) {
  const view = getVisibleView();
  hiddenModels = new Set(state.hiddenModels);
  updateColumnVisibility();
  for (const [model, repeat] of state.repeats) {
    const column = findColumn(view, model);
    if (column && column.dataset.showing !== repeat) showRepeat(column, repeat);
  }
  $$("details", view).forEach((details, index) => (details.open = state.openDetails[index] ?? details.open));
  $(".columns", view)?.scrollTo(state.columnsLeft, 0);
  scrollTo(0, state.top);
}

history.scrollRestoration = "manual";
// Browsers limit the rate of `replaceState`, so the state is saved on `scrollend` and not on `scroll`.
for (const type of ["click", "change", "beforeunload"]) addEventListener(type, saveViewState);
for (const type of ["scrollend", "toggle"]) addEventListener(type, saveViewState, { capture: true }); // these do not bubble
