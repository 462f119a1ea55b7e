// Describing the page, and changing only what differs: a live update never touches what
// someone is typing, and users' text only ever becomes text nodes.

import { isolated } from "./direction.js";

/** @typedef {Map<string, {node: Node, child: VNode | string}>} Parts */

/** Each element's children as they were last described, in order. @type {WeakMap<Element, Parts>} */
const drawn = new WeakMap();
/** Whether the drawing under way answers the user's own act. */
let byUser = true;

/**
 * @param {string} selector A tag and its classes: "p.hint".
 * @param {Props | Child} [first] The props, if there are any.
 * @param {Child[]} rest
 * @returns {VNode}
 */
export function h(selector, first, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const given = first?.constructor === Object && !("children" in /** @type {object} */ (first));
  const props = /** @type {Props} */ (given ? first : {});
  const names = classes.concat(props.class).filter(Boolean).join(" ");
  const children = given ? rest : [/** @type {Child} */ (first), ...rest];
  return { tag, props: { ...props, class: names || null }, children };
}

/** @param {Element} root @param {Child} content @param {boolean} [own] Whether the user's own act caused it. */
export function render(root, content, own = true) {
  const path = [];
  for (let node = document.activeElement; node; node = node.parentElement) path.push(node);
  byUser = own;
  patch(root, { props: {}, children: [content] });
  // When the focused control goes, the keyboard carries on from what held it.
  const survivor = path.find((node) => node.isConnected);
  if (survivor !== path[0] && survivor instanceof HTMLElement) {
    if (survivor.tabIndex < 0) survivor.tabIndex = -1;
    survivor.focus({ preventScroll: true });
  }
}

/**
 * A child without a key is known by its place, and an absent sibling keeps its place.
 * @param {Child[]} children @param {Map<string, VNode | string>} found
 */
function keyed(children, prefix = "", found = new Map()) {
  children.forEach((child, place) => {
    if (Array.isArray(child)) keyed(child, `${prefix}${place}.`, found);
    else if (child === null || child === undefined || child === false || child === "") return;
    else if (typeof child !== "object") found.set(`${prefix}${place}`, String(child));
    else found.set(`${prefix}${child.props.key ?? `#${place}`} ${child.tag}`, child);
  });
  return found;
}

/**
 * In an element that is `still`, news moves no child: what goes leaves a gap, and what comes goes last.
 * @param {Parts} before @param {Map<string, VNode | string>} wanted
 */
function keepingPlaces(before, wanted) {
  const places = [...before].flatMap(([key, { node, child }]) => {
    const isGap = typeof child !== "string" && child.props.class === "gap";
    const now = wanted.get(key) ?? (isGap ? child : !byUser && gapFor(node));
    return now ? [/** @type {const} */ ([key, now])] : [];
  });
  const keys = [...wanted.keys()];
  for (const [at, [key, child]] of [...wanted].entries()) {
    if (before.has(key)) continue;
    const next = byUser ? places.findIndex(([other]) => keys.indexOf(other) > at) : -1;
    places.splice(next < 0 ? places.length : next, 0, [key, child]);
  }
  return new Map(places);
}

/** @param {Node} node */
function gapFor(node) {
  if (!(node instanceof Element)) return null;
  const { width, height } = node.getBoundingClientRect();
  const vars = { "--width": `${width}px`, "--height": `${height}px` };
  return h(node.matches("li") ? "li.gap" : "span.gap", { vars, "aria-hidden": true });
}

/** @param {Element} parent @param {Pick<VNode, "props" | "children">} vnode */
function patch(parent, { props, children }) {
  /** @type {Parts} */
  const before = drawn.get(parent) ?? new Map();
  /** @type {Parts} */
  const parts = new Map();
  const wanted = keyed(children);
  // Behind a dialog nothing can be pressed, so the gaps close.
  const still =
    props.still && (parent.closest("dialog") || !document.querySelector("dialog[open]"));
  for (const [key, child] of still ? keepingPlaces(before, wanted) : wanted) {
    const old = before.get(key);
    if (old?.child === child) parts.set(key, old);
    else if (typeof child === "string") {
      parts.set(key, { node: new Text(props.dir ? child : isolated(child)), child });
    } else {
      const was = typeof old?.child === "object" && old.child.tag === child.tag && old.child;
      const node = old && was ? old.node : create(child.tag, parent);
      update(/** @type {HTMLElement} */ (node), child, was ? was.props : {});
      parts.set(key, { node, child });
    }
  }
  drawn.set(parent, parts);
  // A browser's translation replaces our text nodes. It stays for as long as our text does.
  if (!sameNodes(before, parts)) arrange(parent, parts);
}

/** @param {Parts} before @param {Parts} now */
function sameNodes(before, now) {
  const were = before.values();
  for (const { node } of now.values()) if (node !== were.next().value?.node) return false;
  return before.size === now.size;
}

/** A node that is already in its place is left there, or it would lose the focus. @param {Element} parent @param {Parts} parts */
function arrange(parent, parts) {
  const nodes = new Set([...parts.values()].map(({ node }) => node));
  for (const node of [...parent.childNodes]) if (!nodes.has(node)) node.remove();
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** @param {string} tag @param {Element} parent */
const create = (tag, { namespaceURI }) =>
  document.createElementNS(tag === "svg" ? "http://www.w3.org/2000/svg" : namespaceURI, tag);

/** @param {HTMLElement & Loose} element @param {VNode} vnode @param {Loose} before Its last props. */
function update(element, vnode, before) {
  const { props } = vnode;
  patch(element, vnode);
  for (const name of Object.keys({ ...before, ...props })) {
    const value = props[name];
    if (name.startsWith("on")) element[name] = value ?? null;
    else if (name === "value" && element.tagName === "OPTION") element.value = value;
    else if (name === "value" || name === "checked") {
      if (String(element[name]) !== String(value)) element[name] = value;
    } else if (name === "vars") {
      for (const [key, set] of Object.entries(value ?? {})) {
        if (set !== before.vars?.[key]) element.style.setProperty(key, set);
      }
    } else if (name !== "key" && name !== "still" && value !== before[name]) {
      const spoken = name.startsWith("aria-") && typeof value === "boolean";
      if (!spoken && (value === null || value === undefined || value === false)) {
        element.removeAttribute(name);
      } else element.setAttribute(name, value === true && !spoken ? "" : value);
    }
  }
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} text For screen readers. */
export function announce(text) {
  const region = byId("announcer");
  region.append(Object.assign(document.createElement("p"), { textContent: text }));
  while (region.children.length > 20) region.firstChild?.remove();
}
