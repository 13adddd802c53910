import type { Technique } from "./step-phrases.js";

export const chains: Record<string, Technique> = {};
