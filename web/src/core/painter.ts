// Writes text in the browser's fonts, for the letters that the core's own font lacks.

import type { Extent } from "#core";

const SIZE_MEASURED = 100;
/** No font has these. Firefox's box shows a character's number, and so is wider for the second. */
const UNASSIGNED = ["\u0378", "\u{50000}"];
/** These draw nothing by themselves, or need a letter to sit on. */
const DEPENDENT = /[\p{Default_Ignorable_Code_Point}\p{M}]/gu;

function canvas(size: number, width = 1, height = 1): OffscreenCanvasRenderingContext2D | null {
  if (typeof OffscreenCanvas === "undefined") return null;
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (context) context.font = `${size}px sans-serif`;
  return context;
}

let ruler: OffscreenCanvasRenderingContext2D | null | undefined;

function measure(text: string): Extent | undefined {
  ruler ??= canvas(SIZE_MEASURED);
  const box = ruler?.measureText(text);
  if (!box) return undefined;
  const ink = [
    box.actualBoundingBoxLeft,
    box.actualBoundingBoxAscent,
    box.actualBoundingBoxRight,
    box.actualBoundingBoxDescent,
  ];
  return { width: box.width / SIZE_MEASURED, ink: ink.map((it) => it / SIZE_MEASURED) as Extent["ink"] };
}

export function textExtent(text: string): Extent | undefined {
  // A browser does not say that it lacks a character, but draws a box that is always of one size.
  const sizeOf = (character: string): string => JSON.stringify(measure(character));
  const boxes = UNASSIGNED.map(sizeOf);
  const isLacking = [...text.replace(DEPENDENT, "")].some((character) => boxes.includes(sizeOf(character)));
  return isLacking ? undefined : measure(text);
}

export function textPixels(
  text: string,
  size: number,
  x: number,
  y: number,
  width: number,
  height: number,
): Uint8Array {
  const context = canvas(size, width, height);
  context?.fillText(text, x, y);
  return new Uint8Array(context?.getImageData(0, 0, width, height).data.buffer ?? new ArrayBuffer(0));
}
