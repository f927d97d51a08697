import { h } from "./dom.js";

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

/**
 * A row of tabs that shows one of the panels at a time. The caller places the panels.
 * @param {string} label
 * @param {{id: string, label: import("./dom.js").Child | import("./dom.js").Child[],
 *   panel: HTMLElement}[]} pages
 * @param {(id: string) => void} [onSelect]
 */
export function createTabs(label, pages, onSelect) {
  const buttons = pages.map((page, index) => {
    page.panel.id ||= `${page.id}-panel`;
    page.panel.setAttribute("role", "tabpanel");
    page.panel.setAttribute("aria-labelledby", `${page.id}-tab`);
    /** @param {KeyboardEvent} event */
    const onkeydown = ({ key }) => {
      if (!(key in STEPS)) return;
      const next = (index + STEPS[key] + pages.length) % pages.length;
      choose(pages[next].id);
      buttons[next].focus();
    };
    const tab = { id: `${page.id}-tab`, role: "tab", "aria-controls": page.panel.id };
    return h("button", { ...tab, onkeydown, onclick: () => choose(page.id) }, page.label);
  });

  /** @param {string} id */
  function select(id) {
    pages.forEach((page, index) => {
      page.panel.hidden = page.id !== id;
      buttons[index].setAttribute("aria-selected", String(page.id === id));
      buttons[index].tabIndex = page.id === id ? 0 : -1;
    });
  }

  /** @param {string} id */
  function choose(id) {
    select(id);
    onSelect?.(id);
  }

  select(pages[0].id);
  const element = h("div", { class: "tabs", role: "tablist", "aria-label": label }, buttons);
  return { element, select };
}
