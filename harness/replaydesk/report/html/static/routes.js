// Routing by URL fragment: #SECTION, #FILTER=VALUE&…, or #scenario=ID&model=NAME&repeat=N&check=ID.

const SHORTCUTS = { j: "#next[href]", k: "#previous[href]", Escape: "#back" };
let lastScenario; // the grid row to focus on return to the overview

async function renderRoute() {
  const [fragment, savedState] = [location.hash, history.state];
  const parameters = new URLSearchParams(fragment.slice(1));
  if (savedState) restoreGrid(savedState);
  if (parameters.has("scenario")) {
    const scenario = scenariosById.get(parameters.get("scenario"));
    const article = scenario && (await loadArticle(scenario));
    if (fragment !== location.hash) return;
    lastScenario = scenario;
    showScenario(scenario, article, parameters);
  } else {
    showOverview(parameters, Boolean(savedState));
  }
  if (savedState) restoreLayout(savedState);
  renderedFragment = fragment;
  saveViewState();
}

function showOverview(parameters, isRestoring) {
  const isReturning = !$("#detail").hidden;
  $("#detail").hidden = true;
  $("#overview").hidden = false;
  const hasFilters = [...filters.elements].some((field) => parameters.has(field.name));
  const section = $$("#overview > section").find(({ id }) => (hasFilters ? id === "scenarios" : parameters.has(id)));
  if (section?.id === "scenarios" && location.hash !== getGridLink()) setFilters(parameters);
  if (isReturning && section?.id === "scenarios" && matchingScenarios.includes(lastScenario)) {
    if (!isRestoring) showRows(matchingScenarios.indexOf(lastScenario) + 1);
    focusAndScrollTo($("a", lastScenario.row), "center");
  } else if (section) {
    focusAndScrollTo(section, "start");
  }
}

filters.addEventListener("input", () => {
  applyFilters();
  history.replaceState(null, "", getGridLink());
  renderedFragment = location.hash;
  saveViewState();
});
addEventListener("hashchange", renderRoute);
addEventListener("keydown", (event) => {
  if (event.target.matches("input:not([type=checkbox]), select") || event.ctrlKey || event.metaKey || event.altKey) return;
  if (!$("#detail").hidden) {
    if (event.key in SHORTCUTS) $(SHORTCUTS[event.key])?.click();
  } else if (event.key === "/") {
    event.preventDefault();
    filters.elements.words.focus();
  }
});
initialLabels.finally(renderRoute); // a label's note changes the layout, and so the scroll offset to restore
