// The worklist of an import: search, paging and dismissals. Dismissals are kept in localStorage and exported as CSV.

if ($("#worklist-source")) initializeWorklist();

function initializeWorklist() {
  const [storagePrefix, initialItemCount, itemCountIncrement] = ["replaydesk-dismissal:", 10, 100];
  const items = [...$("#worklist-source").content.children];
  const search = $("#worklist-search");
  const searchTexts = new Map(); // by item; recorded before its control is appended
  const pendingReasons = new Map(); // by finding id; excludes the dismissals that the project already stores
  let matchingItems = items;

  function getSearchText(item) {
    if (!searchTexts.has(item)) searchTexts.set(item, `${item.dataset.id} ${item.textContent}`.toLowerCase());
    return searchTexts.get(item);
  }

  function renderItem(item, isEditing = false) {
    getSearchText(item);
    if (!$(".dismissal", item)) item.append($("#dismissal-control").content.cloneNode(true));
    const reason = item.dataset.storedReason ?? pendingReasons.get(item.dataset.id);
    item.classList.toggle("dismissed", Boolean(reason));
    $("[name=open]", item).hidden = Boolean(reason) || isEditing;
    $("input", item).hidden = $("[name=save]", item).hidden = !isEditing;
    $("[name=undo]", item).hidden = !pendingReasons.has(item.dataset.id);
    Object.assign($(".dismissal p", item), { hidden: !reason, textContent: `Dismissed: ${reason ?? ""}` });
    return item;
  }

  function showItems(itemCount) {
    const visibleItems = matchingItems.slice(0, itemCount);
    $("#worklist-items").replaceChildren(...visibleItems.map((item) => renderItem(item)));
    $("#worklist-more").hidden = visibleItems.length === matchingItems.length;
    $("#worklist-count").textContent = `${visibleItems.length.toLocaleString("en")} of ${matchingItems.length.toLocaleString("en")} shown`;
    try {
      sessionStorage.setItem(storagePrefix + location.pathname, JSON.stringify({ query: search.value, itemCount }));
    } catch {} // without storage, a reload shows the first items
  }

  function applySearch(itemCount) {
    const terms = search.value.toLowerCase().split(/\s+/).filter(Boolean);
    matchingItems = items.filter((item) => terms.every((term) => getSearchText(item).includes(term)));
    showItems(itemCount);
  }

  function renderPendingCount() {
    $("#pending-dismissals").hidden = !pendingReasons.size;
    $("#pending-dismissals .count").textContent = pendingReasons.size;
  }

  function loadPendingReasons() {
    const entries = new Map(accessStorage(Object.entries) ?? []);
    pendingReasons.clear();
    for (const { dataset } of items) {
      const reason = entries.get(storagePrefix + dataset.id);
      if (reason && !dataset.storedReason) pendingReasons.set(dataset.id, reason);
    }
    renderPendingCount();
  }

  function setReason(item, reason) {
    const key = storagePrefix + item.dataset.id;
    if (reason) pendingReasons.set(item.dataset.id, reason);
    else pendingReasons.delete(item.dataset.id);
    accessStorage((storage) => (reason ? storage.setItem(key, reason) : storage.removeItem(key)));
    renderPendingCount();
    $(reason ? "[name=undo]" : "[name=open]", renderItem(item)).focus();
  }

  function saveReason(item) {
    const input = $("input", item);
    input.value = input.value.trim();
    if (input.reportValidity()) setReason(item, input.value);
  }

  $("#worklist-items").addEventListener("click", ({ target }) => {
    const item = target.closest("li");
    if (target.name === "open") $("input", renderItem(item, true)).focus();
    else if (target.name === "save") saveReason(item);
    else if (target.name === "undo") setReason(item, "");
  });
  $("#worklist-items").addEventListener("keydown", (event) => {
    if (!event.target.matches("input") || event.isComposing) return;
    if (event.key === "Enter") {
      event.preventDefault(); // the key would otherwise activate Undo, which receives the focus
      saveReason(event.target.closest("li"));
    } else if (event.key === "Escape") $("[name=open]", renderItem(event.target.closest("li"))).focus();
  });
  $("#worklist-more").addEventListener("click", () => showItems($("#worklist-items").childElementCount + itemCountIncrement));
  search.addEventListener("input", () => applySearch(initialItemCount));
  $("#pending-dismissals button").addEventListener("click", () => {
    downloadCsv(`dismissals-${$("#worklist").dataset.run}.csv`, [["id", "dismissal_reason"], ...pendingReasons]);
  });
  addEventListener("storage", ({ key }) => {
    if (key && !key.startsWith(storagePrefix)) return;
    loadPendingReasons();
    $$("#worklist-items > li").forEach((item) => renderItem(item));
  });

  let state = { query: "", itemCount: initialItemCount };
  try {
    state = JSON.parse(sessionStorage.getItem(storagePrefix + location.pathname)) ?? state;
  } catch {}
  search.value = state.query;
  loadPendingReasons();
  applySearch(state.itemCount);
}
