import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { downloadMicromamba } from "../../scripts/micromamba.mjs";

const program = "#!/bin/sh\necho ran";
const server = createServer(({ url }, response) => {
  if (url.startsWith("/missing")) response.writeHead(404).end();
  else if (url.endsWith(".sha256"))
    response.end(createHash("sha256").update(program).digest("hex"));
  else response.end(url.startsWith("/damaged") ? program.slice(1) : program);
});
await once(server.listen(0, "127.0.0.1"), "listening");
const origin = `http://127.0.0.1:${server.address().port}`;
const folder = mkdtempSync(join(tmpdir(), "micromamba-"));
after(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

test("a release is saved ready to run", async () => {
  const file = join(folder, "new/micromamba");
  await downloadMicromamba(file, `${origin}/sound`);
  assert.equal(execFileSync(file, { encoding: "utf8" }), "ran\n");
});

test("a missing or damaged release is refused, and leaves nothing behind", async () => {
  const file = join(folder, "micromamba");
  await assert.rejects(downloadMicromamba(file, `${origin}/missing`), /404/);
  await assert.rejects(downloadMicromamba(file, `${origin}/damaged`), /checksum/);
  assert.equal(existsSync(file), false);
});
