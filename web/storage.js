// Keeps text in the browser: for good, or for as long as this tab is open.
/* exported forGood, forThisTab, keepDraft, dropDraft, restoreDrafts */

class Store {
  /** @param {() => Storage} storage A sandboxed frame throws as soon as that is looked at. */
  constructor(storage) {
    this.storage = storage;
    /** @type {Map<string, string>} It stands in once the browser has refused. */
    this.copy = new Map();
    this.isBlocked = false;
  }

  /** @param {string} name */
  get(name) {
    try {
      if (!this.isBlocked) this.copy.set(name, this.storage().getItem(`plylab-${name}`) ?? "");
    } catch {
      this.isBlocked = true;
    }
    return this.copy.get(name) ?? "";
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  set(name, text) {
    this.copy.set(name, text);
    try {
      if (!this.isBlocked) this.storage().setItem(`plylab-${name}`, text);
    } catch {
      this.isBlocked = true;
    }
  }
}

const forGood = new Store(() => localStorage);
const forThisTab = new Store(() => sessionStorage);

/** @typedef {HTMLInputElement | HTMLTextAreaElement} Field */

/**
 * A draft is text that waits for its button. It comes back only for the question, or over the tree, that it was typed for.
 * @param {Field} field
 */
const draftHeading = (field) => JSON.stringify(field.dataset.about ?? field.defaultValue);

/** @param {Field} field */
const keepDraft = (field) => forThisTab.set(`draft-${field.id}`, draftHeading(field) + field.value);

/** @param {Field} field */
const dropDraft = (field) => forThisTab.set(`draft-${field.id}`, "");

function restoreDrafts() {
  for (const field of /** @type {Field[]} */ (Array.from(document.querySelectorAll("input:not([name]), textarea:not([name])")))) {
    const [draft, heading] = [forThisTab.get(`draft-${field.id}`), draftHeading(field)];
    const text = draft.startsWith(heading) ? draft.slice(heading.length) : field.defaultValue;
    if (field.value !== text) field.value = text;
  }
}
