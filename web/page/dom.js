// Building and finding elements. Strings always become text nodes, never markup.

const FIGURES = "figures.svg";

/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | boolean | (() => unknown)>} [attributes] Functions listen to the event named by their key.
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== false) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...present(children));
  return element;
}

/** @param {Child[]} children */
function present(children) {
  return children.flatMap((child) => (child ? [child] : []));
}

/** The button that the mouse is down on. If it were replaced before the release, it would get no click. @type {Element | null} */
let pressed = null;
/** Redraws that wait for that click. @type {Map<Element, Child[]>} */
const postponed = new Map();

function release() {
  pressed = null;
  for (const [parent, children] of postponed) fill(parent, ...children);
  postponed.clear();
}

document.addEventListener("pointerdown", ({ target, button }) => {
  if (button === 0 && target instanceof Element) pressed = target.closest("button");
});
document.addEventListener("click", release, { capture: true });

/** @type {Element | null} */
let lastClicked = null;

/**
 * Stops a click on a control that is switched off, and the second half of a double click, which would act
 * again, or on whatever has taken the place of the first.
 * @param {MouseEvent} event
 */
function screen(event) {
  const control = event.target instanceof Element ? event.target.closest("button:not(.repeats), .square") : null;
  const again = event.detail > 1 && (control === lastClicked || !lastClicked?.isConnected);
  lastClicked = control;
  if (!control || !(again || control.ariaDisabled === "true")) return;
  event.preventDefault();
  event.stopPropagation();
}

document.addEventListener("click", screen, { capture: true });
for (const event of ["pointerup", "pointercancel"]) document.addEventListener(event, () => setTimeout(release));

/**
 * Gives an element these children, without moving one that is in its place already, which would lose the focus.
 * @param {Element} parent
 * @param {Node[]} children
 */
export function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.childNodes]) if (!wanted.has(child)) child.remove();
  let next = parent.firstChild;
  for (const child of children) {
    if (child === next) next = next.nextSibling;
    else parent.insertBefore(child, next);
  }
}

/**
 * Makes the rows of a long list, and takes over each that it last made from the same data. A browser
 * takes longer to lay out some hundred new rows than Praxis takes to draw a card.
 * @template Data
 * @param {(data: Data) => HTMLElement} make
 */
export function reusing(make) {
  /** @type {Map<string, HTMLElement>} */
  let made = new Map();
  return (/** @type {Data[]} */ all) => {
    const before = made;
    made = new Map();
    return all.map((data) => {
      const key = JSON.stringify(data);
      const row = before.get(key) ?? make(data);
      made.set(key, row);
      return row;
    });
  };
}

/**
 * Replaces an element's children. The keyboard stays on the control with the same `data-key`.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  if (parent.contains(pressed)) {
    postponed.set(parent, children);
    return;
  }
  const active = document.activeElement;
  const key = parent.contains(active) && active?.getAttribute("data-key");
  arrange(
    parent,
    present(children).map((child) => (typeof child === "string" ? new Text(child) : child)),
  );
  const twin = key && parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (twin instanceof HTMLElement) twin.focus({ preventScroll: true });
}

/**
 * A message of Praxis, with what it puts between backticks set as code.
 * @param {string} text
 */
export function prose(text) {
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? h("code", {}, part) : part));
}

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

/**
 * @param {string} name A figure of the chess set, or `wizard`.
 * @param {import("./types").Side} side
 */
export function figure(name, side) {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  const use = document.createElementNS(namespace, "use");
  svg.setAttribute("class", `figure ${side}`);
  svg.setAttribute("aria-hidden", "true");
  use.setAttribute("href", `${FIGURES}#${name}`);
  svg.append(use);
  return svg;
}

/**
 * A row of radio buttons, with the first one chosen.
 * @template {string} Value
 * @param {string} name
 * @param {[Value, ...Child[]][]} options
 * @param {() => void} [changed]
 */
