// The scenario detail view. Its markup was escaped when the report was written, and is decompressed on demand.

let batchCache = {};
let hiddenModels = new Set(); // models whose checkbox is cleared

async function decompressBatch(batch) {
  const bytes = Uint8Array.from(atob(batch.dataset.packed), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).text();
}

async function loadArticle(scenario) {
  if (batchCache.batch !== scenario.batch) {
    const template = document.createElement("template");
    template.innerHTML = await decompressBatch(scenario.batch);
    batchCache = { batch: scenario.batch, articles: [...template.content.children] };
  }
  return batchCache.articles.find((article) => JSON.parse(article.dataset.id) === scenario.id);
}

function findColumn(article, model) {
  return $$(".column", article).find((column) => JSON.parse(column.dataset.model) === model);
}

// Display `repeat` in `column`. Return false if the page does not contain that repeat.
function showRepeat(column, repeat) {
  const source = $$("script", column).find((script) => script.dataset.repeat === repeat);
  if (!source) return false;
  column.dataset.showing = repeat;
  $(".attempt", column).innerHTML = source.textContent;
  for (const link of $$(".repeats a", column)) link.ariaCurrent = link.dataset.repeat === repeat ? "true" : null;
  $$(".label-control", column).forEach(renderLabel);
  return true;
}

function updateColumnVisibility() {
  for (const checkbox of $$(".chooser input")) {
    const model = JSON.parse(checkbox.value);
    checkbox.checked = !hiddenModels.has(model);
    findColumn($("#scenario"), model).hidden = !checkbox.checked;
  }
}

function renderPagination(scenario) {
  const list = matchingScenarios.includes(scenario) ? matchingScenarios : scenarios;
  const index = list.indexOf(scenario);
  $("#back").href = getGridLink();
  $("#position").textContent = scenario ? `${(index + 1).toLocaleString("en")} of ${list.length.toLocaleString("en")}` : "";
  for (const [link, neighbour] of [[$("#previous"), list[index - 1]], [$("#next"), list[index + 1]]]) {
    if (scenario && neighbour) link.href = $("a", neighbour.row).hash;
    else link.removeAttribute("href");
  }
}

// Return the offending event of `checkId` under `root` or, if the failure is an omission, the check.
function findFailure(root, checkId) {
  const check = $$("[data-failed-check]", root).find((item) => JSON.parse(item.dataset.failedCheck) === checkId);
  return check && ($(`[data-event="${check.dataset.offendingEvent}"]`, check.closest(".attempt")) ?? check);
}

function showScenario(scenario, article, parameters) {
  const [model, repeat] = [parameters.get("model"), parameters.get("repeat") ?? "0"];
  const isNew = !article?.isConnected || $("#detail").hidden;
  $("#overview").hidden = true;
  $("#detail").hidden = false;
  renderPagination(scenario);
  if (isNew) $("#scenario").replaceChildren(...(article ? [article] : []));
  for (const column of isNew ? $$("#scenario .column") : []) showRepeat(column, column.dataset.worst);
  for (const policy of $$("#scenario [data-policy]:empty")) {
    policy.append(document.getElementById(policy.dataset.policy).content.cloneNode(true));
  }
  const linkedColumn = article && findColumn(article, model);
  const isIncluded = article && (model === null || (linkedColumn && showRepeat(linkedColumn, repeat)));
  for (const column of $$("#scenario .column")) column.classList.toggle("linked", column === linkedColumn);
  hiddenModels.delete(model);
  updateColumnVisibility();
  $("#missing").hidden = isIncluded;
  const failure = isIncluded && findFailure(linkedColumn ?? article, parameters.get("check"));
  if (failure) {
    focusAndScrollTo(failure, failure.offsetHeight > innerHeight / 2 ? "start" : "center");
  } else if (isNew || !isIncluded) {
    $(isIncluded ? "#scenario h1" : "#missing").focus({ preventScroll: true });
    scrollTo(0, 0);
    if (linkedColumn) {
      const columns = linkedColumn.parentElement;
      columns.scrollLeft = linkedColumn.offsetLeft - columns.offsetLeft;
    }
  }
}

$("#scenario").addEventListener("click", ({ target }) => {
  if (target.matches(".jump")) $(`[data-event="${target.value}"]`, target.closest(".attempt")).focus();
});
$("#scenario").addEventListener("change", ({ target }) => {
  if (!target.matches(".chooser input")) return;
  hiddenModels[target.checked ? "delete" : "add"](JSON.parse(target.value));
  updateColumnVisibility();
});
