// The loader's own few words: it must be able to say that nothing else could be loaded.
export const words = {
  unknownKind: (kind: string, known: string[]) =>
    `This puzzle cannot be shown: its kind is “${kind}”, and must be one of ${known.join(", ")}. `,
  notLoaded: "This puzzle could not be loaded here. ",
  open: "Open it in Puzzlewright",
};
