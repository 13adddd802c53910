// Files as Windows saves them: Excel's "Unicode Text" and PowerShell's `>` both write UTF-16.

/** Goes by the byte order mark, or by its first half if a pipe has sent no more. */
function decoderFor([first = 0, second = first ^ 1]: Uint8Array) {
  if (first === 0xff && second === 0xfe) return new TextDecoder("utf-16le");
  return new TextDecoder(first === 0xfe && second === 0xff ? "utf-16be" : "utf-8");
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
