export const words = {
  usage: (kinds: string[]) => `Usage: puzzlewright KIND [PUZZLE TEXT...] [OPTION]...
       puzzlewright KIND --generate N [OPTION]...

The kinds are: ${kinds.join(", ")}. With no text and no --file, puzzles come from standard input.
"puzzlewright KIND --help" lists a kind's options.

Exit status: 0 if every puzzle was answered, 2 for invalid input, 3 if a search was stopped.`,
  help: {
    file: "read puzzles from this file",
    json: "print one JSON answer a line",
    generate: "print this many new puzzles",
    help: "print this help",
  },
  headings: { options: "Options", generating: "With --generate" },
  unknownFlag: (flag: string) => `There is no option ${flag} here.`,
  needsValue: (flag: string) => `${flag} needs a value.`,
  textAndFile: "Give puzzle text or --file, not both.",
  textAndGenerate: "--generate takes no puzzle text.",
  noPuzzle: "There is no puzzle in the input.",
  progress: (answered: string, nodes: string, found: string) =>
    `${answered} answered, ${nodes} nodes, ${found} found`,
  waiting: "Type or paste puzzles. Ctrl+D ends the input.",
};
