// The box for an error or a note. It stands in the flow of the page, under the control that caused it.
/* exported showNotice, closeNotice */

const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));

/**
 * @param {string} error
 * @param {string} note
 */
function fillNotice(error, note) {
  notice.querySelector("#error")?.replaceChildren(error);
  notice.querySelector("#note")?.replaceChildren(note);
  notice.hidden = !error && !note;
  notice.className = error ? "wrong" : "";
  document.body.classList.toggle("has-an-error", error !== "");
}

function closeNotice() {
  fillNotice("", "");
  document.querySelector("header")?.after(notice);
}

/**
 * @param {string} error
 * @param {string} note
 * @param {Element | null} control
 */
function showNotice(error, note, control) {
  const isInView = control?.closest("main") && control.getClientRects().length > 0;
  const row = isInView && (control?.closest("#editor") ?? control?.closest(".buttons, .fields, fieldset") ?? control?.closest("label"));
  (row || document.querySelector("#said, #verdict, #work, #bad-link") || document.querySelector("header"))?.after(notice);
  fillNotice(error, note);
  notice.scrollIntoView({ block: "nearest" });
}
