// Keeps one whole release of the page for offline use, and swaps it for the next all at once.
import { precacheAndRoute } from "workbox-precaching";

/** The page's files with their hashes, supplied by the build. */
declare const FILES: { url: string; revision: string; language?: string }[];
declare const self: EventTarget & { skipWaiting(): void; clients: { claim(): void } };

// A translation is kept only for a reader who uses it.
const wanted = new URLSearchParams(location.search).get("lang");
const files = FILES.filter(({ language = wanted }) => language === wanted);

precacheAndRoute(files, { ignoreURLParametersMatching: [/./] });
self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", () => self.clients.claim());
