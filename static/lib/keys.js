/**
 * Whether a key press belongs to an input method. Safari ends the composition before it reports the
 * last key, which then has only its code to show for it.
 * @param {Event} event
 */
export const isComposing = (event) =>
  event instanceof KeyboardEvent && (event.isComposing || event.keyCode === 229);

/**
 * Whether this key press is Escape. With an input method, Escape only cancels what is being composed.
 * @param {KeyboardEvent} event
 */
export const isEscape = (event) => event.key === "Escape" && !isComposing(event);
