/** Form controls for settings. Each goes back to what it showed if its change is refused. */

import { h } from "./dom.js";

/** @import {Child} from "./dom.js" */
/** @typedef {(value: any) => unknown} Change may answer, or promise, null for "refused" */

/**
 * @param {Change} change
 * @param {(control: any) => unknown} read
 * @param {...(Child | Child[])} children
 */
function setting(change, read, ...children) {
  const form = h("form", { onsubmit: (event) => event.preventDefault() }, ...children);
  form.onchange = async ({ target }) => (await change(read(target))) === null && form.reset();
  return form;
}

/**
 * @param {string} label
 * @param {string} [help]
 */
export const caption = (label, help) =>
  h("span", { class: "caption" }, label, help && h("small", {}, help));

/**
 * @param {{label: string, help?: string}} about
 * @param {boolean} checked
 * @param {Change} change
 */
export function switchControl({ label, help }, checked, change) {
  const input = h("input", { type: "checkbox", role: "switch", checked, "data-key": label });
  const control = h("label", { class: "switch" }, caption(label, help), input);
  return setting(change, () => input.checked, control);
}

/**
 * @param {{label: string, help?: string}} about
 * @param {[value: unknown, label: string, group?: string][]} choices all in groups, or none
 * @param {unknown} chosen
 * @param {Change} change
 */
export function selectControl({ label, help }, choices, chosen, change) {
  /** @param {string} [group] */
  const options = (group) =>
    choices
      .filter((choice) => choice[2] === group)
      .map(([value, text]) => h("option", { selected: value === chosen }, text));
  const select = h(
    "select",
    { class: "input", "data-key": label },
    [...new Set(choices.map((choice) => choice[2]))].flatMap((group) =>
      group ? h("optgroup", { label: group }, options(group)) : options(),
    ),
  );
  const control = h("label", { class: "switch" }, caption(label, help), select);
  return setting(change, () => choices[select.selectedIndex][0], control);
}

/**
 * @param {{label: string, help?: string, look?: string}} about `look` is the choices' class
 * @param {[value: unknown, label: Child | Child[]][]} choices
 * @param {unknown} chosen
 * @param {Change} change
 */
export function radioControl({ label, help, look = "segmented" }, choices, chosen, change) {
  const radios = choices.map(([value, face], index) => {
    const input = { type: "radio", name: "choice", value: index, "data-key": `${label} ${index}` };
    return h("label", {}, h("input", { ...input, checked: value === chosen }), face);
  });
  const legend = h("legend", {}, caption(label, help));
  const control = h("fieldset", {}, legend, h("div", { class: look }, radios));
  return setting(change, ({ value }) => choices[value][0], control);
}

/**
 * A setting as those see it who cannot change it.
 * @param {{label: string, help?: string}} about
 * @param {Child} value
 */
export const shownSetting = ({ label, help }, value) =>
  h("div", { class: "switch shown" }, caption(label, help), h("b", {}, value));
