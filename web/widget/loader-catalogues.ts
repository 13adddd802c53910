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

/** What the frame says of an address that it cannot read. */
export const badAddress = {
  en: {
    newer: (version: string) =>
      `This puzzle cannot be shown: its address is of version “${version}”, which this page cannot read.`,
    missing: (part: string) =>
      `This puzzle cannot be shown: its address has no “${part}”. Was it cut short?`,
  },
  zh: {
    newer: (version: string) => `无法显示这道题：地址的版本是“${version}”，本页无法识别。`,
    missing: (part: string) => `无法显示这道题：地址中缺少“${part}”，是不是没复制完整？`,
  },
};
