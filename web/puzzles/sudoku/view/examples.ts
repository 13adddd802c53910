export const examples: Record<string, string> = {};
