/**
 * Keeps a page true after the browser has translated it. A translator swaps each text node for a
 * <font> element, and Preact would go on updating the node that is no longer on the page.
 */

/** The text nodes that wait, emptied, beside their translations, with what each one said. */
const originals = new WeakMap<Node, string>();

export function surviveTranslation(root: Element): void {
  const observer = new MutationObserver((records) => {
    const translated = new Set(records.filter(addsTranslation).map(({ target }) => target));
    const changed = new Set<Node>();
    // Last first, so that the node which followed each one is already back in its place.
    for (const record of records.reverse()) {
      if (record.type === "characterData") {
        if (originals.delete(record.target)) changed.add(record.target.parentNode ?? root);
      } else if (translated.has(record.target)) {
        putBack(record);
      } else {
        changed.add(record.target);
      }
    }
    for (const parent of changed) untranslate(parent);
    observer.takeRecords();
  });
  observer.observe(root, { childList: true, characterData: true, subtree: true });
}

function isTranslation(node: Node): boolean {
  return node.nodeName === "FONT";
}

/** What a translator does inside its own elements is its own affair. */
function addsTranslation({ target, addedNodes }: MutationRecord): boolean {
  return !isTranslation(target) && [...addedNodes].some(isTranslation);
}

function putBack({ target, removedNodes, nextSibling }: MutationRecord): void {
  for (const node of removedNodes) {
    if (!(node instanceof Text) || node.parentNode) continue;
    if (!originals.has(node)) originals.set(node, node.data);
    node.data = "";
    target.insertBefore(node, nextSibling?.parentNode === target ? nextSibling : null);
  }
}

/** The translator then finds the element's text afresh. */
function untranslate(parent: Node): void {
  if (isTranslation(parent)) return;
  for (const node of [...parent.childNodes]) {
    const original = originals.get(node);
    if (isTranslation(node)) node.remove();
    else if (original !== undefined) node.nodeValue = original;
    originals.delete(node);
  }
}
