// npm start: builds the site and serves it to this computer only.
import "./build.mjs";
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { root, say } from "./run.mjs";

const { default: sirv } = await import("sirv");
const server = createServer(sirv(join(root, "dist/site"), { dev: true }));

/** @param {number} port */
const listen = (port) => once(server.listen(port, "127.0.0.1"), "listening");
await listen(Number(process.env.PORT ?? 8024)).catch(() => listen(0));

const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
say("Ready. Ctrl+C stops the server.");
console.log(`  http://127.0.0.1:${port}/`);
