import type { Technique } from "./step-phrases.js";

export const patterns: Record<string, Technique> = {};