export function choice(name, options, changed = () => {}) {
  const inputs = options.map(([value], index) => h("input", { type: "radio", name, value, checked: index === 0 }));
  const labels = options.map(([, ...label], index) => h("label", {}, inputs[index], ...label));
  return {
    element: h("div", { class: "choice", role: "radiogroup", "aria-label": name, change: changed }, ...labels),
    /** @param {Value} value */
    set: (value) => inputs.forEach((input) => (input.checked = input.value === value)),
    value: () => options[inputs.findIndex((input) => input.checked)][0],
  };
}

/**
 * Makes a `tablist` work by click and by arrow key.
 * @param {HTMLElement} list
 * @param {(panel: string) => void} shown
 */
export function tabs(list, shown = () => {}) {
  const all = [...list.querySelectorAll("button")];
  const panel = (/** @type {Element} */ tab) => tab.getAttribute("aria-controls") ?? "";
  const show = (/** @type {string} */ id) => {
    for (const tab of all) {
      const chosen = panel(tab) === id;
      tab.setAttribute("aria-selected", String(chosen));
      tab.tabIndex = chosen ? 0 : -1;
      byId(panel(tab)).hidden = !chosen;
    }
  };
  for (const [index, tab] of all.entries()) {
    tab.addEventListener("click", () => {
      show(panel(tab));
      shown(panel(tab));
    });
    tab.addEventListener("keydown", ({ key }) => {
      const step = { ArrowRight: 1, ArrowLeft: -1 }[key];
      const next = step ? all.at((index + step) % all.length) : undefined;
      next?.focus();
      next?.click();
    });
  }
  show(panel(all[0]));
  return show;
}

/**
 * Opens a dialog, and gives the value of the button that closes it.
 * @param {string} id
 * @returns {Promise<string>}
 */
export function ask(id) {
  const dialog = /** @type {HTMLDialogElement} */ (byId(id));
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true }));
}

/**
 * Shows a dialog that is made for the occasion. A button with a value closes it, and that is the answer.
 * @param {string} title
 * @param {string} kind Its class.
 * @param {Child[]} children
 */
export function dialog(title, kind, ...children) {
  /** @type {HTMLElement} */
  const close = h(
    "button",
    { type: "button", class: "close", "aria-label": "Close", click: () => element.close() },
    "×",
  );
  const form = h("form", { method: "dialog" }, h("h2", {}, title), ...children, close);
  const element = document.body.appendChild(h("dialog", { class: kind, "aria-label": title }, form));
  element.showModal();
  /** @type {Promise<string>} */
  const answer = new Promise((resolve) => element.addEventListener("close", () => resolve(element.returnValue)));
  answer.then(() => element.remove());
  return { element, answer };
}

/**
 * A button that is busy, and takes no second click, until its work is done. A failure is told.
 * @param {string} label
 * @param {() => unknown} work
 * @param {Record<string, string | boolean>} [attributes]
 */
export function action(label, work, attributes = {}) {
  const click = async () => {
    if (button.ariaBusy === "true") return;
    button.ariaBusy = "true";
    try {
      await work();
    } catch (error) {
      toast(error);
    }
    button.ariaBusy = "false";
  };
  const button = h("button", { type: "button", ...attributes, click }, label);
  return button;
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function labelled(label, control) {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

/**
 * @param {[string, string][]} options Each value, and its label.
 * @param {() => unknown} [change]
 */
export function select(options, change = () => {}) {
  return h("select", { change }, ...options.map(([value, label]) => h("option", { value }, label)));
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

let toastTimer = 0;

/**
 * Says something briefly at the foot of the page.
 * @param {unknown} message A string or an error.
 */
export function toast(message) {
  const text = messageOf(message);
  // Shown afresh, it comes above any open dialog.
  byId("toast").togglePopover(false);
  byId("toast").togglePopover(true);
  fill(byId("toast"), ...prose(text));
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => fill(byId("toast")), 2500 + 50 * text.length);
}

/**
 * @param {number} count
 * @param {string} noun
 */
export function plural(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : noun.endsWith("sh") ? "es" : "s"}`;
}

/** @param {number} time Milliseconds since 1970. */
export function when(time) {
  return new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}

/**
 * Hands a file to the browser's downloads.
 * @param {string} name
 * @param {Blob} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  toast(`${name} is in your downloads.`);
}
