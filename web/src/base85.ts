// Bytes as text in the page. Five characters hold four bytes, which makes the app 6% smaller than base64 would.

const BASE = 85;
/** No quotation mark is among them, and no `<`, which could end a script. */
const DIGITS = "!#$%&()*+,-./0123456789:;=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[]^_abcdefghijklmnopqrstuvwxyz";

export function toBase85(bytes: Uint8Array): string {
  const padded = new Uint8Array(4 * Math.ceil(bytes.length / 4));
  padded.set(bytes);
  const [groups, text] = [new DataView(padded.buffer), new Uint8Array((5 * padded.length) / 4)];
  for (let group = 0; 4 * group < padded.length; group++) {
    let value = groups.getUint32(4 * group);
    for (let place = 4; place >= 0; place--) {
      text[5 * group + place] = DIGITS.charCodeAt(value % BASE);
      value = Math.floor(value / BASE);
    }
  }
  return new TextDecoder().decode(text.subarray(0, Math.ceil((5 * bytes.length) / 4)));
}

export function fromBase85(text: string): Uint8Array<ArrayBuffer> {
  const values = Uint8Array.from({ length: 128 }, (_, code) => DIGITS.indexOf(String.fromCharCode(code)));
  const groups = new DataView(new ArrayBuffer(4 * Math.ceil(text.length / 5)));
  for (let group = 0; 5 * group < text.length; group++) {
    let value = 0;
    // A short last group was rounded down, so it is filled up with the highest digit.
    for (let at = 5 * group; at < 5 * group + 5; at++) value = BASE * value + (values[text.charCodeAt(at)] ?? BASE - 1);
    groups.setUint32(4 * group, value);
  }
  return new Uint8Array(groups.buffer, 0, Math.floor((4 * text.length) / 5));
}
