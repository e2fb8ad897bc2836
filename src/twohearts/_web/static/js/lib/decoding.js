// A file's text, in whichever encoding the server's record reader would find.

const BYTE_ORDER_MARKS = {
  "utf-32le": [0xff, 0xfe, 0, 0],
  "utf-32be": [0, 0, 0xfe, 0xff],
  "utf-16le": [0xff, 0xfe],
  "utf-16be": [0xfe, 0xff],
};

/**
 * Null for a file that is no text, such as a picture or a Word document.
 * @param {Blob} file
 */
export async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = wideEncoding(bytes);
  const text = encoding ? decodeWide(bytes, encoding) : decodeLines(bytes);
  return text.includes("\0") ? null : text.replace(/^\ufeff/, "");
}

/** @param {Uint8Array} bytes */
function wideEncoding(bytes) {
  for (const [encoding, mark] of Object.entries(BYTE_ORDER_MARKS)) {
    if (mark.every((byte, at) => bytes[at] === byte)) return encoding;
  }
  const zeros = [0, 1].map((side) => bytes.filter((byte, at) => !byte && at % 2 === side).length);
  if (Math.abs(zeros[0] - zeros[1]) <= bytes.length / 4) return null;
  return zeros[0] > zeros[1] ? "utf-16be" : "utf-16le";
}

/**
 * @param {Uint8Array} bytes
 * @param {string} encoding
 */
function decodeWide(bytes, encoding) {
  if (encoding.startsWith("utf-16")) return new TextDecoder(encoding).decode(bytes);
  // Browsers have no decoder for UTF-32.
  const view = new DataView(bytes.buffer);
  return Array.from({ length: bytes.length >> 2 }, (_, at) => {
    const point = view.getUint32(at * 4, encoding === "utf-32le");
    return point > 0x10ffff ? "\ufffd" : String.fromCodePoint(point);
  }).join("");
}

/**
 * UTF-8, or else Windows-1252. Line by line, since two editors may have saved the file in turn.
 * @param {Uint8Array} bytes
 */
function decodeLines(bytes) {
  const [utf8, windows] = [new TextDecoder("utf-8"), new TextDecoder("windows-1252")];
  let text = "";
  for (let start = 0; start < bytes.length; ) {
    const line = bytes.subarray(start, bytes.indexOf(0x0a, start) + 1 || bytes.length);
    const asUtf8 = utf8.decode(line);
    text += asUtf8.includes("\ufffd") ? windows.decode(line) : asUtf8;
    start += line.length;
  }
  return text;
}
