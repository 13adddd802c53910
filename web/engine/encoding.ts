// Files as Windows saves them: Excel's "Unicode Text" and PowerShell's `>` both write UTF-16.

/** Neither byte of a UTF-16 byte order mark can occur in UTF-8, so the first is enough. */
function decoderFor([first]: Uint8Array) {
  return new TextDecoder(first === 0xff ? "utf-16le" : first === 0xfe ? "utf-16be" : "utf-8");
}

export const decode = (bytes: Uint8Array): string => decoderFor(bytes).decode(bytes);

export async function* decoded(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: ReturnType<typeof decoderFor> | undefined;
  for await (const chunk of chunks) {
    decoder ??= decoderFor(chunk);
    yield decoder.decode(chunk, { stream: true });
  }
  yield decoder?.decode() ?? "";
}
