/**
 * The switch in templates/language-switch.html. The server translates the pages, so a change reloads
 * this one, which keeps the seat and any half-made choice as every reload does. A page that has more
 * to keep listens for `languageswitch` on the document.
 */

/** @param {string | null} language null takes it out of the address */
function putInAddress(language) {
  const url = new URL(location.href);
  if (language) url.searchParams.set("lang", language);
  else url.searchParams.delete("lang");
  history.replaceState(history.state, "", url);
}

// The cookie has it by now. Left in the address, it would go to friends along with the link.
if (navigator.cookieEnabled && location.search.includes("lang=")) putInAddress(null);

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLSelectElement && target.closest(".language-switch"))) return;
  document.dispatchEvent(new Event("languageswitch"));
  putInAddress(target.value);
  location.reload();
});

/** A copy of the switch, for a page that has it in a `<template>`. */
export function languageSwitch() {
  const template = /** @type {HTMLTemplateElement} */ (document.querySelector("#language-switch"));
  return /** @type {Element} */ (template.content.children[0].cloneNode(true));
}
