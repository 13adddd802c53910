// Keeps one whole release of the page for offline use, and swaps it for the next all at once.
import { precacheAndRoute } from "workbox-precaching";

/** The page's files with their hashes, supplied by the build. */
declare const FILES: { url: string; revision: string }[];
declare const self: EventTarget & { skipWaiting(): void; clients: { claim(): void } };

precacheAndRoute(FILES, { ignoreURLParametersMatching: [/./] });
self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", () => self.clients.claim());
