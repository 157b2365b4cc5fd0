// A browser that is set to keep nothing also refuses the page's small notes. They then last until it closes.

/** Whether the browser has refused. */
export let keepsNothing = false;

class Scraps {
  /** @param {string} key */
  getItem(key) {
    return Object.getOwnPropertyDescriptor(this, key)?.value ?? null;
  }

  /**
   * @param {string} key
   * @param {string} value
   */
  setItem(key, value) {
    Reflect.set(this, key, value);
  }

  /** @param {string} key */
  removeItem(key) {
    Reflect.deleteProperty(this, key);
  }
}

for (const name of /** @type {const} */ (["localStorage", "sessionStorage"])) {
  try {
    window[name].getItem("");
  } catch {
    keepsNothing = true;
    Object.defineProperty(window, name, { value: new Scraps() });
  }
}
