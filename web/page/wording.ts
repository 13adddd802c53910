export const words = {
  title: (kind: string) => `${kind} solver · Puzzlewright`,
  kinds: "Puzzles",
  extras: "Also",
  theme: { light: "Light theme", dark: "Dark theme" },
  privacy: "Everything is solved on your own device.",
  demo: "Embed it in a blog",
  close: "Close",
  badLink: (why: string) => `That link cannot be opened. ${why}`,
  fileTooLarge: (name: string) => `${name} is too large to be one puzzle.`,
  notSaved: "This browser is not letting the page save, so a reload will lose your progress.",
  updated: "A new version is ready.",

  share: {
    title: "Share",
    ways: {
      label: "How to share",
      values: { link: "Link", script: "Script", frame: "Frame", picture: "Picture" },
    },
    opensAs: { label: "Readers get", values: { solve: "With the answer", play: "To play" } },
    about: {
      link: "Opens this puzzle on this page.",
      script: "For WordPress, Ghost, Blogger, Hugo, Jekyll or any page of your own.",
      frame: "For Notion, and other sites that allow frames but no scripts.",
      picture: "For Medium, Substack and dev.to. Put the link under it.",
    },
    preview: "Preview",
    copy: "Copy",
    copied: "Copied",
    download: (format: string) => `Download ${format}`,
    frameTitle: (kind: string) => `${kind} puzzle`,
    nothing: "There is no puzzle to share until the text can be read.",
  },

  worksheet: {
    open: "Print a worksheet",
    title: "Worksheet",
    print: "Print",
    reshuffle: "Other puzzles",
    name: "Name",
    answers: "Answers",
    about: "The answers print on a page of their own.",
  },
};
