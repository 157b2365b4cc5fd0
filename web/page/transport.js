// The way to the workbench in the praxis binary. The web studio and the practice page each have their own of this file.

/** How many engines can share long work. The binary shares it among its own threads. */
export const ENGINES = 1;

/** The token stays in the address after `#`, where a reload finds it and no request carries it. */
function token() {
  return new URLSearchParams(location.hash.slice(1)).get("token") ?? "";
}

/** @type {(route: string, body: string, engine: number) => Promise<Response>} */
export const send = (route, body) =>
  fetch(`/api/${route}`, {
    method: "POST",
    headers: { "Content-Type": "application/json", "X-Praxis-Token": encodeURIComponent(token()) },
    body,
  }).catch(() =>
    Promise.reject(new Error("The studio has stopped. Run praxis studio again: your unsaved text is kept.")),
  );

/**
 * Adds what only this transport can do to the page.
 * @type {(workshop: import("./workshop.js").Workshop) => void}
 */
export const extend = () => {};
