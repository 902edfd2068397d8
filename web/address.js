// Reads and writes the part of the address after the #.
/* exported readAddress, writeAddress, linkTo */

/** @typedef {{ tab: string, settings: Array<[string, string]> }} Address */

const RETRY_MILLISECONDS = 1000;

/** @returns {Address} */
function readAddress() {
  const [, tab, query] = /^#?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  // A plus joins the terms of an ordering. It is not a space.
  return { tab, settings: Array.from(new URLSearchParams(query.replaceAll("+", "%2B"))) };
}

/** @param {Address} address */
function linkTo({ tab, settings }) {
  /** @type {(text: string) => string} */
  const encode = (text) => encodeURIComponent(text).replace(/%(2B|2C|2F|3A|3B|40)/g, decodeURIComponent);
  const query = settings.map((setting) => setting.map(encode).join("=")).join("&");
  return `${location.href.split("#")[0]}#${tab}${query && "?"}${query}`;
}

let retry = 0;
let owesAnEntry = false;

/**
 * @param {Address} address
 * @param {boolean} isNewPlace Whether it gets an entry of its own in the history.
 */
function writeAddress(address, isNewPlace) {
  const isWritten = () => linkTo(readAddress()) === linkTo(address);
  window.clearTimeout(retry);
  owesAnEntry ||= isNewPlace;
  try {
    if (!isWritten()) history[owesAnEntry ? "pushState" : "replaceState"](null, "", linkTo(address));
  } catch {
    // After many changes in a few seconds, WebKit throws. Chromium ignores them instead.
  }
  if (isWritten()) owesAnEntry = false;
  else retry = window.setTimeout(() => writeAddress(address, false), RETRY_MILLISECONDS);
}
