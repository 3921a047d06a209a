// Bytes as base64, and the parts that build.sh packs into the page.

/** @param {Blob} blob @returns {Promise<string>} */
export function encoded(blob) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob.slice());
  });
}

/** The page as it was before it was run. */
export const pristine = /** @type {HTMLElement} */ (document.documentElement.cloneNode(true));

/** @param {"core" | "worker" | "licenses"} part It is in base 85, with the digits from "(" up, but for "<". */
export function unpacked(part) {
  const element = pristine.querySelector(`#${part}`);
  const text = element?.textContent ?? "";
  const words = new DataView(new ArrayBuffer((text.length / 5) * 4));
  for (let word = 0; word < text.length / 5; word += 1) {
    let value = 0;
    for (let index = 5 * word; index < 5 * word + 5; index += 1) {
      const code = text.charCodeAt(index);
      value = 85 * value + code - (code < 60 ? 40 : 41);
    }
    words.setUint32(4 * word, value);
  }
  const gzip = new Blob([words]).slice(0, Number(element?.getAttribute("data-bytes")));
  return new Response(gzip.stream().pipeThrough(new DecompressionStream("gzip")));
}
