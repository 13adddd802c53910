// The few words that must be at hand, in every language, when nothing else can be loaded.
const en = {
  unknownKind: (kind: string, known: string[]) =>
    `This puzzle cannot be shown: its kind is “${kind}”, and must be one of ${known.join(", ")}. `,
  notLoaded: "This puzzle could not be loaded here. ",
  open: "Open it in Puzzlewright",
};

const zh: typeof en = {
  unknownKind: (kind, known) =>
    `无法显示这道题：类型“${kind}”不存在，应为 ${known.join("、")} 之一。`,
  notLoaded: "这道题未能在此加载。",
  open: "在 Puzzlewright 中打开",
};

export const catalogues = { en, zh };
