/** From our own generator, easiest first, and then the traditional layout of Klotski. */
export const levels = ["HAAI/HAAI/JBBK/JNOK/P..Q"];
