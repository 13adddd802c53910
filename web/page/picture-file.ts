// Turns a drawing on the page into a file that needs nothing else.

const painted = [
  "fill",
  "fill-opacity",
  "stroke",
  "stroke-width",
  "stroke-linecap",
  "stroke-linejoin",
];
const lettered = ["font-family", "font-size", "font-weight", "text-anchor"];
const pixelsPerUnit = 3;

/** A mixed colour computes to `color(srgb …)`, which only browsers read. */
const portable = (value: string) =>
  value.replace(/^color\(srgb (.+)\)$/, (_, channels: string) => {
    const bytes = channels.split(" ").map((channel) => Math.round(255 * Number(channel)));
    return `rgb(${bytes.join(", ")})`;
  });

/** Styles become attributes, which every program that reads SVG understands. */
export function svgFile(drawing: SVGSVGElement): Blob {
  const copy = drawing.cloneNode(true) as SVGSVGElement;
  const originals = drawing.querySelectorAll("*");
  copy.querySelectorAll("*").forEach((shape, index) => {
    const style = getComputedStyle(originals.item(index));
    for (const name of shape.tagName === "text" ? [...painted, ...lettered] : painted) {
      shape.setAttribute(name, portable(style.getPropertyValue(name)));
    }
  });
  const { width, height } = drawing.viewBox.baseVal;
  copy.setAttribute("width", String(width));
  copy.setAttribute("height", String(height));
  copy.removeAttribute("aria-hidden");
  return new Blob([new XMLSerializer().serializeToString(copy)], { type: "image/svg+xml" });
}

export async function pngFile(drawing: SVGSVGElement): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svgFile(drawing));
  await image.decode();
  const canvas = new OffscreenCanvas(image.width * pixelsPerUnit, image.height * pixelsPerUnit);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}

export function download(file: Blob, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
