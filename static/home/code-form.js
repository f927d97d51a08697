/** A private link in the room-code box keeps its token in the fragment, which no server is sent. */

const form = /** @type {HTMLFormElement} */ (document.querySelector(".code-form"));

form.addEventListener("submit", (event) => {
  const [link, token] = String(new FormData(form).get("code")).split(/(?:#|%23)seat(?:=|%3D)/i);
  if (token === undefined) return;
  event.preventDefault();
  // A redirect keeps the fragment.
  location.assign(`${form.action}?${new URLSearchParams({ code: link })}#seat=${token}`);
});
