// Names that no other tab will think of.

export function newId() {
  // `randomUUID` is missing from a page that is not served securely.
  return [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(16)).join("-");
}
