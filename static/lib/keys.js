/**
 * Whether this key press is Escape. With an input method, Escape only cancels what is being composed.
 * @param {KeyboardEvent} event
 */
export const isEscape = (event) => event.key === "Escape" && !event.isComposing;
