// Files as Windows saves them: Excel's "Unicode Text" and PowerShell's `>` both write UTF-16.
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

const decoderFor = (head: Uint8Array) => new TextDecoder(getBOMEncoding(head) ?? undefined);

export const decode = (bytes: Uint8Array): string => decoderFor(bytes).decode(bytes);

/** Not merely text with a stray NUL, which should cost only its own line. */
const isBinary = (head: string) =>
  head.includes("\0") && 8 * head.replace(/[^\0\uFFFD]/g, "").length > head.length;

/** A binary file is cut down to one of its NULs, so the core refuses it once and not line by line. */
export async function* decoded(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: ReturnType<typeof decoderFor> | undefined;
  for await (const chunk of chunks) {
    const atHead = !decoder;
    decoder ??= decoderFor(chunk);
    const text = decoder.decode(chunk, { stream: true });
    if (atHead && isBinary(text)) return yield "\0";
    yield text;
  }
  yield decoder?.decode() ?? "";
}
