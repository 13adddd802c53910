// Files as Windows saves them: Excel's "Unicode Text" and PowerShell's `>` both write UTF-16.
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

const decoderFor = (head: Uint8Array) => new TextDecoder(getBOMEncoding(head) ?? undefined);

export const decode = (bytes: Uint8Array): string => decoderFor(bytes).decode(bytes);

export async function* decoded(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: ReturnType<typeof decoderFor> | undefined;
  for await (const chunk of chunks) {
    decoder ??= decoderFor(chunk);
    yield decoder.decode(chunk, { stream: true });
  }
  yield decoder?.decode() ?? "";
}
